import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as B,c as I,d as Rt,e as ae,f as W,g as V,h as vt,i as q,j as Y}from"./chunk-A3P2T7X6.js";import{a as gt}from"./chunk-LYE3VSHE.js";import"./chunk-EXAQ3R5W.js";import{b as Pt}from"./chunk-76CV4ZKV.js";
import{e as ct,f as mt,h as pt,i as ft,j as lt}from"./chunk-5CMBNATD.js";import{q as se}from"./chunk-5OEETAOY.js";import{j as Be}from"./chunk-DGG7VZLP.js";import{a as z,b as dt}from"./chunk-MYYWXOL3.js";
import{c as ut}from"./chunk-3YFIJYUW.js";import"./chunk-5V7P6LQH.js";import{e as rt}from"./chunk-ATFV5UCF.js";import{$ as je,$a as Fe,A as ve,Bc as Qe,Ca as Ee,E as te,Ea as Ie,H as Pe,
Hb as De,Jc as Xe,Kd as st,Ld as it,M as Se,Nb as F,Nd as nt,Ob as Me,P as $e,Pc as Ze,Qb as Ne,R as Ae,Rb as Je,Sb as He,T as xe,U as J,Ua as Ue,Ud as at,Wa as Ce,Wb as w,Xa as Le,Xc as et,Ya as H,Zb as ze,
_c as tt,ab as re,b as v,c as P,d as M,e as L,ec as We,gd as ot,hc as Ve,i as ue,ie as ht,j as ge,je as yt,k as G,kc as E,ke as wt,l as he,le as ie,m as ye,me as ne,n as x,oe as bt,p as f,pa as j,pc as qe,
q as N,r as we,ra as ke,s as be,sa as Te,ta as Ge,te as Ot,ub as oe,va as Ke,vc as Ye,x as Oe,y as S,ya as _e,z as Re}from"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";import{setTimeout as or}from"node:timers/promises";var St="flux-prune-guard",$t="RemovalHeld";function At(o,e,t){let r=t.errors[0]??t.findings.find(({level:n,declared:s})=>n==="block"&&!s)?.message,i=`kubectl -n ${o.namespace} annotate --overwrite ${o.
kind.toLowerCase()}/${o.name} ${B}=${e}`;return`${e} is held. ${ke(Te(`${Be(t)}. ${r}`),600)} To let it through: ${i}`}var xt=({kind:o,namespace:e,name:t,body:r})=>({apiVersion:r.apiVersion,kind:o,namespace:e,
name:t,uid:v(r,"metadata","uid")}),jt=()=>new Date().toISOString().replace(/\.\d+/,"");async function kt(o,e,t,r){let{namespace:i,name:n}=e,[s,a]=[xt(e),jt()],m={name:`${n.slice(0,200)}.held-${j(s.uid,
t).slice(0,16)}`,namespace:i};try{let c={firstTimestamp:a,lastTimestamp:a,count:1};await o.create({apiVersion:"v1",kind:"Event",metadata:m,involvedObject:s,type:"Warning",reason:$t,message:r,source:{component:St},
...c})}catch(c){if(!(c instanceof z))throw c}}async function Tt(o,e,t,r){if(!o)return;let i={involvedObject:xt(e),severity:"error",timestamp:jt(),message:r,reason:$t,metadata:{[`${G}/revision`]:t},reportingController:St};
await tt(async()=>{let{status:s}=await rt(new URL(o),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(i));if(s>=300&&s!==429)throw new w(`notification-controller \
answered ${s}.`)},{retries:2})}var Wt=30,ce=({verdict:o})=>o==="pass"||o==="declared",Q=({removals:o})=>o.filter(({counted:e})=>e).map(F);async function Gt(o,e){let t=o-1,{report:r}=await e.fromPin(t),i=ce(r)||e.isAllowed(t);if(i&&
r.counts.total===0)return{index:t,state:"following",report:r};let n=Ae(t-1,-1,-1).filter(s=>s<3||s>=t-Wt||e.isAllowed(s));for(let s of n){let a=await e.fromPin(s),m=r.verdict==="error"||Pe(Q(a.report),
Q(r)).length===0;if(!(ce(a.report)&&m||!i&&e.isAllowed(s))||i&&!(a.protects&&Q(a.report).length<Q(r).length))continue;let c=i||ce(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:r}}
return i?{index:t,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as Yt}from"node:fs";import{join as Qt}from"node:path";import{existsSync as Vt}from"node:fs";import{join as qt}from"node:path";var k=class extends w{};function Kt(o){let e=S(o),r=[[(e.provider??"generic")!=="generic",`provider: ${String(e.provider)}`],[e.serviceAccountName,"serviceAccountName"],[e.proxySecretRef,"proxySecretR\
ef"],[P(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);if(r)throw new w(`${f(o)} has ${r[1]}, which the gate does not support. Give it a \
secretRef, or leave it ungated.`)}async function X(o){let e=new qe(o,{GIT_DIR:o});return Vt(qt(o,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}function Xt({source:o},e,t){let r=l=>{throw new w(`The Secret of ${f(o)} ${l}. The gate takes a username and password, a bearerToken, or an identity with known_hosts.`)};t.githubAppID&&r("is a GitHub \
App's");let i=E("login"),n=l=>{let y=Qt(i,j(l));return l&&Yt(y,`${l.trimEnd()}
`,{mode:384}),l&&y};if(e.protocol==="ssh:")return(!t.identity||!t.known_hosts)&&r("lacks identity or known_hosts"),t.password&&r("has a key with a password"),{GIT_SSH_COMMAND:["ssh -F /dev/null",...["\
BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${n(t.known_hosts)}`,`IdentityFile=${n(t.identity)}`].map(y=>`-o ${Ke(y)}`)].join(" ")};let{bearerToken:s,username:a=decodeURIComponent(
e.username),password:m=decodeURIComponent(e.password)}=t,c=Buffer.from(`${a}:${m}`).toString("base64"),p=s?`Bearer ${s.trim()}`:(a||m)&&`Basic ${c}`,b={GIT_SSL_CAINFO:t["ca.crt"]??t.caFile,GIT_SSL_CERT:t["\
tls.crt"],GIT_SSL_KEY:t["tls.key"]},u={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${e.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${p}`};return{...J(xe(b,n),Boolean),...p?u:{}}}async function _t(o){
let{source:e,directory:t,seconds:r}=o,i=V(e),n=URL.parse(P(i,"url"));if(!n||!["http:","https:","ssh:"].includes(n.protocol))throw new w(`The URL of ${f(e)} is not http, https or ssh.`);let s={...mt,GIT_ALLOW_PROTOCOL:"\
http:https:ssh",...Xt(o,n,await o.secretAt("secretRef"))};n.password="",n.protocol!=="ssh:"&&(n.username="");let a=await X(t),m=async(u,...l)=>{let y=`git ${u[0]} of ${f(e)}`,{exitCode:R,stdout:T,stderr:g}=await ot(
"git",["--git-dir=.",...u,"--",n.href,...l],{label:y,seconds:r,cwd:t,env:s});if(R!==0)throw new w(`${y} failed: ${H(g,300)}`);return T},c=st(i),p=$e(async()=>{let u=await nt(c,l=>m(["ls-remote"],...l));
if(!u)throw new w(`The repository of ${f(e)} has no ${it(c)}.`);return u}),b=async u=>(await Ye(a,[u]))[0]!==void 0;return{tip:async()=>(await p()).commit,async between(u,l){let y=["fetch","--no-tags",
"--no-write-fetch-head"];if(await b(l)||await m(y,`+${(await p()).name}:refs/gate/tip`),await b(u)||await m(y,u).catch(ze),!await b(l))throw new z(`The branch of ${f(e)} was rewritten meanwhile, so it\
 is left for the next pass.`);if(!await b(u))throw new k(`The pinned commit ${u} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update-ref","refs/gate/pin",u]);let R=c.
type==="branch"?(await We(a,["--first-parent",l,`^${u}`])).reverse():[],T=R[0]?.parents[0]===u?R.map(({id:g})=>g):[l];return{repository:a,base:u,stops:T.map(g=>({revision:g,commit:g}))}}}}import{rootCertificates as Zt}from"node:tls";async function Et(o,e,t,r){let i=await o.pull(t);if(!i)return;let n=await ft(i.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,m=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${t}

${Object.values(i.annotations).join(`
`)}`)),Buffer.from(r?`from ${r}
deleteall
`:""),...[...n].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,p])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(p)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(m)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function It({source:o,seconds:e,secretAt:t}){let r=V(o),
[i]=Ze((await t("secretRef"))[".dockerconfigjson"]??"","the Secret"),n=await t("certSecretRef"),s=n["ca.crt"]??n.caFile,a={ca:s&&[...Zt,s],cert:n["tls.crt"],key:n["tls.key"]},m=new lt(r,{seconds:e,tls:{
...a,agent:!1},login:async p=>pt(p,L(i,"auths"))}),c=p=>{throw p instanceof at?new w(`${f(o)} cannot be read: ${p.message}. Check its ref and secretRef.`):p};return{tip:()=>m.resolve(L(r,"ref")).catch(
c),async between(p,b){let u=await X(E("artifacts")),l=await Et(m,u,p).catch(c);if(!l)throw new k(`The pinned artifact ${p} is no longer in the registry, so there is nothing to compare with.`);let y=await Et(
m,u,b,l).catch(c);if(!y)throw new w(`${b} has no layer that ${f(o)} selects.`);return{repository:u,base:l,stops:[{revision:b,commit:y}]}}}}var Ut=({owners:o,releases:e})=>j([...o,...e].map(({body:t})=>[v(t,"metadata","generation"),v(t,"status","observedGeneration"),v(t,"status","lastAppliedRevision"),v(t,"status","inventory")])),me=({body:o})=>P(
M(o,"status","conditions").find(e=>P(e,"type")==="Ready"),"status"),Ct=(o,e,t)=>Rt(P(o.body,"status",e))===I(t),er=o=>me(o)==="True"&&v(o.body,"status","observedGeneration")===v(o.body,"metadata","gen\
eration"),pe=({owners:o,releases:e},t)=>[...o.filter(r=>N(r)&&f(Ie(r))===f(t)&&!Ct(r,"lastAppliedRevision",t)),...e.filter(r=>me(r)!==""&&!er(r))],Lt=(o,e)=>pe(o,e).filter(t=>!Ee(t)&&!(me(t)==="False"&&
(we(t)||Ct(t,"lastAttemptedRevision",e))));var Ft=(o,e)=>f(te(o,e,G));async function Bt(o,e){let[t,r,i,n,s,a,m]=await Promise.all([o.list(ue,"Kustomization"),o.list(ge,"HelmRelease"),o.list(ye,"ResourceSet"),o.list(he,"ArtifactGenerator"),o.list(
G,"GitRepository",e.namespace),o.list(G,"HelmChart",e.namespace),o.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=n.filter(d=>M(S(d),"sources").some(h=>Ft(
d,h)===f(e))),p=s.filter(d=>e.kind==="GitRepository"&&se(d,e)),b=a.filter(d=>[e,...p].some(h=>se(d,h))),u=new Set([e,...p,...b].map(f)),l=d=>{let h=S(d),O=te(d,h.sourceRef??h.chartRef??v(h,"chart","sp\
ec","sourceRef"),G);return u.has(f(O))||O.kind==="ExternalArtifact"&&c.some(({namespace:A})=>A===O.namespace)},y=[...t,...r].filter(l),R=new Map([...t,...i].flatMap(d=>(S(d).kubeConfig?[]:ut(d)??[]).filter(
h=>Oe(h)&&x(h)!==x(d)).map(h=>[x(h),d]))),T=d=>{let h=new Set([d]);for(let U of h){let _=R.get(x(U));_&&(be(_)||l(_))&&h.add(_)}let O=[...h].findLast(l),A=h.has(R.get(x(O)))&&R.get(x(O))===d;return O!==
d&&!A},g=d=>{let h=new Set([d]);for(let A of h)h.add(R.get(x(A))??A);let O=[...h].findLast(N);return O?et(P(S(O),"path")):f(d)},K=new Map([e,...c,...p,...b].map(d=>[_e("",d),d]));return{roots:y.filter(
d=>!T(d)).map(d=>({cluster:g(d),object:d,source:e,live:K})),owners:y,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(m?ve(m,"app.kubernetes.io/version"):"")?.[1]}}async function fe(o,e){let r=(await o.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(i=>Ft(i,{kind:"GitRepository",...L(S(i),"sourceRef")})===f(e)&&!v(S(i),"git","checkout","ref"));if(r)throw new w(`${f(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var tr={GitRepository:_t,OCIRepository:It},Dt=600,Z=class{#t;#r;#e;#o;#c=E("upstream");#s;#i;constructor(e,t,r,i){this.#t=e,this.#r=t,this.#e=r,this.#o=i}pass(){let e=t=>({source:f(this.#o),state:"fai\
ling",message:H(re(t),2e3)});return Ce({},()=>(this.#r.release?this.#m():this.#f()).catch(e))}async#a(){let e=await this.#e.read(this.#o);if(!e)throw new w(`${f(this.#o)} is not in the cluster.`);return e}async#m(){
return await Y(this.#e,await this.#a(),{}),{source:f(this.#o),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#p(e){let t=async i=>{let n={group:"",
kind:"Secret",namespace:e.namespace,name:P(S(e),i,"name")},s=n.name?await this.#e.read(n):void 0;if(n.name&&!s)throw new w(`${f(n)}, which ${f(e)} names, is not in the cluster.`);let a=s?ct(s):{};return Le(
Object.entries(a).flatMap(([m,c])=>m==="username"?[]:c)),a},r=tr[e.kind];return r({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#f(){let e=await this.#a();vt(e),Kt(e);let t=await this.#p(
e),r=await t.tip();if(!I(e)){if(await fe(this.#e,e),!ae(e))throw new w(`${f(e)} serves no revision yet, so there is none to pin.`);await Y(this.#e,e,{pin:ae(e)}),e=await this.#a()}let i=I(e);if(r===i)
return this.#n(e,{pin:i},{state:"following",message:`The source is at ${i}.`,tip:r});await fe(this.#e,e);let n=await Bt(this.#e,e),s=q(e),m=Date.now()-Date.parse(s.stepping??"")<Dt*1e3?Lt(n,e):[];if(m.
length>0)return this.#n(e,s,{state:"stepping",message:`Waiting for ${Ge(m.map(f))} to apply ${i}.`,tip:r});let c=j(i,r,S(e),Re(e,B),Ut(n));if(this.#i?.key===c&&Date.now()<this.#i.until&&s.held)return this.#i.
result;let p=await this.#d(e,r,t,n);return this.#i=p.state==="held"&&!this.#s?{key:c,until:Date.now()+Dt*1e3,result:p}:void 0,p}async#l(e,t,r,i){let n=I(e);try{let s=await r.between(n,t),a=await Gt(s.
stops.length,await this.#t.judgeFor(e,i,s));return{...a,pin:s.stops[a.index]?.revision??n}}catch(s){if(!(s instanceof k))throw s;let a=W(e,t);return{index:-1,state:a?"following":"held",pin:a?t:n,report:Je(
s.message)}}}async#d(e,t,r,i){let{state:n,pin:s,report:a}=await this.#l(e,t,r,i),c=n==="following"&&Me[a.verdict]>0?He(a,`The annotation ${B} lets ${t} through.`):a;if(n!=="held"){let y=n==="stepping"?
new Date().toISOString():void 0;return this.#n(e,{pin:s,stepping:y},{state:n,message:`The pin moves to ${s}${y?", and goes on once Flux has applied that":""}.`,tip:t,report:c})}let p=At(e,t,c),b=!q(e).
held?.startsWith(t),l=await(async()=>{b&&(this.#s=t,await kt(this.#e,e,t,p)),this.#s===t&&await Tt(this.#r.eventsAddress,e,t,p),this.#s=void 0})().catch(re);return this.#n(e,{pin:s,held:p},{state:n,message:l?
`${p} It could not be announced: ${l}`:p,tip:t,report:c})}async#n(e,t,r){return JSON.stringify(q(e))!==JSON.stringify(t)&&await Y(this.#e,e,t),{source:f(e),pin:t.pin,...r}}};async function Mt(o,e,t,r,i){let{repository:n,base:s,stops:a}=i,m=new Qe(n),c=g=>a[g]?.commit??s,p=await m.tree(s),b=await yt(p,{...p,files:new Map}),u=J(b.policy.sources??{},g=>Xe(p).has(je("",g)??"\0")),
l={fluxVersion:r.fluxVersion,...b.policy,...o.limits,sources:{...u,[f(t)]:"."}},y=await wt(o,m,{...b,policy:l});async function R(g,K,le){let d={workspace:y,live:le,roots:r.roots,buildAll:o.buildAll},h=oe(
{errors:[`No Kustomization or HelmRelease reads ${f(t)}, so nothing can be checked. Release it.`]}),O=async $=>r.roots.length>0?ie(d,g,$).catch(ne):h,A={plan:()=>m.tree(K).then($=>ht($,void 0)).then(()=>O(
K),ne),planBetween:($,D)=>ie({...d,live:void 0},$,D),async planAt($,D){let Jt=Se([$,await Ve(n,$,D)??$]).filter(C=>C!==g),[de,Ht]=await Promise.all([O(D),Promise.all(Jt.map(O))]),zt=new Set(Ht.flatMap(
({removals:C})=>C).map(F));return{...de,removals:de.removals.filter(C=>!zt.has(F(C)))}}},U=oe(await A.plan(),{concerns:b.concerns,notes:De(l,r.roots.map(({cluster:$})=>$))}),_=await bt(U,l,A,Ot(n,{base:g,
head:K,merged:K}));return{report:Fe(Ne(U,l,_),Ue().secrets),protects:U.protections.length>0}}let T=new gt(e,{unapplied:pe(r,t)});return{fromPin:g=>R(s,c(g),T),onItsOwn:async g=>(await R(c(g-1),c(g))).
report,isAllowed:g=>W(t,a[g]?.revision??"")}}import{createServer as rr}from"node:http";var ee=class{#t=new Map;#r=Date.now();record({source:e,state:t,tip:r}){let i=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0},n=+(t==="held"),s=i.holds+Number(n&&(!i.held||i.tip!==r));this.#t.set(
e,t==="failing"?{...i,failing:1}:{held:n,failing:0,holds:s,succeeded:Math.floor(Date.now()/1e3),tip:r}),this.#r=Date.now()}#e(){return[["held","held","gauge","1 while a revision is held."],["failing",
"failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seco\
nds","gauge","When a pass last succeeded."]].flatMap(([t,r,i,n])=>[`# HELP flux_prune_guard_${r} ${n}
# TYPE flux_prune_guard_${r} ${i}
`,...[...this.#t].map(([s,a])=>`flux_prune_guard_${r}{source="${s}"} ${a[t]}
`)]).join("")}serve(e,t){let r=rr(({url:i},n)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#r<t*1e3,"/readyz":this.#t.size>0}[i??""];n.writeHead(s===void 0?404:s?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),n.end(i==="/metrics"?this.#e():"")});return new Promise((i,n)=>{r.on("error",s=>n(new w(`The gate cannot listen on ${e.host}: ${s.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>i(r))})}};var sr=30;function Nt(o,e){let t=new dt(o.context,Math.min(o.seconds,sr)),r={seconds:o.seconds,judgeFor:(...i)=>Mt(o,t,...i)};return e.sources.map(i=>new Z(r,e,t,i))}var as=(o,e)=>Promise.all(Nt(o,e).
map(t=>t.pass()));async function cs(o,e,t){let r=Nt(o,e),i=new ee;return e.listen&&await i.serve(e.listen,3*e.seconds+3600),Promise.race(r.map(async n=>{for(let s="";;){let a=or(e.seconds*1e3),m=await n.
pass();i.record(m),m.message!==s&&t(m),m.message!==s&&await Pt(),s=m.message,await a}}))}export{cs as gateForever,as as gateOnce};
