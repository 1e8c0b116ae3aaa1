import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Nt}from"./chunk-OK55R4TQ.js";import"./chunk-GLGHF4WJ.js";import{a as gt}from"./chunk-GKHAZMQI.js";import{a as qt}from"./chunk-ESRTQOHN.js";import{a as ft,c as Wt}from"./chunk-S7PXZHII.js";
import"./chunk-YJSBMQL5.js";import{b as Te}from"./chunk-WDF2THBU.js";import{c as Kt,g as le}from"./chunk-5JQZEXUM.js";import"./chunk-42CJSE2Y.js";import"./chunk-TP4HHIHH.js";
import"./chunk-OIXGXEQG.js";import"./chunk-ZXKWVNYK.js";import{f as mt}from"./chunk-K4QRNFUO.js";import"./chunk-W4ZHL5QG.js";import{a as Go,b as Io,c as C,d as Ct}from"./chunk-QX7TXSCE.js";
import{c as Dt}from"./chunk-ZALMAMD2.js";import"./chunk-GP56G33E.js";import{$ as K,Aa as ot,B as xe,Ba as rt,Bd as kt,Ca as ne,Cc as wt,Ce as It,D as P,De as Ut,E as b,Ea as st,Ed as je,Ee as _t,
F as M,Fc as bt,G as L,Gd as me,Ge as Lt,I as Ve,Ic as F,K as oe,L as re,Lb as lt,M as $,Mb as Ee,N as z,O as q,Od as fe,P as G,Pc as Ot,R as p,Ra as nt,S as se,T as Ye,U as Xe,Ue as Mt,Va as it,Vc as Rt,
Ve as Ft,We as Bt,Xa as at,Xe as Ge,Ye as Ie,Z as Ze,_ as v,_b as dt,_e as Ht,aa as Qe,cd as vt,d as He,dc as ut,df as zt,ea as ke,fa as et,ia as tt,ib as ie,j as ee,jc as J,kb as ct,kc as V,kd as St,
lb as U,mb as ae,mc as ce,nc as pe,o as ze,oc as ht,pb as pt,pd as Pt,q as qe,qb as W,qd as At,qe as Et,r as We,rd as $t,re as jt,sc as l,se as Tt,u as Je,v as te,vc as yt,ya as I,yd as xt,ze as Gt}from"./chunk-7WSZR6NY.js";
import{d as Be}from"./chunk-JPPC3ULB.js";import{setTimeout as sr}from"node:timers/promises";import{isDeepStrictEqual as Uo}from"node:util";var Ue="prune-guard",D="flux-prune-guard/allow",Jt="flux-prune-guard/held",Vt="flux-prune-guard/stepping",Yt={GitRepository:"commit",OCIRepository:"digest"},_o=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;
function Xt(o){let[,e="",t="",r=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(o)??[];if(Object.hasOwn(Yt,e))return{group:$,kind:e,namespace:t,name:r};throw new l(`--source takes GitRepositor\
y/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${o}".`)}var Y=({kind:o})=>Yt[o]??"",T=o=>b(v(o),"ref",Y(o)),de=o=>_o.exec(o.trim())?.[1]??"",ue=o=>de(b(o.body,"status","artifact","revision"));
function he(o,e){let t=de(K(o,D)).replace("sha256:","");return t!==""&&e.replace("sha256:","").startsWith(t)}var ge=o=>({...v(o),ref:Ve(L(v(o),"ref"),[Y(o)])});function Zt(o){let e=M(o.body,"metadata",
"managedFields").filter(t=>P(t,"fieldsV1","f:spec","f:ref",`f:${Y(o)}`)).map(t=>b(t,"manager"));if(T(o)&&e.join()!==Ue){let t=ne(e.filter(r=>r!==Ue))||"someone else";throw new l(`${p(o)} has spec.ref.${Y(
o)} set by ${t}, so the gate cannot hold it. Take that out, or leave this source ungated.`)}}var ye=o=>({pin:T(o)||void 0,held:K(o,Jt)||void 0,stepping:K(o,Vt)||void 0}),Lo=5;async function we(o,e,{pin:t,
held:r,stepping:n}){let i=s=>[b(s.body,"metadata","uid"),v(s),K(s,D),T(s)||ue(s)];for(let s=1;;s++){let a=await o.read(e);if(!a||!Uo(i(a),i(e)))throw new C(`${p(e)} changed meanwhile, so it is left fo\
r the next pass.`);let{name:m,namespace:c,kind:f,body:y}=a,d=r||n?{[Jt]:r,[Vt]:n}:void 0,h={name:m,namespace:c,annotations:d,resourceVersion:b(y,"metadata","resourceVersion")};try{return await o.apply(
{apiVersion:y.apiVersion,kind:f,metadata:h,spec:t&&{ref:{[Y(a)]:t}}},Ue)}catch(R){if(!(R instanceof C)||s===Lo)throw R}}}var Qt="flux-prune-guard",eo="RemovalHeld";function to(o,e,t){let r=t.errors[0]??t.findings.find(({level:i,declared:s})=>i==="block"&&!s)?.message,n=`kubectl -n ${o.namespace} annotate --overwrite ${o.
kind.toLowerCase()}/${o.name} ${D}=${e}`;return`${e} is held. ${ot(rt(`${mt(t)}. ${r}`),600)} To let it through: ${n}`}var oo=({kind:o,namespace:e,name:t,body:r})=>({apiVersion:r.apiVersion,kind:o,namespace:e,
name:t,uid:P(r,"metadata","uid")}),ro=()=>new Date().toISOString().replace(/\.\d+/,"");async function so(o,e,t,r){let{namespace:n,name:i}=e,[s,a]=[oo(e),ro()],m={name:`${i.slice(0,200)}.held-${I(s.uid,
t).slice(0,16)}`,namespace:n};try{let c={firstTimestamp:a,lastTimestamp:a,count:1};await o.create({apiVersion:"v1",kind:"Event",metadata:m,involvedObject:s,type:"Warning",reason:eo,message:r,source:{component:Qt},
...c})}catch(c){if(!(c instanceof C))throw c}}async function no(o,e,t,r){if(!o)return;let n={involvedObject:oo(e),severity:"error",timestamp:ro(),message:r,reason:eo,metadata:{[`${$}/revision`]:t},reportingController:Qt};
await kt(async()=>{let{status:s}=await me(new URL(o),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(n));if(s>=300&&s!==429)throw new l(`notification-controller \
answered ${s}.`)},{retries:2}).catch(s=>{throw new l(`${W(s)} If the event server requires mTLS, the gate has no certificate for it: alert on the metric flux_prune_guard_held, and take --events-addr o\
ff the gate.`)})}var Ko=30,_e=({verdict:o})=>o==="pass"||o==="declared",be=({removals:o})=>o.filter(({counted:e})=>e).map(J);async function io(o,e){let t=o-1,{report:r}=await e.fromPin(t),n=_e(r)||e.isAllowed(t);if(n&&
r.counts.total===0)return{index:t,state:"following",report:r};let i=We(t-1,-1,-1).filter(s=>s<3||s>=t-Ko||e.isAllowed(s));for(let s of i){let a=await e.fromPin(s),m=r.verdict==="error"||He(be(a.report),
be(r)).length===0;if(!(_e(a.report)&&m||!n&&e.isAllowed(s))||n&&!(a.protects&&be(a.report).length<be(r).length))continue;let c=n||_e(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:r}}
return n?{index:t,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as Ho}from"node:fs";import{join as zo}from"node:path";import{sign as Mo}from"node:crypto";var co=Be(Go(),1),po=Be(Io(),1);import{once as Co}from"node:events";import{createServer as Do}from"node:net";import{pipeline as No}from"node:stream";var ao={"http:":80,"https:":443,"socks5:":1080,"socks5h:":1080};async function Oe({source:o,secretAt:e}){if(!v(o).proxySecretRef)return;let t=await e("proxySecretRef"),r=URL.parse(t.address??"");if(!r?.
hostname||!ao[r.protocol])throw new l(`The proxy's Secret of ${p(o)} needs an address that is an http, https or socks5 URL.`);let[n="",i=""]=t.username===void 0?[r.username,r.password].map(decodeURIComponent):
[t.username,t.password];U([i,encodeURIComponent(i)]);let s=n&&`${encodeURIComponent(n)}:${encodeURIComponent(i)}@`,[a,m]=[r.hostname,Number(r.port||ao[r.protocol])],c=r.protocol.startsWith("socks");return{
address:`${c?"socks5h:":r.protocol}//${s}${a}:${m}`,socks:c?{type:5,host:a,port:m,userId:n,password:i}:void 0}}function Re({address:o,socks:e}){return e?{agent:new po.SocksProxyAgent(o)}:{proxy:o}}async function mo(o,e){
let[t,r]=[e.hostname.replace(/^\[|\]$/g,""),Number(e.port||22)],n=Do(s=>{s.on("error",()=>s.destroy()),co.SocksClient.createConnection({command:"connect",proxy:o,destination:{host:t,port:r}}).then(({socket:a})=>No(
s,a,s,()=>{}),()=>s.destroy())}).unref();ie().cleanups.add(()=>n.close()),await Co(n.listen(0,"127.0.0.1"),"listening");let{port:i}=n.address();return["HostName=127.0.0.1",`Port=${i}`,`HostKeyAlias=${r===
22?t:`[${t}]:${r}`}`]}var fo=new Map;function Fo(o,e){let t=Math.floor(Date.now()/1e3)-60,r=[{alg:"RS256",typ:"JWT"},{iss:o,iat:t,exp:t+300}].map(n=>Buffer.from(JSON.stringify(n)).toString("base64url")).join(".");return`${r}\
.${Mo("sha256",Buffer.from(r),e).toString("base64url")}`}async function Bo({source:o,seconds:e},t,r){let n=S=>{throw new l(`The GitHub App of ${p(o)} cannot log in: ${S}.`)},{githubAppID:i,githubAppInstallationID:s,
githubAppInstallationOwner:a=""}=t;if(!i||!s==!a)return n("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");let m=URL.parse((t.githubAppBaseURL||"https\
://api.github.com").replace(/\/?$/,"/"));if(!m||!/^https?:$/.test(m.protocol))return n("its githubAppBaseURL is not an http or https URL");let[,c]=xe(()=>Fo(i,t.githubAppPrivateKey??""));if(!c)return n(
"its githubAppPrivateKey is not a private key in PEM");let f=t["ca.crt"]??t.caFile,y={...r&&Re(r),ca:f?[...je(),f]:je(),cert:t["tls.crt"],key:t["tls.key"],headers:{accept:"application/vnd.github+json",
authorization:`Bearer ${c}`}},d=async(S,...g)=>{let{status:E,body:Z}=await me(new URL(g[0]??"",m),{...y,method:S},e);return E>=300&&g.length>1?d(S,...g.slice(1)):(E>=300&&n(`${m.host} answered ${E}. C\
heck the app's ID, key and installation`),xe(()=>JSON.parse(Z.toString()))[1])},h=["orgs","users"].map(S=>`${S}/${encodeURIComponent(a)}/installation`),R=Number(s||P(await d("GET",...h),"id")),O=await d(
"POST",`app/installations/${R}/access_tokens`);return b(O,"token")?O:n(`${m.host} gave no token. Check its githubAppBaseURL`)}async function lo(o,e,t){let r=I(e),n=fo.get(p(o.source));if(n?.basis!==r||
!(Date.now()<n.until)){let i=await Bo(o,e,t);n={basis:r,token:b(i,"token"),until:Date.parse(b(i,"expires_at"))-15*6e4},fo.set(p(o.source),n)}return U([n.token]),{username:"x-access-token",password:n.token,
bearerToken:""}}function ve(o,e=384){let t=zo(F("login"),"file");return Ho(t,`${o.trimEnd()}
`,{mode:e}),t}async function qo({source:o,seconds:e},t,{identity:r,known_hosts:n,password:i},s){if(!r||!n)throw new l(`The Secret of ${p(o)} lacks identity or known_hosts.`);if(s&&!s.socks)throw new l(
`${p(o)} has an SSH URL, so its proxy must be socks5.`);let a=ve(r);if(i){let c={...le,SSH_ASKPASS:ve(`#!/bin/sh
printenv PASSWORD`,448),PASSWORD:i},{exitCode:f}=await fe("ssh-keygen",["-p","-N","","-f",a],{label:"ssh-keygen",seconds:e,env:c});if(f!==0)throw new l(`The Secret of ${p(o)} has an identity that its \
password does not open.`)}return{GIT_SSH_COMMAND:["ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${ve(n)}`,`IdentityFile=${a}`,...s?.socks?
await mo(s.socks,t):[]].map(c=>`-o ${st(c)}`)].join(" ")}}function Wo(o,e,t){let{bearerToken:r,username:n=decodeURIComponent(o.username),password:i=decodeURIComponent(o.password)}=e,s=Buffer.from(`${n}\
:${i}`).toString("base64");U([s]);let a=r?`Bearer ${r.trim()}`:(n||i)&&`Basic ${s}`,m={GIT_SSL_CAINFO:e["ca.crt"]??e.caFile,GIT_SSL_CERT:e["tls.crt"],GIT_SSL_KEY:e["tls.key"]},c={GIT_CONFIG_COUNT:"1",
GIT_CONFIG_KEY_0:`http.${o.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${a}`};return{...Je(te(m,Boolean),f=>ve(f)),...a?c:{},...t&&{http_proxy:t.address,https_proxy:t.address,no_proxy:"",
NO_PROXY:"",GIT_HTTP_PROXY_AUTHMETHOD:"basic"}}}async function uo(o,e){let[t,r]=[await o.secretAt("secretRef"),await Oe(o)],n=v(o.source).provider==="github";if(t.githubAppID&&!n)throw new l(`The Secr\
et of ${p(o.source)} is a GitHub App's, so the source needs provider: github.`);return e.protocol==="ssh:"?qo(o,e,t,r):Wo(e,n?{...t,...await lo(o,t,r)}:t,r)}import{existsSync as Jo}from"node:fs";import{join as Vo}from"node:path";var _=class extends l{};function ho(o){let e=v(o),t=b(e,"provider")||"generic",n=[[!["generic","github"].includes(t),`the workload identity of provider: ${t}`],[e.serviceAccountName,"serviceAccountNam\
e"],[b(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);if(n)throw new l(`${p(o)} has ${n[1]}, which the gate does not support. Give it a s\
ecretRef, or leave it ungated.`)}async function Se(o){let e=new Ot(o,{GIT_DIR:o});return Jo(Vo(o,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}async function go(o){let{source:e,directory:t,seconds:r}=o,n=ge(e),i=URL.parse(b(n,"url"));if(!i||!["http:","https:","ssh:"].includes(i.protocol))throw new l(`The URL of ${p(e)} is not http, https or \
ssh.`);let s={...le,GIT_ALLOW_PROTOCOL:"http:https:ssh",...await uo(o,i)};i.password="",i.username=i.protocol==="ssh:"?i.username||"git":"";let a=await Se(t),m=async(d,...h)=>{let R=`git ${d[0]} of ${p(
e)}`,{exitCode:O,stdout:S,stderr:g}=await fe("git",["--git-dir=.",...d,"--",i.href,...h],{label:R,seconds:r,cwd:t,env:s});if(O!==0)throw new l(`${R} failed: ${ae(g,300)}`);return S},c=Et(n),f=ze(async()=>{
let d=await Tt(c,h=>m(["ls-remote"],...h));if(!d)throw new l(`The repository of ${p(e)} has no ${jt(c)}.`);return d}),y=async d=>(await Rt(a,[d]))[0]!==void 0;return{tip:async()=>(await f()).commit,async between(d,h){
let R=["fetch","--no-tags","--no-write-fetch-head"];if(await y(h)||await m(R,`+${(await f()).name}:refs/gate/tip`),await y(d)||await m(R,d).catch(yt),!await y(h))throw new C(`The branch of ${p(e)} was\
 rewritten meanwhile, so it is left for the next pass.`);if(!await y(d))throw new _(`The pinned commit ${d} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update\
-ref","refs/gate/pin",d]);let O=c.type==="branch"?(await wt(a,["--first-parent",h,`^${d}`])).reverse():[],S=O[0]?.parents[0]===d?O.map(({id:g})=>g):[h];return{repository:a,base:d,stops:S.map(g=>({revision:g,
commit:g}))}}}}var yo=({owners:o,releases:e})=>I([...o,...e].map(({body:t})=>[P(t,"metadata","generation"),P(t,"status","observedGeneration"),P(t,"status","lastAppliedRevision"),P(t,"status","inventory")])),Le=({body:o})=>b(
M(o,"status","conditions").find(e=>b(e,"type")==="Ready"),"status"),wo=(o,e,t)=>de(b(o.body,"status",e))===T(t),Yo=o=>Le(o)==="True"&&P(o.body,"status","observedGeneration")===P(o.body,"metadata","gen\
eration"),Ke=({owners:o,releases:e},t)=>[...o.filter(r=>se(r)&&p(at(r))===p(t)&&!wo(r,"lastAppliedRevision",t)),...e.filter(r=>Le(r)!==""&&!Yo(r))],bo=(o,e)=>Ke(o,e).filter(t=>!it(t)&&!(Le(t)==="False"&&
(Ye(t)||wo(t,"lastAttemptedRevision",e))));async function Oo(o,e,t,r,n){let{repository:i,base:s,stops:a}=n,m=new vt(i),c=g=>a[g]?.commit??s,f=await m.tree(s),y=await Ft(f,{...f,files:new Map}),d=te(y.policy.sources??{},g=>St(f).has(tt("",g)??"\
\0")),h={fluxVersion:r.fluxVersion,...y.policy,...o.limits,sources:{...d,[p(t)]:"."}},R=await Bt(o,m,{...y,policy:h});async function O(g,E,Z){let u={workspace:R,live:Z,roots:r.roots,buildAll:o.buildAll},
w=Ee({errors:[`No Kustomization or HelmRelease reads ${p(t)}, so nothing can be checked. Release it.`]}),A=async x=>r.roots.length>0?Ge(u,g,x).catch(Ie):w,j={plan:()=>m.tree(E).then(x=>Mt(x,void 0)).then(
()=>A(E),Ie),planBetween:(x,Q)=>Ge({...u,live:void 0},x,Q),async planAt(x,Q){let Eo=ee([x,await bt(i,x,Q)??x]).filter(H=>H!==g),[Fe,jo]=await Promise.all([A(Q),Promise.all(Eo.map(A))]),To=new Set(jo.flatMap(
({removals:H})=>H).map(J));return{...Fe,removals:Fe.removals.filter(H=>!To.has(J(H)))}}},B=Ee(await j.plan(),{concerns:y.concerns,notes:ut(h,r.roots.map(({cluster:x})=>x))}),N=await Ht(B,h,j,zt(i,{base:g,
head:E,merged:E}));return{report:pt(ce(B,h,N),ie().secrets),protects:B.protections.length>0}}let S=new Nt(e,{unapplied:Ke(r,t)});return{fromPin:g=>O(s,c(g),S),onItsOwn:async g=>(await O(c(g-1),c(g))).
report,isAllowed:g=>he(t,a[g]?.revision??"")}}import{rootCertificates as Xo}from"node:tls";async function Ro(o,e,t,r){let n=await o.pull(t);if(!n)return;let i=await _t(n.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,m=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${t}

${Object.values(n.annotations).join(`
`)}`)),Buffer.from(r?`from ${r}
deleteall
`:""),...[...i].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,f])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(f)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(m)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function vo(o){let{source:e,seconds:t,secretAt:r}=o,n=ge(
e),[i]=At((await r("secretRef"))[".dockerconfigjson"]??"","the Secret"),s=await r("certSecretRef"),a=s["ca.crt"]??s.caFile,m={ca:a&&[...Xo,a],cert:s["tls.crt"],key:s["tls.key"]},c=await Oe(o),f=new Lt(
n,{seconds:t,tls:{...m,...c?Re(c):{agent:!1}},login:async d=>Ut(d,L(i,"auths"))}),y=d=>{let h=d instanceof It?"":" Check its ref and secretRef.";throw d instanceof Gt?new l(`${p(e)} cannot be read: ${d.
message}.${h}`):d};return{tip:()=>f.resolve(L(n,"ref")).catch(y),async between(d,h){let R=await Se(F("artifacts")),O=await Ro(f,R,d).catch(y);if(!O)throw new _(`The pinned artifact ${d} is no longer i\
n the registry, so there is nothing to compare with.`);let S=await Ro(f,R,h,O).catch(y);if(!S)throw new l(`${h} has no layer that ${p(e)} selects.`);return{repository:R,base:O,stops:[{revision:h,commit:S}]}}}}var So=(o,e)=>p(ke(o,e,$));async function Po(o,e){let[t,r,n,i,s,a,m]=await Promise.all([o.list(oe,"Kustomization"),o.list(re,"HelmRelease"),o.list(q,"ResourceSet"),o.list(z,"ArtifactGenerator"),o.list(
$,"GitRepository",e.namespace),o.list($,"HelmChart",e.namespace),o.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=i.filter(u=>M(v(u),"sources").some(w=>So(
u,w)===p(e))),f=s.filter(u=>e.kind==="GitRepository"&&Te(u,e)),y=a.filter(u=>[e,...f].some(w=>Te(u,w))),d=new Set([e,...f,...y].map(p)),h=u=>{let w=v(u),A=ke(u,w.sourceRef??w.chartRef??P(w,"chart","sp\
ec","sourceRef"),$);return d.has(p(A))||A.kind==="ExternalArtifact"&&c.some(({namespace:j})=>j===A.namespace)},R=[...t,...r].filter(h),O=new Map([...t,...n].flatMap(u=>(v(u).kubeConfig?[]:Dt(u)??[]).filter(
w=>Ze(w)&&G(w)!==G(u)).map(w=>[G(w),u]))),S=u=>{let w=new Set([u]);for(let B of w){let N=O.get(G(B));N&&(Xe(N)||h(N))&&w.add(N)}let A=[...w].findLast(h),j=w.has(O.get(G(A)))&&O.get(G(A))===u;return A!==
u&&!j},g=u=>{let w=new Set([u]);for(let j of w)w.add(O.get(G(j))??j);let A=[...w].findLast(se);return A?xt(b(v(A),"path")):p(u)},E=new Map([e,...c,...f,...y].map(u=>[nt("",u),u]));return{roots:R.filter(
u=>!S(u)).map(u=>({cluster:g(u),object:u,source:e,live:E})),owners:R,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(m?Qe(m,"app.kubernetes.io/version"):"")?.[1]}}async function Ce(o,e){let r=(await o.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(n=>So(n,{kind:"GitRepository",...L(v(n),"sourceRef")})===p(e)&&!P(v(n),"git","checkout","ref"));if(r)throw new l(`${p(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var Ao=600,Pe=class{#t;#o;#e;#r;#c=F("upstream");#s;#n;constructor(e,t,r,n){this.#t=e,this.#o=t,this.#e=r,this.#r=n}pass(){let e=t=>({source:p(this.#r),state:"failing",message:ae(W(t),2e3)});return ct(
{},()=>(this.#o.release?this.#p():this.#f()).catch(e))}async#a(){let e=await this.#e.read(this.#r);if(!e)throw new l(`${p(this.#r)} is not in the cluster.`);return e}async#p(){return await we(this.#e,
await this.#a(),{}),{source:p(this.#r),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#m(e){let t=async n=>{let i={group:"",kind:"Secret",namespace:e.
namespace,name:b(v(e),n,"name")},s=i.name?await this.#e.read(i):void 0;if(i.name&&!s)throw new l(`${p(i)}, which ${p(e)} names, is not in the cluster.`);let a=s?Kt(s):{};return U(Object.entries(a).flatMap(
([m,c])=>m==="username"?[]:c)),a};return(e.kind==="GitRepository"?go:vo)({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#f(){let e=await this.#a();Zt(e),ho(e);let t=await this.#m(
e),r=await t.tip();if(!T(e)){if(await Ce(this.#e,e),!ue(e))throw new l(`${p(e)} serves no revision yet, so there is none to pin.`);await we(this.#e,e,{pin:ue(e)}),e=await this.#a()}let n=T(e);if(r===n)
return this.#i(e,{pin:n},{state:"following",message:`The source is at ${n}.`,tip:r});await Ce(this.#e,e);let i=await Po(this.#e,e),s=ye(e),m=Date.now()-Date.parse(s.stepping??"")<Ao*1e3?bo(i,e):[];if(m.
length>0)return this.#i(e,s,{state:"stepping",message:`Waiting for ${ne(m.map(p))} to apply ${n}.`,tip:r});let c=I(n,r,v(e),K(e,D),yo(i));if(this.#n?.key===c&&Date.now()<this.#n.until&&s.held)return this.#n.
result;let f=await this.#d(e,r,t,i);return this.#n=f.state==="held"&&!this.#s?{key:c,until:Date.now()+Ao*1e3,result:f}:void 0,f}async#l(e,t,r,n){let i=T(e);try{let s=await r.between(i,t),a=await io(s.
stops.length,await Oo(this.#t,this.#e,e,n,s));return{...a,pin:s.stops[a.index]?.revision??i}}catch(s){if(!(s instanceof _))throw s;let a=he(e,t);return{state:a?"following":"held",pin:a?t:i,report:pe(s.
message)}}}async#d(e,t,r,n){let{state:i,pin:s,report:a}=await this.#l(e,t,r,n),c=i==="following"&&V[a.verdict]>0?ht(a,`The annotation ${D} lets ${t} through.`):a;if(i!=="held"){let O=i==="stepping"?new Date().
toISOString():void 0,S=`The pin moves to ${s}${O?", and goes on once Flux has applied that":""}.`;return this.#i(e,{pin:s,stepping:O},{state:i,message:S,tip:t,report:c})}let f=to(e,t,c),y=!ye(e).held?.
startsWith(t),h=await(async()=>{y&&(this.#s=t,await so(this.#e,e,t,f)),this.#s===t&&await no(this.#o.eventsAddress,e,t,f),this.#s=void 0})().catch(W),R=h?`${f} It could not be announced: ${h}`:f;return this.#i(
e,{pin:s,held:f},{state:i,message:R,tip:t,report:c,unannounced:!!h})}async#i(e,t,r){return JSON.stringify(ye(e))!==JSON.stringify(t)&&await we(this.#e,e,t),{source:p(e),pin:t.pin,...r}}};var X="flux-prune-guard-gate",Me="flux-system",Ne={"app.kubernetes.io/name":X,...dt},De="rbac.authorization.k8s.io",Zo=[...["kustomize","helm","source","notification","image"].map(o=>`${o}.toolkit.flu\
xcd.io`),z,q,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(o=>`${o}.k8s.io`)],Qo="configmaps namespaces persistentvolumeclaims persistentvo\
lumes serviceaccounts services".split(" "),Ae=(o,e,t,r={})=>({apiVersion:o,kind:e,metadata:{name:X,namespace:t,labels:Ne},...r}),k=(o,e,t,r)=>({apiGroups:o,resources:e,resourceNames:r,verbs:t});function $o(o,e){
let t=o?"Role":"ClusterRole",r={roleRef:{apiGroup:De,kind:t,name:X},subjects:[{kind:"ServiceAccount",name:X,namespace:Me}]};return[Ae(`${De}/v1`,t,o,{rules:e}),Ae(`${De}/v1`,`${t}Binding`,o,r)]}function er(o,e){
let t=s=>({httpGet:{path:s,port:"http"}}),r={name:"gate",image:e,args:o,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"http",containerPort:8080}],livenessProbe:t("/healthz"),readinessProbe:t("/readyz"),
resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"\
/tmp"}]};return Ae("apps/v1","Deployment",Me,{spec:{replicas:1,selector:{matchLabels:Ne},template:{metadata:{labels:Ne,annotations:{"prometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:X,
securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[r],volumes:[{name:"tmp",emptyDir:{}}]}}}})}function xo(o,e,t){let r=["gate",...o.map(i=>`\
--source=${p(i)}`),...e,"--listen=:8080"];return[Ae("v1","ServiceAccount",Me),...$o(void 0,[k(Zo,["*"],["get"]),k([""],Qo,["get"]),k([oe],["kustomizations"],["list"]),k([re],["helmreleases"],["list"]),
k([q],["resourcesets"],["list"]),k([z],["artifactgenerators"],["list"]),k(["image.toolkit.fluxcd.io"],["imageupdateautomations"],["list"])]),...[...et(o,({namespace:i})=>i)].flatMap(([i,s])=>$o(i,[...s.
map(({kind:a,name:m})=>k([$],[a.toLowerCase().replace(/y$/,"ies")],["patch"],[m])),k([$],["gitrepositories","helmcharts"],["list"]),k([""],["secrets"],["get"]),k([""],["events"],["create"])])),er(r,t)].
map(i=>`---
${$t(i)}`).join("")}var tr={ms:.001,s:1,m:60,h:3600};function or(o){let e=[...o.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],t=qe(e,([,r,n=""])=>Number(r)*(tr[n]??0));if(e.map(([r])=>r).join("")===o&&t>0&&t<=86400)return t;throw new l(
`--interval takes a duration of up to a day, such as 30s or 1m, not "${o}".`)}function ko(o){let{source:e=[],interval:t="1m",once:r,release:n,manifests:i,listen:s,eventsAddr:a}=o,m=s===void 0?void 0:URL.
parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new l("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([r,n,i].filter(Boolean).length>1)throw new l(
"Give only one of --once, --release and --manifests.");if(i&&s)throw new l("--manifests takes no --listen: the pod listens on 8080, where its probes look.");if(m===null||m&&!/:\d+$/.test(s??""))throw new l(
`--listen takes [HOST]:PORT, not "${s}".`);if(a!==void 0&&!/^https?:$/.test(URL.parse(a)?.protocol??""))throw new l(`--events-addr takes an http URL, not "${a}".`);return{sources:ee(e).map(Xt),seconds:or(
t),release:n===!0,listen:m,eventsAddress:a}}import{createServer as rr}from"node:http";var $e=class{#t=new Map;#o=Date.now();record({source:e,state:t,tip:r,unannounced:n=!1}){let i=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0,unannounced:0},s=+(t==="held"),a=i.holds+Number(s&&(!i.
held||i.tip!==r));this.#t.set(e,t==="failing"?{...i,failing:1}:{held:s,failing:0,holds:a,succeeded:Math.floor(Date.now()/1e3),unannounced:Number(n),tip:r}),this.#o=Date.now()}#e(){return[["held","held",
"gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["unannounced","unannounced","gauge","1 while the Event or the \
alert of a hold cannot be sent."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seconds","gauge","When a pass last succeeded."]].flatMap(
([t,r,n,i])=>[`# HELP flux_prune_guard_${r} ${i}
# TYPE flux_prune_guard_${r} ${n}
`,...[...this.#t].map(([s,a])=>`flux_prune_guard_${r}{source="${s}"} ${a[t]}
`)]).join("")}serve(e,t){let r=rr(({url:n},i)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#o<t*1e3,"/readyz":this.#t.size>0}[n??""];i.writeHead(s===void 0?404:s?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),i.end(n==="/metrics"?this.#e():"")});return new Promise((n,i)=>{r.on("error",s=>i(new l(`The gate cannot listen on ${e.host}: ${s.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>n(r))})}};var nr=30;function ir({source:o,state:e,message:t,report:r}){if(e==="failing"||e==="stepping"&&!r)return pe(t);let n=r??ce(lt,{},{declarations:[]});return{...n,notes:[...n.notes,`${o}: ${t}`]}}function ar({
state:o,message:e,...t}){let r={held:"warn",failing:"error"}[o]??"info";process.stdout.write(`${JSON.stringify({level:r,ts:new Date().toISOString(),msg:e,state:o,...t})}
`)}async function cr(o,e){let t=new $e;return e.listen&&await t.serve(e.listen,3*e.seconds+3600),Promise.race(o.map(async r=>{for(let n="";;){let i=sr(e.seconds*1e3),s=await r.pass();t.record(s),s.message!==
n&&ar(s),s.message!==n&&await Wt(),n=s.message,await i}}))}var fi=async(o,e)=>{let t=ko(e);if(e.manifests){let c=[`--interval=${e.interval??"1m"}`,`--events-addr=${e.eventsAddr??"http://notification-c\
ontroller.flux-system.svc/"}`,...o.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],f=xo(t.sources,c,e.image??`flux-prune-guard:${qt.version}`);return{exitCode:0,json:Pt(f,"the \
manifests"),text:()=>f}}let r=new Ct(o.context,Math.min(o.seconds,nr)),n=t.sources.map(c=>new Pe(o,t,r,c));if(!e.once&&!e.release)return cr(n,t);let i=await Promise.all(n.map(c=>c.pass())),s=i.map(ir).
sort((c,f)=>V[f.verdict]-V[c.verdict]),a={...s[0],notes:s.flatMap(({notes:c})=>c)},m=i.every(({state:c})=>c==="released");return{...gt(a),text:c=>m?`${a.notes.join(`
`)}
`:s.map(f=>ft(f,c)).join(`
`)}};export{fi as run};
