import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Zt}from"./chunk-3BEEISBS.js";import"./chunk-AW7CZJW7.js";import{a as kt}from"./chunk-M6LRWR5X.js";import{a as ro}from"./chunk-ESRTQOHN.js";import{a as St,c as so}from"./chunk-K5FLICVN.js";
import"./chunk-P4SMMWCM.js";import{b as Ce}from"./chunk-NHPJXJA2.js";import{c as Vt,g as be}from"./chunk-F4K34JH5.js";import"./chunk-MLHJJZ5J.js";import"./chunk-QZVT47UE.js";
import"./chunk-3PMIXOLO.js";import"./chunk-X7F2RY64.js";import{f as vt}from"./chunk-7BARF43D.js";import"./chunk-5MP4GKP4.js";import{a as Wo,b as qo,c as D,d as Yt}from"./chunk-IGPN6GCJ.js";
import{c as Xt}from"./chunk-NPK4QPKM.js";import"./chunk-EEFQPA7B.js";import{$ as O,$e as Ue,Ba as fe,C as Ge,Ca as de,Cd as Lt,Da as le,De as Ht,E as S,F as u,Fa as gt,Fd as Nt,G as K,Gc as jt,
Ge as zt,H as M,He as Wt,Id as De,Ie as qt,J as ae,Jc as Tt,Kd as W,Ke as Jt,L as ce,M as pe,Mc as z,N as $,O as Y,Ob as Pt,P as X,Pb as Ke,Q as U,S as f,Sa as yt,Sd as we,T as me,Tc as Gt,U as mt,V as ft,
Xa as _e,Ya as wt,Ye as Qt,Zc as It,Ze as eo,_ as dt,_a as bt,_e as to,aa as E,af as Le,ba as lt,cc as At,cf as oo,d as st,fa as Ie,ga as ut,gd as _t,hc as xt,hf as no,ja as ht,k as se,lb as ue,nb as Ot,
nc as Z,ob as L,oc as Q,od as Kt,p as it,pb as he,qc as ge,r as at,rc as ye,s as ct,sb as Rt,sc as $t,tb as H,td as Dt,ud as Ct,ue as Mt,v as pt,vd as Ut,ve as Ft,w as ie,wc as l,we as Bt,za as j,zc as Et}from"./chunk-WEF4R4LF.js";
import{d as rt}from"./chunk-JPPC3ULB.js";import{setTimeout as wn}from"node:timers/promises";import{isDeepStrictEqual as Jo}from"node:util";var ee="prune-guard",C="flux-prune-guard/allow",io="flux-prune-guard/held",ao="flux-prune-guard/stepping",co={GitRepository:"commit",OCIRepository:"digest"},Vo=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;
function po(t){let[,e="",o="",n=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(t)??[];if(Object.hasOwn(co,e))return{group:$,kind:e,namespace:o,name:n};throw new l(`--source takes GitRepositor\
y/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${t}".`)}var q=({kind:t})=>co[t]??"",x=t=>u(O(t),"ref",q(t)),Oe=t=>Vo.exec(t.trim())?.[1]??"",T=t=>Oe(u(t.body,"status","artifact","revision"));function Re(t,e){
let o=Oe(E(t,C)).replace("sha256:","");return o!==""&&e.replace("sha256:","").startsWith(o)}var ve=t=>({...O(t),ref:ae(M(O(t),"ref"),[q(t)])}),mo=({body:t})=>K(t,"metadata","managedFields"),Ne=(t,...e)=>mo(
t).filter(o=>S(o,"fieldsV1","f:spec",...e.map(n=>`f:${n}`))).map(o=>u(o,"manager")),fo=t=>Ne(t,"suspend").some(e=>e!==ee),lo=t=>Date.parse(u(mo(t).find(e=>u(e,"manager")===ee),"time")),Me=t=>Ne(t,"ref",
q(t)).join()===ee;function uo(t){if(x(t)&&!Me(t)){let e=le(Ne(t,"ref",q(t)).filter(o=>o!==ee))||"someone else";throw new l(`${f(t)} has spec.ref.${q(t)} set by ${e}, so the gate cannot hold it. Take t\
hat out, or leave this source ungated.`)}}var F=t=>({pin:x(t)||void 0,held:E(t,io)||void 0,stepping:E(t,ao)||void 0,resting:O(t).suspend===!0&&E(t,_e)||void 0}),Yo=5;async function te(t,e,{pin:o,held:n,
stepping:r,resting:i}){let s=a=>[u(a.body,"metadata","uid"),O(a),E(a,C),x(a)||T(a)];for(let a=1;;a++){let p=await t.read(e);if(!p||!Jo(s(p),s(e)))throw new D(`${f(e)} changed meanwhile, so it is left \
for the next pass.`);let{name:c,namespace:m,kind:w,body:d}=p,g=n||r||i?{[io]:n,[ao]:r,[_e]:i}:void 0,v={name:c,namespace:m,annotations:g,resourceVersion:u(d,"metadata","resourceVersion")};try{return await t.
apply({apiVersion:d.apiVersion,kind:w,metadata:v,spec:o&&{ref:{[q(p)]:o},suspend:i?!0:void 0}},ee)}catch(b){if(!(b instanceof D)||a===Yo)throw b}}}var ho="flux-prune-guard",Fe="RemovalHeld";function go(t,e,o){let n=o.errors[0]??o.findings.find(({level:i,declared:s})=>i==="block"&&!s)?.message,r=`kubectl -n ${t.namespace} annotate --overwrite ${t.
kind.toLowerCase()}/${t.name} ${C}=${e}`;return`${e} is held. ${fe(de(`${vt(o)}. ${n}`),600)} To let it through: ${r}`}var yo=({kind:t,namespace:e,name:o,body:n})=>({apiVersion:n.apiVersion,kind:t,namespace:e,
name:o,uid:S(n,"metadata","uid")}),wo=()=>new Date().toISOString().replace(/\.\d+/,"");async function Be(t,e,o,n,r=Fe){let{namespace:i,name:s}=e,[a,p]=[yo(e),wo()],c={name:`${s.slice(0,200)}.${r===Fe?
"held":"unserved"}-${j(a.uid,o).slice(0,16)}`,namespace:i};try{let m={firstTimestamp:p,lastTimestamp:p,count:1};await t.create({apiVersion:"v1",kind:"Event",metadata:c,involvedObject:a,type:"Warning",
reason:r,message:n,source:{component:ho},...m})}catch(m){if(!(m instanceof D))throw m}}async function He(t,e,o,n,r=Fe){if(!t)return;let i={involvedObject:yo(e),severity:"error",timestamp:wo(),message:n,
reason:r,metadata:{[`${$}/revision`]:o},reportingController:ho};await Nt(async()=>{let{status:a}=await W(new URL(t),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(
i));if(a>=300&&a!==429)throw new l(`notification-controller answered ${a}.`)},{retries:2}).catch(a=>{throw new l(`${H(a)} If the event server requires mTLS, the gate has no certificate for it: alert o\
n the metric flux_prune_guard_held, and take --events-addr off the gate.`)})}var Xo=30,ze=({verdict:t})=>t==="pass"||t==="declared",Se=({removals:t})=>t.filter(({counted:e})=>e).map(Z);async function bo(t,e){let o=t-1,{report:n}=await e.fromPin(o),r=ze(n)||e.isAllowed(o);if(r&&
n.counts.total===0)return{index:o,state:"following",report:n};let i=ct(o-1,-1,-1).filter(s=>s<3||s>=o-Xo||e.isAllowed(s));for(let s of i){let a=await e.fromPin(s),p=n.verdict==="error"||st(Se(a.report),
Se(n)).length===0;if(!(ze(a.report)&&p||!r&&e.isAllowed(s))||r&&!(a.protects&&Se(a.report).length<Se(n).length))continue;let c=r||ze(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:n}}
return r?{index:o,state:"following",report:n}:{index:-1,state:"held",report:n}}import{writeFileSync as rn}from"node:fs";import{join as sn}from"node:path";import{sign as tn}from"node:crypto";var Ro=rt(Wo(),1),vo=rt(qo(),1);import{once as Zo}from"node:events";import{createServer as Qo}from"node:net";import{pipeline as en}from"node:stream";var Oo={"http:":80,"https:":443,"socks5:":1080,"socks5h:":1080};async function Pe({source:t,secretAt:e}){if(!O(t).proxySecretRef)return;let o=await e("proxySecretRef"),n=URL.parse(o.address??"");if(!n?.
hostname||!Oo[n.protocol])throw new l(`The proxy's Secret of ${f(t)} needs an address that is an http, https or socks5 URL.`);let[r="",i=""]=o.username===void 0?[n.username,n.password].map(decodeURIComponent):
[o.username,o.password];L([i,encodeURIComponent(i)]);let s=r&&`${encodeURIComponent(r)}:${encodeURIComponent(i)}@`,[a,p]=[n.hostname,Number(n.port||Oo[n.protocol])],c=n.protocol.startsWith("socks");return{
address:`${c?"socks5h:":n.protocol}//${s}${a}:${p}`,socks:c?{type:5,host:a,port:p,userId:r,password:i}:void 0}}function Ae({address:t,socks:e}){return e?{agent:new vo.SocksProxyAgent(t)}:{proxy:t}}async function So(t,e){
let[o,n]=[e.hostname.replace(/^\[|\]$/g,""),Number(e.port||22)],r=Qo(s=>{s.on("error",()=>s.destroy()),Ro.SocksClient.createConnection({command:"connect",proxy:t,destination:{host:o,port:n}}).then(({socket:a})=>en(
s,a,s,()=>{}),()=>s.destroy())}).unref();ue().cleanups.add(()=>r.close()),await Zo(r.listen(0,"127.0.0.1"),"listening");let{port:i}=r.address();return["HostName=127.0.0.1",`Port=${i}`,`HostKeyAlias=${n===
22?o:`[${o}]:${n}`}`]}var Po=new Map;function on(t,e){let o=Math.floor(Date.now()/1e3)-60,n=[{alg:"RS256",typ:"JWT"},{iss:t,iat:o,exp:o+300}].map(r=>Buffer.from(JSON.stringify(r)).toString("base64url")).join(".");return`${n}\
.${tn("sha256",Buffer.from(n),e).toString("base64url")}`}async function nn({source:t,seconds:e},o,n){let r=P=>{throw new l(`The GitHub App of ${f(t)} cannot log in: ${P}.`)},{githubAppID:i,githubAppInstallationID:s,
githubAppInstallationOwner:a=""}=o;if(!i||!s==!a)return r("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");let p=URL.parse((o.githubAppBaseURL||"https\
://api.github.com").replace(/\/?$/,"/"));if(!p||!/^https?:$/.test(p.protocol))return r("its githubAppBaseURL is not an http or https URL");let[,c]=Ge(()=>on(i,o.githubAppPrivateKey??""));if(!c)return r(
"its githubAppPrivateKey is not a private key in PEM");let m=o["ca.crt"]??o.caFile,w={...n&&Ae(n),ca:m?[...De(),m]:De(),cert:o["tls.crt"],key:o["tls.key"],headers:{accept:"application/vnd.github+json",
authorization:`Bearer ${c}`}},d=async(P,...y)=>{let{status:I,body:ne}=await W(new URL(y[0]??"",p),{...w,method:P},e);return I>=300&&y.length>1?d(P,...y.slice(1)):(I>=300&&r(`${p.host} answered ${I}. C\
heck the app's ID, key and installation`),Ge(()=>JSON.parse(ne.toString()))[1])},g=["orgs","users"].map(P=>`${P}/${encodeURIComponent(a)}/installation`),v=Number(s||S(await d("GET",...g),"id")),b=await d(
"POST",`app/installations/${v}/access_tokens`);return u(b,"token")?b:r(`${p.host} gave no token. Check its githubAppBaseURL`)}async function Ao(t,e,o){let n=j(e),r=Po.get(f(t.source));if(r?.basis!==n||
!(Date.now()<r.until)){let i=await nn(t,e,o);r={basis:n,token:u(i,"token"),until:Date.parse(u(i,"expires_at"))-15*6e4},Po.set(f(t.source),r)}return L([r.token]),{username:"x-access-token",password:r.token,
bearerToken:""}}function xe(t,e=384){let o=sn(z("login"),"file");return rn(o,`${t.trimEnd()}
`,{mode:e}),o}async function an({source:t,seconds:e},o,{identity:n,known_hosts:r,password:i},s){if(!n||!r)throw new l(`The Secret of ${f(t)} lacks identity or known_hosts.`);if(s&&!s.socks)throw new l(
`${f(t)} has an SSH URL, so its proxy must be socks5.`);let a=xe(n);if(i){let c={...be,SSH_ASKPASS:xe(`#!/bin/sh
printenv PASSWORD`,448),PASSWORD:i},{exitCode:m}=await we("ssh-keygen",["-p","-N","","-f",a],{label:"ssh-keygen",seconds:e,env:c});if(m!==0)throw new l(`The Secret of ${f(t)} has an identity that its \
password does not open.`)}return{GIT_SSH_COMMAND:["ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${xe(r)}`,`IdentityFile=${a}`,...s?.socks?
await So(s.socks,o):[]].map(c=>`-o ${gt(c)}`)].join(" ")}}function cn(t,e,o){let{bearerToken:n,username:r=decodeURIComponent(t.username),password:i=decodeURIComponent(t.password)}=e,s=Buffer.from(`${r}\
:${i}`).toString("base64");L([s]);let a=n?`Bearer ${n.trim()}`:(r||i)&&`Basic ${s}`,p={GIT_SSL_CAINFO:e["ca.crt"]??e.caFile,GIT_SSL_CERT:e["tls.crt"],GIT_SSL_KEY:e["tls.key"]},c={GIT_CONFIG_COUNT:"1",
GIT_CONFIG_KEY_0:`http.${t.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${a}`};return{...pt(ie(p,Boolean),m=>xe(m)),...a?c:{},...o&&{http_proxy:o.address,https_proxy:o.address,no_proxy:"",
NO_PROXY:"",GIT_HTTP_PROXY_AUTHMETHOD:"basic"}}}async function xo(t,e){let[o,n]=[await t.secretAt("secretRef"),await Pe(t)],r=O(t.source).provider==="github";if(o.githubAppID&&!r)throw new l(`The Secr\
et of ${f(t.source)} is a GitHub App's, so the source needs provider: github.`);return e.protocol==="ssh:"?an(t,e,o,n):cn(e,r?{...o,...await Ao(t,o,n)}:o,n)}import{existsSync as pn}from"node:fs";import{join as mn}from"node:path";var N=class extends l{};function $o(t){let e=O(t),o=u(e,"provider")||"generic",r=[[!["generic","github"].includes(o),`the workload identity of provider: ${o}`],[e.serviceAccountName,"serviceAccountNam\
e"],[u(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);if(r)throw new l(`${f(t)} has ${r[1]}, which the gate does not support. Give it a s\
ecretRef, or leave it ungated.`)}async function $e(t){let e=new Gt(t,{GIT_DIR:t});return pn(mn(t,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}async function ko(t){let{source:e,directory:o,seconds:n}=t,r=ve(e),i=URL.parse(u(r,"url"));if(!i||!["http:","https:","ssh:"].includes(i.protocol))throw new l(`The URL of ${f(e)} is not http, https or \
ssh.`);let s={...be,GIT_ALLOW_PROTOCOL:"http:https:ssh",...await xo(t,i)};i.password="",i.username=i.protocol==="ssh:"?i.username||"git":"";let a=await $e(o),p=async(d,...g)=>{let v=`git ${d[0]} of ${f(
e)}`,{exitCode:b,stdout:P,stderr:y}=await we("git",["--git-dir=.",...d,"--",i.href,...g],{label:v,seconds:n,cwd:o,env:s});if(b!==0)throw new l(`${v} failed: ${he(y,300)}`);return P},c=Mt(r),m=it(async()=>{
let d=await Bt(c,g=>p(["ls-remote"],...g));if(!d)throw new l(`The repository of ${f(e)} has no ${Ft(c)}.`);return d}),w=async d=>(await It(a,[d]))[0]!==void 0;return{tip:async()=>(await m()).commit,async between(d,g){
let v=["fetch","--no-tags","--no-write-fetch-head"];if(await w(g)||await p(v,`+${(await m()).name}:refs/gate/tip`),await w(d)||await p(v,d).catch(Et),!await w(g))throw new D(`The branch of ${f(e)} was\
 rewritten meanwhile, so it is left for the next pass.`);if(!await w(d))throw new N(`The pinned commit ${d} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update\
-ref","refs/gate/pin",d]);let b=c.type==="branch"?(await jt(a,["--first-parent",g,`^${d}`])).reverse():[],P=b[0]?.parents[0]===d?b.map(({id:y})=>y):[g];return{repository:a,base:d,stops:P.map(y=>({revision:y,
commit:y}))}}}}var Eo=({owners:t,releases:e})=>j([...t,...e].map(({body:o})=>[S(o,"metadata","generation"),S(o,"status","observedGeneration"),S(o,"status","lastAppliedRevision"),S(o,"status","inventory")])),We=({body:t})=>u(
K(t,"status","conditions").find(e=>u(e,"type")==="Ready"),"status"),jo=(t,e,o)=>Oe(u(t.body,"status",e))===x(o),fn=t=>We(t)==="True"&&S(t.body,"status","observedGeneration")===S(t.body,"metadata","gen\
eration"),qe=({owners:t,releases:e},o)=>[...t.filter(n=>me(n)&&f(bt(n))===f(o)&&!jo(n,"lastAppliedRevision",o)),...e.filter(n=>We(n)!==""&&!fn(n))],To=(t,e)=>qe(t,e).filter(o=>!wt(o)&&!(We(o)==="False"&&
(mt(o)||jo(o,"lastAttemptedRevision",e))));async function Go(t,e,o,n,r){let{repository:i,base:s,stops:a}=r,p=new _t(i),c=y=>a[y]?.commit??s,m=await p.tree(s),w=await eo(m,{...m,files:new Map}),d=ie(w.policy.sources??{},y=>Kt(m).has(ht("",y)??"\
\0")),g={fluxVersion:n.fluxVersion,...w.policy,...t.limits,sources:{...d,[f(o)]:"."}},v=await to(t,p,{...w,policy:g});async function b(y,I,ne){let h={workspace:v,live:ne,roots:n.roots,buildAll:t.buildAll},
R=Ke({errors:[`No Kustomization or HelmRelease reads ${f(o)}, so nothing can be checked. Release it.`]}),A=async k=>n.roots.length>0?Ue(h,y,k).catch(Le):R,_={plan:()=>p.tree(I).then(k=>Qt(k,void 0)).then(
()=>A(I),Le),planBetween:(k,re)=>Ue({...h,live:void 0},k,re),async planAt(k,re){let Bo=se([k,await Tt(i,k,re)??k]).filter(V=>V!==y),[nt,Ho]=await Promise.all([A(re),Promise.all(Bo.map(A))]),zo=new Set(
Ho.flatMap(({removals:V})=>V).map(Z));return{...nt,removals:nt.removals.filter(V=>!zo.has(Z(V)))}}},J=Ke(await _.plan(),{concerns:w.concerns,notes:xt(g,n.roots.map(({cluster:k})=>k))}),B=await oo(J,g,
_,no(i,{base:y,head:I,merged:I}));return{report:Rt(ge(J,g,B),ue().secrets),protects:J.protections.length>0}}let P=new Zt(e,{unapplied:qe(n,o)});return{fromPin:y=>b(s,c(y),P),onItsOwn:async y=>(await b(
c(y-1),c(y))).report,isAllowed:y=>Re(o,a[y]?.revision??"")}}import{rootCertificates as dn}from"node:tls";async function Io(t,e,o,n){let r=await t.pull(o);if(!r)return;let i=await qt(r.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,p=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${o}

${Object.values(r.annotations).join(`
`)}`)),Buffer.from(n?`from ${n}
deleteall
`:""),...[...i].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,m])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(m)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(p)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function _o(t){let{source:e,seconds:o,secretAt:n}=t,r=ve(
e),[i]=Ct((await n("secretRef"))[".dockerconfigjson"]??"","the Secret"),s=await n("certSecretRef"),a=s["ca.crt"]??s.caFile,p={ca:a&&[...dn,a],cert:s["tls.crt"],key:s["tls.key"]},c=await Pe(t),m=new Jt(
r,{seconds:o,tls:{...p,...c?Ae(c):{agent:!1}},login:async d=>Wt(d,M(i,"auths"))}),w=d=>{let g=d instanceof zt?"":" Check its ref and secretRef.";throw d instanceof Ht?new l(`${f(e)} cannot be read: ${d.
message}.${g}`):d};return{tip:()=>m.resolve(M(r,"ref")).catch(w),async between(d,g){let v=await $e(z("artifacts")),b=await Io(m,v,d).catch(w);if(!b)throw new N(`The pinned artifact ${d} is no longer i\
n the registry, so there is nothing to compare with.`);let P=await Io(m,v,g,b).catch(w);if(!P)throw new l(`${g} has no layer that ${f(e)} selects.`);return{repository:v,base:b,stops:[{revision:g,commit:P}]}}}}var Ko=(t,e)=>f(Ie(t,e,$));async function Do(t,e){let[o,n,r,i,s,a,p]=await Promise.all([t.list(ce,"Kustomization"),t.list(pe,"HelmRelease"),t.list(X,"ResourceSet"),t.list(Y,"ArtifactGenerator"),t.list(
$,"GitRepository",e.namespace),t.list($,"HelmChart",e.namespace),t.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=i.filter(h=>K(O(h),"sources").some(R=>Ko(
h,R)===f(e))),m=s.filter(h=>e.kind==="GitRepository"&&Ce(h,e)),w=a.filter(h=>[e,...m].some(R=>Ce(h,R))),d=new Set([e,...m,...w].map(f)),g=h=>{let R=O(h),A=Ie(h,R.sourceRef??R.chartRef??S(R,"chart","sp\
ec","sourceRef"),$);return d.has(f(A))||A.kind==="ExternalArtifact"&&c.some(({namespace:_})=>_===A.namespace)},v=[...o,...n].filter(g),b=new Map([...o,...r].flatMap(h=>(O(h).kubeConfig?[]:Xt(h)??[]).filter(
R=>dt(R)&&U(R)!==U(h)).map(R=>[U(R),h]))),P=h=>{let R=new Set([h]);for(let J of R){let B=b.get(U(J));B&&(ft(B)||g(B))&&R.add(B)}let A=[...R].findLast(g),_=R.has(b.get(U(A)))&&b.get(U(A))===h;return A!==
h&&!_},y=h=>{let R=new Set([h]);for(let _ of R)R.add(b.get(U(_))??_);let A=[...R].findLast(me);return A?Lt(u(O(A),"path")):f(h)},I=new Map([e,...c,...m,...w].map(h=>[yt("",h),h]));return{roots:v.filter(
h=>!P(h)).map(h=>({cluster:y(h),object:h,source:e,live:I})),owners:v,releases:n,fluxVersion:/^v(2\.\d+\.\d+)/.exec(p?lt(p,"app.kubernetes.io/version"):"")?.[1]}}async function Je(t,e){let n=(await t.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(r=>Ko(r,{kind:"GitRepository",...M(O(r),"sourceRef")})===f(e)&&!S(O(r),"git","checkout","ref"));if(n)throw new l(`${f(n)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var ln=300,un=5,ke=({body:t})=>K(t,"status","conditions").find(e=>u(e,"type")==="Ready"&&S(e,"observedGeneration")===S(t,"metadata","generation")),Ve=t=>j(ae(O(t),["suspend"]));async function hn({body:t}){
let e=URL.parse(u(t,"status","artifact","url"));return(e&&await W(e,{method:"HEAD",agent:!1},un).catch(()=>{}))?.status===200}async function Ye(t){let[{resting:e},o]=[F(t),Ve(t)],n=e?e===o:u(ke(t),"st\
atus")==="True";return t.kind==="GitRepository"&&K(O(t),"include").length===0&&!fo(t)&&n&&T(t)===x(t)&&await hn(t)?o:void 0}function Co(t){if(T(t)===x(t))return;let e=u(ke(t),"status")==="False";if(!e&&
Date.now()-lo(t)<ln*1e3)return;let o=e?`source-controller says: ${fe(de(u(ke(t),"message")),300)}`:"Check that source-controller runs, and that the source is not suspended.";return`${x(t)} is approved\
, but Flux serves ${T(t)||"nothing"}. ${o}`}var Uo=async t=>j(E(t,"reconcile.fluxcd.io/requestedAt"),E(t,C),S(t.body,"metadata","generation"),T(t),u(ke(t),"status")==="False",await Ye(t));var Xe=86400,gn={ms:.001,s:1,m:60,h:3600};function Ze(t){let e=[...t.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],o=at(e,([,n,r=""])=>Number(n)*(gn[r]??0));return e.map(([n])=>n).join("")===t?o:0}function yn(t){
let e=Ze(t);if(e>0&&e<=Xe)return e;throw new l(`--interval takes a duration of up to a day, such as 30s or 1m, not "${t}".`)}function Lo(t){let{source:e=[],interval:o,once:n,release:r,manifests:i,listen:s,
eventsAddr:a}=t,p=s===void 0?void 0:URL.parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new l("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([
n,r,i].filter(Boolean).length>1)throw new l("Give only one of --once, --release and --manifests.");if(i&&s)throw new l("--manifests takes no --listen: the pod listens on 8080, where its probes look.");
if(p===null||p&&!/:\d+$/.test(s??""))throw new l(`--listen takes [HOST]:PORT, not "${s}".`);if(a!==void 0&&!/^https?:$/.test(URL.parse(a)?.protocol??""))throw new l(`--events-addr takes an http URL, n\
ot "${a}".`);return{sources:se(e).map(po),seconds:o===void 0?void 0:yn(o),release:r===!0,listen:p,eventsAddress:a}}var No=600,Qe=60,bn=1,Ee=class{#o;#t;#e;#n;#m=z("upstream");#s;#c;#p=Qe;#i;constructor(e,o,n,r){this.#o=e,this.#t=o,this.#e=n,this.#n=r}pass(){let e=o=>({source:f(this.#n),state:"failing",message:he(H(
o),2e3)});return Ot({},async()=>{if(this.#t.release)return this.#d().catch(e);let o=await this.#u().catch(e);return this.#f(o).catch(n=>o.state==="failing"||n instanceof D?o:e(n))})}get seconds(){return this.#t.
seconds??this.#p}signals(){return this.#r().then(Uo,()=>{})}async wait(e,{state:o,pin:n,served:r}){let i=o==="following"&&r===n,s=Date.now()+1e3*(this.#t.seconds??Math.min(this.seconds,i?1/0:Qe));do await wn(
Math.min(bn*1e3,Math.max(0,s-Date.now())));while(Date.now()<s&&await this.signals()===e)}async#f(e){let o=await this.#r();if(this.#p=Math.min(Ze(u(O(o),"interval"))||Qe,Xe),!Me(o))return e;let[n,r,i,s]=[
F(o),await Ye(o),x(o),T(o)];r!==n.resting&&await te(this.#e,o,{...n,resting:r});let a=Co(o);if(!a)return this.#c=void 0,{...e,served:s};let c=await(async()=>{this.#c!==i&&(await Be(this.#e,o,i,a,"PinN\
otServed"),await He(this.#t.eventsAddress,o,i,a,"PinNotServed"),this.#c=i)})().catch(d=>` It could not be announced: ${H(d)}`),m=e.state==="held"||e.state==="failing",w=`${m?`${e.message} `:""}${a}${c??
""}`;return{...e,state:m?e.state:"failing",message:w,served:s,unserved:!0}}async#r(){let e=await this.#e.read(this.#n);if(!e)throw new l(`${f(this.#n)} is not in the cluster.`);return e}async#d(){return await te(
this.#e,await this.#r(),{}),{source:f(this.#n),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#l(e){let o=async r=>{let i={group:"",kind:"S\
ecret",namespace:e.namespace,name:u(O(e),r,"name")},s=i.name?await this.#e.read(i):void 0;if(i.name&&!s)throw new l(`${f(i)}, which ${f(e)} names, is not in the cluster.`);let a=s?Vt(s):{};return L(Object.
entries(a).flatMap(([p,c])=>p==="username"?[]:c)),a};return(e.kind==="GitRepository"?ko:_o)({source:e,directory:this.#m,seconds:this.#o.seconds,secretAt:o})}async#u(){let e=await this.#r();uo(e),$o(e);
let o=await this.#l(e),n=await o.tip();if(!x(e)){if(await Je(this.#e,e),!T(e))throw new l(`${f(e)} serves no revision yet, so there is none to pin.`);await te(this.#e,e,{pin:T(e)}),e=await this.#r()}let r=x(
e);if(n===r){let w=T(e)===r?`The source is at ${r}.`:`Waiting for Flux to fetch ${r}.`;return this.#a(e,{pin:r},{state:"following",message:w,tip:n})}await Je(this.#e,e);let i=await Do(this.#e,e),s=F(e),
p=Date.now()-Date.parse(s.stepping??"")<No*1e3?To(i,e):[];if(p.length>0)return this.#a(e,s,{state:"stepping",message:`Waiting for ${le(p.map(f))} to apply ${r}.`,tip:n});let c=j(r,n,Ve(e),E(e,C),Eo(i));
if(this.#i?.key===c&&Date.now()<this.#i.until&&s.held)return this.#i.result;let m=await this.#g(e,n,o,i);return this.#i=m.state==="held"&&!this.#s?{key:c,until:Date.now()+No*1e3,result:m}:void 0,m}async#h(e,o,n,r){
let i=x(e);try{let s=await n.between(i,o),a=await bo(s.stops.length,await Go(this.#o,this.#e,e,r,s));return{...a,pin:s.stops[a.index]?.revision??i}}catch(s){if(!(s instanceof N))throw s;let a=Re(e,o);
return{state:a?"following":"held",pin:a?o:i,report:ye(s.message)}}}async#g(e,o,n,r){let{state:i,pin:s,report:a}=await this.#h(e,o,n,r),c=i==="following"&&Q[a.verdict]>0?$t(a,`The annotation ${C} lets ${o}\
 through.`):a;if(i!=="held"){let b=i==="stepping"?new Date().toISOString():void 0,P=`The pin moves to ${s}${b?", and goes on once Flux has applied that":""}.`;return this.#a(e,{pin:s,stepping:b},{state:i,
message:P,tip:o,report:c})}let m=go(e,o,c),w=!F(e).held?.startsWith(o),g=await(async()=>{w&&(this.#s=o,await Be(this.#e,e,o,m)),this.#s===o&&await He(this.#t.eventsAddress,e,o,m),this.#s=void 0})().catch(
H),v=g?`${m} It could not be announced: ${g}`:m;return this.#a(e,{pin:s,held:m},{state:i,message:v,tip:o,report:c,unannounced:!!g})}async#a(e,o,n){let r=F(e),i={...o,resting:o.pin===r.pin?r.resting:void 0};
return JSON.stringify(r)!==JSON.stringify(i)&&await te(this.#e,e,i),{source:f(e),pin:o.pin,...n}}};var oe="flux-prune-guard-gate",ot="flux-system",tt={"app.kubernetes.io/name":oe,...At},et="rbac.authorization.k8s.io",On=[...["kustomize","helm","source","notification","image"].map(t=>`${t}.toolkit.f\
luxcd.io`),Y,X,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(t=>`${t}.k8s.io`)],Rn="configmaps namespaces persistentvolumeclaims persistent\
volumes serviceaccounts services".split(" "),je=(t,e,o,n={})=>({apiVersion:t,kind:e,metadata:{name:oe,namespace:o,labels:tt},...n}),G=(t,e,o,n)=>({apiGroups:t,resources:e,resourceNames:n,verbs:o});function Mo(t,e){
let o=t?"Role":"ClusterRole",n={roleRef:{apiGroup:et,kind:o,name:oe},subjects:[{kind:"ServiceAccount",name:oe,namespace:ot}]};return[je(`${et}/v1`,o,t,{rules:e}),je(`${et}/v1`,`${o}Binding`,t,n)]}function vn(t,e){
let o=s=>({httpGet:{path:s,port:"http"}}),n={name:"gate",image:e,args:t,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),
resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"\
/tmp"}]};return je("apps/v1","Deployment",ot,{spec:{replicas:1,selector:{matchLabels:tt},template:{metadata:{labels:tt,annotations:{"prometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:oe,
securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[n],volumes:[{name:"tmp",emptyDir:{}}]}}}})}function Fo(t,e,o){let n=["gate",...t.map(i=>`\
--source=${f(i)}`),...e,"--listen=:8080"];return[je("v1","ServiceAccount",ot),...Mo(void 0,[G(On,["*"],["get"]),G([""],Rn,["get"]),G([ce],["kustomizations"],["list"]),G([pe],["helmreleases"],["list"]),
G([X],["resourcesets"],["list"]),G([Y],["artifactgenerators"],["list"]),G(["image.toolkit.fluxcd.io"],["imageupdateautomations"],["list"])]),...[...ut(t,({namespace:i})=>i)].flatMap(([i,s])=>Mo(i,[...s.
map(({kind:a,name:p})=>G([$],[a.toLowerCase().replace(/y$/,"ies")],["patch"],[p])),G([$],["gitrepositories","helmcharts"],["list"]),G([""],["secrets"],["get"]),G([""],["events"],["create"])])),vn(n,o)].
map(i=>`---
${Ut(i)}`).join("")}import{createServer as Sn}from"node:http";var Te=class{#o=new Map;#t=Date.now();record({source:e,state:o,unserved:n,tip:r,unannounced:i=!1}){let s=this.#o.get(e)??{held:0,failing:0,holds:0,succeeded:0,unannounced:0},a=+(o==="held"),p=s.holds+
Number(a&&(!s.held||s.tip!==r));this.#o.set(e,o==="failing"?{...s,failing:1}:{held:a,failing:n?1:0,holds:p,succeeded:Math.floor(Date.now()/1e3),unannounced:Number(i),tip:r}),this.#t=Date.now()}#e(){return[
["held","held","gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged or its pin is not served, so that nothing new arrives."],["unannounced","unannou\
nced","gauge","1 while the Event or the alert of a hold cannot be sent."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seconds","gauge",
"When a pass last succeeded."]].flatMap(([o,n,r,i])=>[`# HELP flux_prune_guard_${n} ${i}
# TYPE flux_prune_guard_${n} ${r}
`,...[...this.#o].map(([s,a])=>`flux_prune_guard_${n}{source="${s}"} ${a[o]}
`)]).join("")}serve(e,o){let n=Sn(({url:r},i)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#t<o()*1e3,"/readyz":this.#o.size>0}[r??""];i.writeHead(s===void 0?404:s?200:503,{"content-type":"text/p\
lain; version=0.0.4"}),i.end(r==="/metrics"?this.#e():"")});return new Promise((r,i)=>{n.on("error",s=>i(new l(`The gate cannot listen on ${e.host}: ${s.message}`))),n.listen(Number(e.port||80),e.hostname,
()=>r(n))})}};var Pn=30;function An({source:t,state:e,message:o,report:n}){if(e==="failing"||e==="stepping"&&!n)return ye(o);let r=n??ge(Pt,{},{declarations:[]});return{...r,notes:[...r.notes,`${t}: ${o}`]}}function xn({
state:t,message:e,...o}){let n={held:"warn",failing:"error"}[t]??"info";process.stdout.write(`${JSON.stringify({level:n,ts:new Date().toISOString(),msg:e,state:t,...o})}
`)}async function $n(t,e){let o=new Te;return e.listen&&await o.serve(e.listen,()=>Math.max(...t.map(n=>n.seconds))*3+3600),Promise.race(t.map(async n=>{for(let r="";;){let i=await n.signals(),s=await n.
pass();o.record(s),s.message!==r&&xn(s),s.message!==r&&await so(),r=s.message,await n.wait(i,s)}}))}var Li=async(t,e)=>{let o=Lo(e);if(e.manifests){let c=[...e.interval?[`--interval=${e.interval}`]:[],
`--events-addr=${e.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...t.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],m=Fo(o.sources,c,e.image??`flux-prune-gu\
ard:${ro.version}`);return{exitCode:0,json:Dt(m,"the manifests"),text:()=>m}}let n=new Yt(t.context,Math.min(t.seconds,Pn)),r=o.sources.map(c=>new Ee(t,o,n,c));if(!e.once&&!e.release)return $n(r,o);let i=await Promise.
all(r.map(c=>c.pass())),s=i.map(An).sort((c,m)=>Q[m.verdict]-Q[c.verdict]),a={...s[0],notes:s.flatMap(({notes:c})=>c)},p=i.every(({state:c})=>c==="released");return{...kt(a),text:c=>p?`${a.notes.join(
`
`)}
`:s.map(m=>St(m,c)).join(`
`)}};export{Li as run};
