import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Zt}from"./chunk-LLBBPTQ2.js";import"./chunk-HIZPNUS5.js";import{a as Et}from"./chunk-A2G6YF56.js";import{a as so}from"./chunk-ESRTQOHN.js";import{a as At,c as io}from"./chunk-BO72PGM7.js";
import"./chunk-CVU64FYV.js";import{b as Ke}from"./chunk-5E5HGIIP.js";import{c as Yt,g as Re}from"./chunk-4FH6O5ZX.js";import"./chunk-DAQ3BIAJ.js";import"./chunk-BKBHH3PL.js";
import"./chunk-M7WULXJ6.js";import"./chunk-2X4XIRO2.js";import{f as St}from"./chunk-ZBCI2HXO.js";import"./chunk-XRNDAMIN.js";import{a as er,b as tr,c as _,d as Xt}from"./chunk-EGQCVUUM.js";
import{c as Qt}from"./chunk-UFG7WYE2.js";import"./chunk-SL47WG72.js";import{$ as O,$e as Fe,Ba as fe,Bd as Lt,C as _e,Ca as ue,Ce as Vt,Da as he,E as v,Ed as Ft,F as h,Fa as yt,Fc as Tt,Fe as Wt,
G as K,Ge as qt,H as B,Hd as Ce,He as zt,Ic as Dt,J as mt,Jd as Oe,Je as Jt,L as me,Lc as W,M as de,N as $,Nb as Pt,O as ee,Ob as Ue,P as te,Q as L,Rd as ve,S as m,Sa as wt,Sc as Gt,T as le,U as dt,V as lt,
Xa as bt,Xe as eo,Yc as It,Ye as to,Za as Ot,Ze as oo,_ as ft,_e as Le,aa as j,ba as ut,bc as xt,bf as ro,d as st,fa as Ne,fd as _t,ga as ht,gc as $t,gf as no,ja as gt,k as ce,kb as ge,mb as vt,mc as oe,
nb as F,nc as re,nd as Nt,ob as ye,p as it,pc as we,qc as be,r as at,rb as Rt,rc as kt,s as ct,sb as H,sd as Ut,td as Ct,te as Mt,ud as Kt,ue as Bt,v as pt,vc as f,ve as Ht,w as pe,yc as jt,za as G}from"./chunk-2TUVDRZS.js";
import{d as nt}from"./chunk-JPPC3ULB.js";import{setTimeout as Pr}from"node:timers/promises";import{isDeepStrictEqual as xr}from"node:util";import{isDeepStrictEqual as or}from"node:util";var N="prune-guard",U="flux-prune-guard/allow",Se="flux-prune-guard/held",ne="flux-prune-guard/pin",ao="flux-prune-guard/stepping",Me="reconcile.fluxcd.io/requestedAt",co={GitRepository:"commit",OCIRepository:"\
digest"},rr=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;function po(t){let[,e="",o="",r=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(t)??[];if(Object.hasOwn(co,e))return{group:$,kind:e,
namespace:o,name:r};throw new f(`--source takes GitRepository/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${t}".`)}var q=({kind:t})=>co[t]??"",mo=t=>v(O(t),"ref","commit")==="",P=t=>mo(t)?j(t,
ne):h(O(t),"ref",q(t)),Ae=t=>rr.exec(t.trim())?.[1]??"",k=t=>Ae(h(t.body,"status","artifact","revision"));function Pe(t,e){let o=Ae(j(t,U)).replace("sha256:","");return o!==""&&e.replace("sha256:","").
startsWith(o)}var z=t=>({...O(t),ref:mt(B(O(t),"ref"),[q(t)])}),lo=({body:t})=>K(t,"metadata","managedFields"),fo=t=>lo(t).filter(e=>v(e,"fieldsV1","f:spec","f:ref",`f:${q(t)}`)).map(e=>h(e,"manager")),
uo=t=>Date.parse(h(lo(t).find(e=>h(e,"manager")===N&&!v(e,"subresource")),"time")),Be=t=>fo(t).join()===N;function ho(t){if(v(O(t),"ref",q(t))!==void 0&&!Be(t)){let e=he(fo(t).filter(o=>o!==N))||"some\
one else";throw new f(`${m(t)} has spec.ref.${q(t)} set by ${e}, so the gate cannot hold it. Take that out, or leave this source ungated.`)}}var C=t=>({pin:P(t)||void 0,held:j(t,Se)||void 0,stepping:j(
t,ao)||void 0,byAdmission:mo(t)}),nr=5;async function se(t,e,{pin:o,held:r,stepping:n,byAdmission:i}){let s=a=>[h(a.body,"metadata","uid"),O(a),j(a,U),P(a),o===k(e)&&k(a)];for(let a=1;;a++){let p=await t.
read(e);if(!p||!or(s(p),s(e)))throw new _(`${m(e)} changed meanwhile, so it is left for the next pass.`);let{name:c,namespace:d,kind:w,body:l}=p,u=i?{[ne]:o,[Me]:new Date().toISOString()}:void 0,S=r||
n||u?{[Se]:r,[ao]:n,...u}:void 0,R={name:c,namespace:d,annotations:S,resourceVersion:h(l,"metadata","resourceVersion")};try{return await t.apply({apiVersion:l.apiVersion,kind:w,metadata:R,spec:o&&{ref:{
[q(p)]:i?"":o}}},N)}catch(A){if(!(A instanceof _)||a===nr)throw A}}}var He=t=>`string(oldObject.metadata.?annotations[?'${t}'].orValue(''))`,go=t=>`string(${t}.?status.?artifact.?revision.orValue(''))`,yo=t=>({failurePolicy:"Fail",matchConstraints:{resourceRules:[{apiGroups:[
$],apiVersions:["*"],operations:["UPDATE"],resources:["gitrepositories/status"],resourceNames:t}]},matchConditions:[{name:"gated",expression:`${He(ne)} != '' || oldObject.metadata.?managedFields.orVal\
ue([]).exists(each, each.?manager.orValue('') == '${N}')`},{name:"pinned",expression:"oldObject.spec.?ref.?commit.hasValue()"}],variables:Object.entries({commit:"string(oldObject.spec.ref.commit)",pin:`\
variables.commit != '' ? variables.commit : ${He(ne)}`,held:`variables.commit != '' ? '' : ${He(Se)}`,revision:go("object")}).map(([e,o])=>({name:e,expression:o})),validations:[{expression:`variables.\
revision in ['', ${go("oldObject")}] || variables.revision.endsWith(':' + variables.pin)`,message:"flux-prune-guard has not let this revision through yet."},{expression:"variables.held == '' || object\
.status.conditions == oldObject.status.conditions || object.status.conditions.all(each, each.message == variables.held)",messageExpression:"variables.held"}]}),wo="The gate's admission policy is not i\
n force, so Flux clones the whole history at each interval. Apply what gate --manifests prints.";function Ve(t,e){let o={revision:"probe",digest:"sha256:0",path:"",url:"",lastUpdateTime:"2000-01-01T00\
:00:00Z"};return t.patchStatus(e,{status:{artifact:o}},{fieldManager:N,dryRun:"All"}).then(()=>!1,r=>H(r).includes("denied request: flux-prune-guard"))}var Oo="flux-prune-guard",$e="RemovalHeld";function vo(t,e,o){let r=o.errors[0]??o.findings.find(({level:i,declared:s})=>i==="block"&&!s)?.message,n=`kubectl -n ${t.namespace} annotate --overwrite ${t.
kind.toLowerCase()}/${t.name} ${U}=${e}`;return`${e} is held. ${fe(ue(`${St(o)}. ${r}`),600)} To let it through: ${n}`}var Ro=({kind:t,namespace:e,name:o,body:r})=>({apiVersion:r.apiVersion,kind:t,namespace:e,
name:o,uid:v(r,"metadata","uid")}),So=()=>new Date().toISOString().replace(/\.\d+/,"");async function sr(t,{source:e,revision:o,message:r,reason:n}){let{namespace:i,name:s}=e,[a,p]=[Ro(e),So()],c={name:`${s.
slice(0,200)}.${n===$e?"held":"unserved"}-${G(a.uid,o).slice(0,16)}`,namespace:i};try{let d={firstTimestamp:p,lastTimestamp:p,count:1};await t.create({apiVersion:"v1",kind:"Event",metadata:c,involvedObject:a,
type:"Warning",reason:n,message:r,source:{component:Oo},...d})}catch(d){if(!(d instanceof _))throw d}}async function ir(t,{source:e,revision:o,message:r,reason:n}){if(!t)return;let i={involvedObject:Ro(
e),severity:"error",timestamp:So(),message:r,reason:n,metadata:{[`${$}/revision`]:o},reportingController:Oo};await Ft(async()=>{let{status:a}=await Oe(new URL(t),{method:"POST",agent:!1,headers:{"cont\
ent-type":"application/json"}},10,JSON.stringify(i));if(a>=300&&a!==429)throw new f(`notification-controller answered ${a}.`)},{retries:2}).catch(a=>{throw new f(`${H(a)} If the event server requires \
mTLS, the gate has no certificate for it: alert on the metric flux_prune_guard_held, and take --events-addr off the gate.`)})}var bo=t=>` It could not be announced: ${H(t)}`,xe=class{#t;#o;#e;#r;constructor(e,o){
this.#t=e,this.#o=o}async#i(e){let o=await sr(this.#t,e).then(()=>"",bo);return ir(this.#o,e).then(()=>o,bo)}async hold(e,o,r){if(C(e).held?.startsWith(o)&&this.#e!==o)return"";let n=await this.#i({source:e,
revision:o,message:r,reason:$e});return this.#e=n?o:void 0,n}async unserved(e,o){let r=P(e),i=o&&this.#r!==r?await this.#i({source:e,revision:r,message:o,reason:"PinNotServed"}):"";return this.#r=o&&!i?
r:void 0,i}};var ar=30,We=({verdict:t})=>t==="pass"||t==="declared",ke=({removals:t})=>t.filter(({counted:e})=>e).map(oe);async function Ao(t,e){let o=t-1,{report:r}=await e.fromPin(o),n=We(r)||e.isAllowed(o);if(n&&
r.counts.total===0)return{index:o,state:"following",report:r};let i=ct(o-1,-1,-1).filter(s=>s<3||s>=o-ar||e.isAllowed(s));for(let s of i){let a=await e.fromPin(s),p=r.verdict==="error"||st(ke(a.report),
ke(r)).length===0;if(!(We(a.report)&&p||!n&&e.isAllowed(s))||n&&!(a.protects&&ke(a.report).length<ke(r).length))continue;let c=n||We(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:r}}
return n?{index:o,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as ur}from"node:fs";import{join as hr}from"node:path";import{sign as dr}from"node:crypto";var xo=nt(er(),1),$o=nt(tr(),1);import{once as cr}from"node:events";import{createServer as pr}from"node:net";import{pipeline as mr}from"node:stream";var Po={"http:":80,"https:":443,"socks5:":1080,"socks5h:":1080};async function Ee({source:t,secretAt:e}){if(!O(t).proxySecretRef)return;let o=await e("proxySecretRef"),r=URL.parse(o.address??"");if(!r?.
hostname||!Po[r.protocol])throw new f(`The proxy's Secret of ${m(t)} needs an address that is an http, https or socks5 URL.`);let[n="",i=""]=o.username===void 0?[r.username,r.password].map(decodeURIComponent):
[o.username,o.password];F([i,encodeURIComponent(i)]);let s=n&&`${encodeURIComponent(n)}:${encodeURIComponent(i)}@`,[a,p]=[r.hostname,Number(r.port||Po[r.protocol])],c=r.protocol.startsWith("socks");return{
address:`${c?"socks5h:":r.protocol}//${s}${a}:${p}`,socks:c?{type:5,host:a,port:p,userId:n,password:i}:void 0}}function je({address:t,socks:e}){return e?{agent:new $o.SocksProxyAgent(t)}:{proxy:t}}async function ko(t,e){
let[o,r]=[e.hostname.replace(/^\[|\]$/g,""),Number(e.port||22)],n=pr(s=>{s.on("error",()=>s.destroy()),xo.SocksClient.createConnection({command:"connect",proxy:t,destination:{host:o,port:r}}).then(({socket:a})=>mr(
s,a,s,()=>{}),()=>s.destroy())}).unref();ge().cleanups.add(()=>n.close()),await cr(n.listen(0,"127.0.0.1"),"listening");let{port:i}=n.address();return["HostName=127.0.0.1",`Port=${i}`,`HostKeyAlias=${r===
22?o:`[${o}]:${r}`}`]}var Eo=new Map;function lr(t,e){let o=Math.floor(Date.now()/1e3)-60,r=[{alg:"RS256",typ:"JWT"},{iss:t,iat:o,exp:o+300}].map(n=>Buffer.from(JSON.stringify(n)).toString("base64url")).join(".");return`${r}\
.${dr("sha256",Buffer.from(r),e).toString("base64url")}`}async function fr({source:t,seconds:e},o,r){let n=A=>{throw new f(`The GitHub App of ${m(t)} cannot log in: ${A}.`)},{githubAppID:i,githubAppInstallationID:s,
githubAppInstallationOwner:a=""}=o;if(!i||!s==!a)return n("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");let p=URL.parse((o.githubAppBaseURL||"https\
://api.github.com").replace(/\/?$/,"/"));if(!p||!/^https?:$/.test(p.protocol))return n("its githubAppBaseURL is not an http or https URL");let[,c]=_e(()=>lr(i,o.githubAppPrivateKey??""));if(!c)return n(
"its githubAppPrivateKey is not a private key in PEM");let d=o["ca.crt"]??o.caFile,w={...r&&je(r),ca:d?[...Ce(),d]:Ce(),cert:o["tls.crt"],key:o["tls.key"],headers:{accept:"application/vnd.github+json",
authorization:`Bearer ${c}`}},l=async(A,...y)=>{let{status:D,body:ie}=await Oe(new URL(y[0]??"",p),{...w,method:A},e);return D>=300&&y.length>1?l(A,...y.slice(1)):(D>=300&&n(`${p.host} answered ${D}. \
Check the app's ID, key and installation`),_e(()=>JSON.parse(ie.toString()))[1])},u=["orgs","users"].map(A=>`${A}/${encodeURIComponent(a)}/installation`),S=Number(s||v(await l("GET",...u),"id")),R=await l(
"POST",`app/installations/${S}/access_tokens`);return h(R,"token")?R:n(`${p.host} gave no token. Check its githubAppBaseURL`)}async function jo(t,e,o){let r=G(e),n=Eo.get(m(t.source));if(n?.basis!==r||
!(Date.now()<n.until)){let i=await fr(t,e,o);n={basis:r,token:h(i,"token"),until:Date.parse(h(i,"expires_at"))-15*6e4},Eo.set(m(t.source),n)}return F([n.token]),{username:"x-access-token",password:n.token,
bearerToken:""}}function Te(t,e=384){let o=hr(W("login"),"file");return ur(o,`${t.trimEnd()}
`,{mode:e}),o}async function gr({source:t,seconds:e},o,{identity:r,known_hosts:n,password:i},s){if(!r||!n)throw new f(`The Secret of ${m(t)} lacks identity or known_hosts.`);if(s&&!s.socks)throw new f(
`${m(t)} has an SSH URL, so its proxy must be socks5.`);let a=Te(r);if(i){let c={...Re,SSH_ASKPASS:Te(`#!/bin/sh
printenv PASSWORD`,448),PASSWORD:i},{exitCode:d}=await ve("ssh-keygen",["-p","-N","","-f",a],{label:"ssh-keygen",seconds:e,env:c});if(d!==0)throw new f(`The Secret of ${m(t)} has an identity that its \
password does not open.`)}return{GIT_SSH_COMMAND:["ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${Te(n)}`,`IdentityFile=${a}`,...s?.socks?
await ko(s.socks,o):[]].map(c=>`-o ${yt(c)}`)].join(" ")}}function yr(t,e,o){let{bearerToken:r,username:n=decodeURIComponent(t.username),password:i=decodeURIComponent(t.password)}=e,s=Buffer.from(`${n}\
:${i}`).toString("base64");F([s]);let a=r?`Bearer ${r.trim()}`:(n||i)&&`Basic ${s}`,p={GIT_SSL_CAINFO:e["ca.crt"]??e.caFile,GIT_SSL_CERT:e["tls.crt"],GIT_SSL_KEY:e["tls.key"]},c={GIT_CONFIG_COUNT:"1",
GIT_CONFIG_KEY_0:`http.${t.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${a}`};return{...pt(pe(p,Boolean),d=>Te(d)),...a?c:{},...o&&{http_proxy:o.address,https_proxy:o.address,no_proxy:"",
NO_PROXY:"",GIT_HTTP_PROXY_AUTHMETHOD:"basic"}}}async function To(t,e){let[o,r]=[await t.secretAt("secretRef"),await Ee(t)],n=O(t.source).provider==="github";if(o.githubAppID&&!n)throw new f(`The Secr\
et of ${m(t.source)} is a GitHub App's, so the source needs provider: github.`);return e.protocol==="ssh:"?gr(t,e,o,r):yr(e,n?{...o,...await jo(t,o,r)}:o,r)}import{existsSync as wr}from"node:fs";import{join as br}from"node:path";var M=class extends f{};async function Do(t,e,o){let r={group:"",kind:"Secret",namespace:e.namespace,name:h(O(e),o,"name")};if(!r.name)return{};let n=await t.read(r);if(!n)throw new f(`${m(r)}, which ${m(
e)} names, is not in the cluster.`);let i=Yt(n);return F(Object.entries(i).flatMap(([s,a])=>s==="username"?[]:a)),i}function Go(t){let e=O(t),o=h(e,"provider")||"generic",n=[[!["generic","github"].includes(
o),`the workload identity of provider: ${o}`],[e.serviceAccountName,"serviceAccountName"],[h(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);
if(n)throw new f(`${m(t)} has ${n[1]}, which the gate does not support. Give it a secretRef, or leave it ungated.`)}async function De(t){let e=new Gt(t,{GIT_DIR:t});return wr(br(t,"HEAD"))||await e.text(
["init","--bare"]),{git:e,urls:[],shallow:!1}}async function Io(t){let{source:e,directory:o,seconds:r}=t,n=z(e),i=URL.parse(h(n,"url"));if(!i||!["http:","https:","ssh:"].includes(i.protocol))throw new f(`The URL of ${m(e)} is not http, https or s\
sh.`);let s={...Re,GIT_ALLOW_PROTOCOL:"http:https:ssh",...await To(t,i)};i.password="",i.username=i.protocol==="ssh:"?i.username||"git":"";let a=await De(o),p=async(l,...u)=>{let S=`git ${l[0]} of ${m(
e)}`,{exitCode:R,stdout:A,stderr:y}=await ve("git",["--git-dir=.",...l,"--",i.href,...u],{label:S,seconds:r,cwd:o,env:s});if(R!==0)throw new f(`${S} failed: ${ye(y,300)}`);return A},c=Mt(n),d=it(async()=>{
let l=await Ht(c,u=>p(["ls-remote"],...u));if(!l)throw new f(`The repository of ${m(e)} has no ${Bt(c)}.`);return l}),w=async l=>(await It(a,[l]))[0]!==void 0;return{tip:async()=>(await d()).commit,async between(l,u){
let S=["fetch","--no-tags","--no-write-fetch-head"];if(await w(u)||await p(S,`+${(await d()).name}:refs/gate/tip`),await w(l)||await p(S,l).catch(jt),!await w(u))throw new _(`The branch of ${m(e)} was\
 rewritten meanwhile, so it is left for the next pass.`);if(!await w(l))throw new M(`The pinned commit ${l} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update\
-ref","refs/gate/pin",l]);let R=c.type==="branch"?(await Tt(a,["--first-parent",u,`^${l}`])).reverse():[],A=R[0]?.parents[0]===l?R.map(({id:y})=>y):[u];return{repository:a,base:l,stops:A.map(y=>({revision:y,
commit:y}))}}}}var _o=({owners:t,releases:e})=>G([...t,...e].map(({body:o})=>[v(o,"metadata","generation"),v(o,"status","observedGeneration"),v(o,"status","lastAppliedRevision"),v(o,"status","inventory")])),qe=({body:t})=>h(
K(t,"status","conditions").find(e=>h(e,"type")==="Ready"),"status"),No=(t,e,o)=>Ae(h(t.body,"status",e))===P(o),Or=t=>qe(t)==="True"&&v(t.body,"status","observedGeneration")===v(t.body,"metadata","gen\
eration"),ze=({owners:t,releases:e},o)=>[...t.filter(r=>le(r)&&m(Ot(r))===m(o)&&!No(r,"lastAppliedRevision",o)),...e.filter(r=>qe(r)!==""&&!Or(r))],Uo=(t,e)=>ze(t,e).filter(o=>!bt(o)&&!(qe(o)==="False"&&
(dt(o)||No(o,"lastAttemptedRevision",e))));async function Co(t,e,o,r,n){let{repository:i,base:s,stops:a}=n,p=new _t(i),c=y=>a[y]?.commit??s,d=await p.tree(s),w=await to(d,{...d,files:new Map}),l=pe(w.policy.sources??{},y=>Nt(d).has(gt("",y)??"\
\0")),u={fluxVersion:r.fluxVersion,...w.policy,...t.limits,sources:{...l,[m(o)]:"."}},S=await oo(t,p,{...w,policy:u});async function R(y,D,ie){let g={workspace:S,live:ie,roots:r.roots,buildAll:t.buildAll},
b=Ue({errors:[`No Kustomization or HelmRelease reads ${m(o)}, so nothing can be checked. Release it.`]}),x=async E=>r.roots.length>0?Le(g,y,E).catch(Fe):b,I={plan:()=>p.tree(D).then(E=>eo(E,void 0)).then(
()=>x(D),Fe),planBetween:(E,ae)=>Le({...g,live:void 0},E,ae),async planAt(E,ae){let Xo=ce([E,await Dt(i,E,ae)??E]).filter(Z=>Z!==y),[rt,Qo]=await Promise.all([x(ae),Promise.all(Xo.map(x))]),Zo=new Set(
Qo.flatMap(({removals:Z})=>Z).map(oe));return{...rt,removals:rt.removals.filter(Z=>!Zo.has(oe(Z)))}}},Q=Ue(await I.plan(),{concerns:w.concerns,notes:$t(u,r.roots.map(({cluster:E})=>E))}),V=await ro(Q,
u,I,no(i,{base:y,head:D,merged:D}));return{report:Rt(we(Q,u,V),ge().secrets),protects:Q.protections.length>0}}let A=new Zt(e,{unapplied:ze(r,o)});return{fromPin:y=>R(s,c(y),A),onItsOwn:async y=>(await R(
c(y-1),c(y))).report,isAllowed:y=>Pe(o,a[y]?.revision??"")}}import{rootCertificates as vr}from"node:tls";async function Ko(t,e,o,r){let n=await t.pull(o);if(!n)return;let i=await zt(n.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,p=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${o}

${Object.values(n.annotations).join(`
`)}`)),Buffer.from(r?`from ${r}
deleteall
`:""),...[...i].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,d])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(d)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(p)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function Lo(t){let{source:e,seconds:o,secretAt:r}=t,n=z(
e),[i]=Ct((await r("secretRef"))[".dockerconfigjson"]??"","the Secret"),s=await r("certSecretRef"),a=s["ca.crt"]??s.caFile,p={ca:a&&[...vr,a],cert:s["tls.crt"],key:s["tls.key"]},c=await Ee(t),d=new Jt(
n,{seconds:o,tls:{...p,...c?je(c):{agent:!1}},login:async l=>qt(l,B(i,"auths"))}),w=l=>{let u=l instanceof Wt?"":" Check its ref and secretRef.";throw l instanceof Vt?new f(`${m(e)} cannot be read: ${l.
message}.${u}`):l};return{tip:()=>d.resolve(B(n,"ref")).catch(w),async between(l,u){let S=await De(W("artifacts")),R=await Ko(d,S,l).catch(w);if(!R)throw new M(`The pinned artifact ${l} is no longer i\
n the registry, so there is nothing to compare with.`);let A=await Ko(d,S,u,R).catch(w);if(!A)throw new f(`${u} has no layer that ${m(e)} selects.`);return{repository:S,base:R,stops:[{revision:u,commit:A}]}}}}var Fo=(t,e)=>m(Ne(t,e,$));async function Mo(t,e){let[o,r,n,i,s,a,p]=await Promise.all([t.list(me,"Kustomization"),t.list(de,"HelmRelease"),t.list(te,"ResourceSet"),t.list(ee,"ArtifactGenerator"),t.list(
$,"GitRepository",e.namespace),t.list($,"HelmChart",e.namespace),t.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=i.filter(g=>K(O(g),"sources").some(b=>Fo(
g,b)===m(e))),d=s.filter(g=>e.kind==="GitRepository"&&Ke(g,e)),w=a.filter(g=>[e,...d].some(b=>Ke(g,b))),l=new Set([e,...d,...w].map(m)),u=g=>{let b=O(g),x=Ne(g,b.sourceRef??b.chartRef??v(b,"chart","sp\
ec","sourceRef"),$);return l.has(m(x))||x.kind==="ExternalArtifact"&&c.some(({namespace:I})=>I===x.namespace)},S=[...o,...r].filter(u),R=new Map([...o,...n].flatMap(g=>(O(g).kubeConfig?[]:Qt(g)??[]).filter(
b=>ft(b)&&L(b)!==L(g)).map(b=>[L(b),g]))),A=g=>{let b=new Set([g]);for(let Q of b){let V=R.get(L(Q));V&&(lt(V)||u(V))&&b.add(V)}let x=[...b].findLast(u),I=b.has(R.get(L(x)))&&R.get(L(x))===g;return x!==
g&&!I},y=g=>{let b=new Set([g]);for(let I of b)b.add(R.get(L(I))??I);let x=[...b].findLast(le);return x?Lt(h(O(x),"path")):m(g)},D=new Map([e,...c,...d,...w].map(g=>[wt("",g),g]));return{roots:S.filter(
g=>!A(g)).map(g=>({cluster:y(g),object:g,source:e,live:D})),owners:S,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(p?ut(p,"app.kubernetes.io/version"):"")?.[1]}}async function Je(t,e){let r=(await t.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(n=>Fo(n,{kind:"GitRepository",...B(O(n),"sourceRef")})===m(e)&&!v(O(n),"git","checkout","ref"));if(r)throw new f(`${m(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var Rr=300,Ye=({body:t})=>v(t,"metadata","generation"),J=t=>K(t.body,"status","conditions").find(e=>h(e,"type")==="Ready"&&v(e,"observedGeneration")===Ye(t)),Bo=(t,{pin:e,held:o},r)=>t.kind==="GitRepo\
sitory"&&(e===r||o!==void 0&&e===k(t))&&(C(t).byAdmission===!0||["True","False"].includes(h(J(t),"status")));async function Ho(t,e){let{held:o,byAdmission:r}=C(e);if(!o||!r||h(J(e),"message")===o)return;
let[n,i]=[Ye(e),new Date().toISOString()],a={observedGeneration:n,conditions:[{...{type:"Ready",status:"True",reason:$e,message:o},observedGeneration:n,lastTransitionTime:i}]};await t.patchStatus(e,{status:a},
{fieldManager:N})}function Vo(t){if(k(t)===P(t))return;let e=h(J(t),"status")==="False";if(!e&&Date.now()-uo(t)<Rr*1e3)return;let o=e?`source-controller says: ${fe(ue(h(J(t),"message")),300)}`:"Check \
that source-controller runs, and that the source is not suspended.";return`${P(t)} is approved, but Flux serves ${k(t)||"nothing"}. ${o}`}var Wo=t=>G(j(t,Me),j(t,U),Ye(t),k(t),h(J(t),"status")==="Fals\
e",/[0-9a-f]{40}/.exec(h(J(t),"message"))?.[0]);var Xe=86400,Sr={ms:.001,s:1,m:60,h:3600};function Qe(t){let e=[...t.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],o=at(e,([,r,n=""])=>Number(r)*(Sr[n]??0));return e.map(([r])=>r).join("")===t?o:0}function Ar(t){
let e=Qe(t);if(e>0&&e<=Xe)return e;throw new f(`--interval takes a duration of up to a day, such as 30s or 1m, not "${t}".`)}function qo(t){let{source:e=[],interval:o,once:r,release:n,manifests:i,listen:s,
eventsAddr:a}=t,p=s===void 0?void 0:URL.parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new f("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([
r,n,i].filter(Boolean).length>1)throw new f("Give only one of --once, --release and --manifests.");if(i&&s)throw new f("--manifests takes no --listen: the pod listens on 8080, where its probes look.");
if(p===null||p&&!/:\d+$/.test(s??""))throw new f(`--listen takes [HOST]:PORT, not "${s}".`);if(a!==void 0&&!/^https?:$/.test(URL.parse(a)?.protocol??""))throw new f(`--events-addr takes an http URL, n\
ot "${a}".`);return{sources:ce(e).map(po),seconds:o===void 0?void 0:Ar(o),release:n===!0,listen:p,eventsAddress:a}}var zo=600,Ze=60,$r=30,kr=1,Ge=class{#t;#o;#e;#r;#i=W("upstream");#c;#p;#m=Ze;#a;constructor(e,o,r,n){this.#t=e,this.#o=o,this.#e=r,this.#r=n,this.#c=new xe(r,o.eventsAddress)}pass(){let e=o=>({source:m(
this.#r),state:"failing",message:ye(H(o),2e3)});return vt({},async()=>{if(this.#o.release)return this.#l().catch(e);let o=await this.#f().catch(e);return this.#d(o).catch(r=>o.state==="failing"||r instanceof
_?o:e(r))})}get seconds(){return this.#o.seconds??this.#m}signals(){return this.#n().then(Wo,()=>{})}async wait(e,{state:o,pin:r,served:n}){let i=o==="following"&&n===r,s=Date.now()+1e3*(this.#o.seconds??
Math.min(this.seconds,i?1/0:Ze));do await Pr(Math.min(kr*1e3,Math.max(0,s-Date.now())));while(Date.now()<s&&await this.signals()===e)}async#d(e){let o=await this.#n();if(this.#m=Math.min(Qe(h(O(o),"in\
terval"))||Ze,Xe),!Be(o))return e;let[r,n]=[P(o),k(o)];this.#p=n===r?void 0:this.#p??Date.now(),await Ho(this.#e,o);let i=Vo(o),s=await this.#c.unserved(o,i);if(!i)return{...e,served:n};let a=e.state===
"held"||e.state==="failing",p=`${a?`${e.message} `:""}${i}${s}`;return{...e,state:a?e.state:"failing",message:p,served:n,unserved:!0}}async#n(){let e=await this.#e.read(this.#r);if(!e)throw new f(`${m(
this.#r)} is not in the cluster.`);return e}async#l(){return await se(this.#e,await this.#n(),{}),{source:m(this.#r),state:"released",message:"The gate's pin and annotations are gone, so Flux follows \
the source again."}}async#f(){let e=await this.#n();ho(e),C(e).byAdmission&&!await Ve(this.#e,e)&&(await se(this.#e,e,{pin:k(e)||P(e)}),e=await this.#n()),Go(e);let o=e.kind==="GitRepository"?Io:Lo,r=u=>Do(
this.#e,e,u),n=await o({source:e,directory:this.#i,seconds:this.#t.seconds,secretAt:r}),i=await n.tip();if(!P(e)){if(await Je(this.#e,e),!k(e))throw new f(`${m(e)} serves no revision yet, so there is \
none to pin.`);await se(this.#e,e,{pin:k(e)}),e=await this.#n()}let s=P(e);if(i===s){let u=k(e)===s?`The source is at ${s}.`:`Waiting for Flux to fetch ${s}.`;return this.#s(e,{pin:s},{state:"followin\
g",message:u,tip:i})}await Je(this.#e,e);let a=await Mo(this.#e,e),p=C(e),d=Date.now()-Date.parse(p.stepping??"")<zo*1e3?Uo(a,e):[];if(d.length>0)return this.#s(e,p,{state:"stepping",message:`Waiting \
for ${he(d.map(m))} to apply ${s}.`,tip:i});let w=G(s,i,z(e),j(e,U),_o(a));if(this.#a?.key===w&&Date.now()<this.#a.until&&p.held)return this.#s(e,p,this.#a.result);let l=await this.#h(e,i,n,a);return this.#a=
l.state==="held"&&!l.unannounced?{key:w,until:Date.now()+zo*1e3,result:l}:void 0,l}async#u(e,o,r,n){let i=P(e);try{let s=await r.between(i,o),a=await Ao(s.stops.length,await Co(this.#t,this.#e,e,n,s));
return{...a,pin:s.stops[a.index]?.revision??i}}catch(s){if(!(s instanceof M))throw s;let a=Pe(e,o);return{state:a?"following":"held",pin:a?o:i,report:be(s.message)}}}async#h(e,o,r,n){let{state:i,pin:s,
report:a}=await this.#u(e,o,r,n),c=i==="following"&&re[a.verdict]>0?kt(a,`The annotation ${U} lets ${o} through.`):a;if(i!=="held"){let u=i==="stepping"?new Date().toISOString():void 0,S=`The pin move\
s to ${s}${u?", and goes on once Flux has applied that":""}.`;return this.#s(e,{pin:s,stepping:u},{state:i,message:S,tip:o,report:c})}let d=vo(e,o,c),w=await this.#c.hold(e,o,d),l=`${d}${w}`;return this.#s(
e,{pin:s,held:d},{state:i,message:l,tip:o,report:c,unannounced:!!w})}async#s(e,{pin:o,held:r,stepping:n},i){let s=C(e),p=!(o!==s.pin&&Date.now()-(this.#p??1/0)>$r*1e3)&&Bo(e,{pin:o,held:r},i.tip),c=p&&
(s.byAdmission||await Ve(this.#e,e)),d={pin:o,held:r,stepping:n,byAdmission:c};return xr(s,d)||await se(this.#e,e,d),{...i,source:m(e),pin:o,warning:p&&!c?wo:void 0}}};var Y="flux-prune-guard-gate",ot="flux-system",tt={"app.kubernetes.io/name":Y,...xt},et="rbac.authorization.k8s.io",Er=[...["kustomize","helm","source","notification","image"].map(t=>`${t}.toolkit.flu\
xcd.io`),ee,te,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(t=>`${t}.k8s.io`)],jr="configmaps namespaces persistentvolumeclaims persistent\
volumes serviceaccounts services".split(" "),X=(t,e,o,r={})=>({apiVersion:t,kind:e,metadata:{name:Y,namespace:o,labels:tt},...r}),T=(t,e,o,r)=>({apiGroups:t,resources:e,resourceNames:r,verbs:o});function Jo(t,e){
let o=t?"Role":"ClusterRole",r={roleRef:{apiGroup:et,kind:o,name:Y},subjects:[{kind:"ServiceAccount",name:Y,namespace:ot}]};return[X(`${et}/v1`,o,t,{rules:e}),X(`${et}/v1`,`${o}Binding`,t,r)]}function Tr(t){
let e=t.filter(({kind:n})=>n==="GitRepository").map(({name:n})=>n),[o,r]=["admissionregistration.k8s.io/v1","ValidatingAdmissionPolicy"];return e.length===0?[]:[X(o,r,void 0,{spec:yo(e)}),X(o,`${r}Bin\
ding`,void 0,{spec:{policyName:Y,validationActions:["Deny"]}})]}function Dr(t,e){let o=s=>({httpGet:{path:s,port:"http"}}),r={name:"gate",image:e,args:t,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"\
http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,
capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"/tmp"}]};return X("apps/v1","Deployment",ot,{spec:{replicas:1,selector:{matchLabels:tt},template:{metadata:{labels:tt,annotations:{"pr\
ometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:Y,securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[r],
volumes:[{name:"tmp",emptyDir:{}}]}}}})}function Yo(t,e,o){let r=["gate",...t.map(i=>`--source=${m(i)}`),...e,"--listen=:8080"];return[X("v1","ServiceAccount",ot),...Jo(void 0,[T(Er,["*"],["get"]),T([
""],jr,["get"]),T([me],["kustomizations"],["list"]),T([de],["helmreleases"],["list"]),T([te],["resourcesets"],["list"]),T([ee],["artifactgenerators"],["list"]),T(["image.toolkit.fluxcd.io"],["imageupd\
ateautomations"],["list"])]),...[...ht(t,({namespace:i})=>i)].flatMap(([i,s])=>Jo(i,[...s.map(({kind:a,name:p})=>T([$],a==="GitRepository"?["gitrepositories","gitrepositories/status"]:["ocirepositorie\
s"],["patch"],[p])),T([$],["gitrepositories","helmcharts"],["list"]),T([""],["secrets"],["get"]),T([""],["events"],["create"])])),...Tr(t),Dr(r,o)].map(i=>`---
${Kt(i)}`).join("")}import{createServer as Gr}from"node:http";var Ie=class{#t=new Map;#o=Date.now();record({source:e,state:o,unserved:r,tip:n,unannounced:i=!1}){let s=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0,unannounced:0},a=+(o==="held"),p=s.holds+
Number(a&&(!s.held||s.tip!==n));this.#t.set(e,o==="failing"?{...s,failing:1}:{held:a,failing:r?1:0,holds:p,succeeded:Math.floor(Date.now()/1e3),unannounced:Number(i),tip:n}),this.#o=Date.now()}#e(){return[
["held","held","gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged or its pin is not served, so that nothing new arrives."],["unannounced","unannou\
nced","gauge","1 while the Event or the alert of a hold cannot be sent."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seconds","gauge",
"When a pass last succeeded."]].flatMap(([o,r,n,i])=>[`# HELP flux_prune_guard_${r} ${i}
# TYPE flux_prune_guard_${r} ${n}
`,...[...this.#t].map(([s,a])=>`flux_prune_guard_${r}{source="${s}"} ${a[o]}
`)]).join("")}serve(e,o){let r=Gr(({url:n},i)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#o<o()*1e3,"/readyz":this.#t.size>0}[n??""];i.writeHead(s===void 0?404:s?200:503,{"content-type":"text/p\
lain; version=0.0.4"}),i.end(n==="/metrics"?this.#e():"")});return new Promise((n,i)=>{r.on("error",s=>i(new f(`The gate cannot listen on ${e.host}: ${s.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>n(r))})}};var Ir=30;function _r({source:t,state:e,message:o,warning:r,report:n}){if(e==="failing"||e==="stepping"&&!n)return be(o);let i=n??we(Pt,{},{declarations:[]});return{...i,notes:[...i.notes,`${t}: ${o}${r?
` ${r}`:""}`]}}function Nr({state:t,message:e,...o}){let r={held:"warn",failing:"error"}[t]??(o.warning?"warn":"info");process.stdout.write(`${JSON.stringify({level:r,ts:new Date().toISOString(),msg:e,
state:t,...o})}
`)}async function Ur(t,e){let o=new Ie;return e.listen&&await o.serve(e.listen,()=>Math.max(...t.map(r=>r.seconds))*3+3600),Promise.race(t.map(async r=>{for(let n="";;){let i=await r.signals(),s=await r.
pass();o.record(s);let a=`${s.message}${s.warning}`;a!==n&&Nr(s),a!==n&&await io(),n=a,await r.wait(i,s)}}))}var ra=async(t,e)=>{let o=qo(e);if(e.manifests){let c=[...e.interval?[`--interval=${e.interval}`]:
[],`--events-addr=${e.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...t.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],d=Yo(o.sources,c,e.image??`flux-prune\
-guard:${so.version}`);return{exitCode:0,json:Ut(d,"the manifests"),text:()=>d}}let r=new Xt(t.context,Math.min(t.seconds,Ir)),n=o.sources.map(c=>new Ge(t,o,r,c));if(!e.once&&!e.release)return Ur(n,o);
let i=await Promise.all(n.map(c=>c.pass())),s=i.map(_r).sort((c,d)=>re[d.verdict]-re[c.verdict]),a={...s[0],notes:s.flatMap(({notes:c})=>c)},p=i.every(({state:c})=>c==="released");return{...Et(a),text:c=>p?
`${a.notes.join(`
`)}
`:s.map(d=>At(d,c)).join(`
`)}};export{ra as run};
