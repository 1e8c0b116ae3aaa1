import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as to}from"./chunk-33ZB5I4Z.js";import"./chunk-GSO45YOH.js";import{a as Tt}from"./chunk-WRD7RMEA.js";import{a as ao}from"./chunk-ESRTQOHN.js";import{a as xt,c as co}from"./chunk-W4S63TYI.js";
import"./chunk-VEE6FPZZ.js";import{a as Se}from"./chunk-5NVUX5KH.js";import{b as Be}from"./chunk-F54E4G3H.js";import{c as Qt,g as Re}from"./chunk-5USLX6PO.js";import"./chunk-YRF4QDX4.js";
import"./chunk-6MMOXUZA.js";import"./chunk-B7LHASFM.js";import"./chunk-VJI3SRRY.js";import{f as Pt}from"./chunk-KGDZQNPE.js";import"./chunk-OFLOS4LX.js";import{a as nn,b as rn,
c as H,d as Zt}from"./chunk-C6PTTQJ5.js";import{c as eo}from"./chunk-KUW6SC2G.js";import"./chunk-466O7UWV.js";import{$ as j,Aa as fe,Ad as Mt,B as Ce,Ba as ue,Be as qt,Ca as oe,D as R,
Dd as Bt,E as h,Ea as Ot,Ec as Gt,Ee as zt,F as N,Fe as Jt,G as M,Gd as Me,Ge as Yt,Hc as Dt,I as ft,Id as Oe,Ie as Xt,K as me,Kc as z,L as de,M as k,Mb as $t,N as ee,Nb as Fe,O as te,P as U,Qd as ve,
R as m,Ra as vt,Rc as It,S as le,T as ut,U as ht,Wa as he,We as oo,Xc as Nt,Xe as no,Ya as Rt,Ye as ro,Z as gt,Ze as He,_ as w,_e as Ve,aa as yt,ac as kt,af as so,d as pt,ea as Le,ed as _t,fa as bt,fc as jt,
ff as io,ia as wt,jb as ge,k as ce,lb as St,lc as ne,mb as C,mc as re,md as Ut,nb as ye,oc as be,p as mt,pc as we,qb as At,qc as Et,r as dt,rb as B,rd as Ct,sd as Lt,se as Ht,td as Ft,te as Vt,u as lt,
uc as f,ue as Wt,v as pe,xc as Kt,ya as D}from"./chunk-GNJSUJYR.js";import{d as ct}from"./chunk-JPPC3ULB.js";import{setTimeout as Kn}from"node:timers/promises";import{isDeepStrictEqual as sn}from"node:util";var L="prune-guard",_="flux-prune-guard/allow",Ae="flux-prune-guard/held",V="flux-prune-guard/pin",mo="flux-prune-guard/previous",lo="flux-prune-guard/stepping",Pe="reconcile.fluxcd.io/requestedAt",fo={
GitRepository:"commit",OCIRepository:"digest"},an=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;function uo(t){let[,e="",o="",n=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(t)??[];if(Object.
hasOwn(fo,e))return{group:k,kind:e,namespace:o,name:n};throw new f(`--source takes GitRepository/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${t}".`)}var xe=({kind:t})=>fo[t]??"",ho=t=>R(w(t),
"ref","commit")==="",x=t=>ho(t)?j(t,V):h(w(t),"ref",xe(t)),$e=t=>an.exec(t.trim())?.[1]??"",P=t=>$e(h(t.body,"status","artifact","revision")),go=t=>!["",x(t),j(t,mo)].includes(P(t));function ke(t,e){let o=$e(
j(t,_)).replace("sha256:","");return o!==""&&e.replace("sha256:","").startsWith(o)}var J=t=>({...w(t),ref:ft(M(w(t),"ref"),[xe(t)])}),yo=({body:t})=>N(t,"metadata","managedFields"),po=(t,...e)=>yo(t).
filter(o=>R(o,"fieldsV1",...e.map(n=>`f:${n}`))).map(o=>h(o,"manager")).filter(o=>o!==L),We=t=>Date.parse(h(yo(t).find(e=>h(e,"manager")===L&&!R(e,"subresource")),"time"));function bo(t){let e=xe(t),[
o,n]=[po(t,"metadata","annotations",V),po(t,"spec","ref",e)];return o.length>0?`the annotation ${V} set by ${oe(o)}`:n.length>0||x(t)&&Number.isNaN(We(t))?`spec.ref.${e} set by ${oe(n)||"someone else"}`:
void 0}var wo=t=>x(t)!==""&&!bo(t);function Oo(t){let e=bo(t);if(e)throw new f(`${m(t)} has ${e}, so the gate cannot hold it. Take that out, or leave this source ungated.`)}var T=t=>({pin:x(t)||void 0,
held:j(t,Ae)||void 0,stepping:j(t,lo)||void 0,byAdmission:ho(t)}),cn=5;async function W(t,e,{pin:o,held:n,stepping:r,byAdmission:i}){let s=a=>[h(a.body,"metadata","uid"),w(a),j(a,_),x(a),o===P(e)&&P(a)];
for(let a=1;;a++){let p=await t.read(e);if(!p||!sn(s(p),s(e)))throw new H(`${m(e)} changed meanwhile, so it is left for the next pass.`);let{name:c,namespace:d,kind:y,body:l}=p,u=i?{[V]:o,[mo]:P(p),[Pe]:new Date().
toISOString()}:void 0,S=n||r||u?{[Ae]:n,[lo]:r,...u}:void 0,v={name:c,namespace:d,annotations:S,resourceVersion:h(l,"metadata","resourceVersion")};try{return await t.apply({apiVersion:l.apiVersion,kind:y,
metadata:v,spec:o&&{ref:{[xe(p)]:i?"":o}}},L)}catch(A){if(!(A instanceof H)||a===cn)throw A}}}var Ro="flux-prune-guard",Ee="RemovalHeld",pn={[Ee]:"held",PinNotServed:"unserved",NotJudged:"unjudged"};function So(t,e,o){let n=o.errors[0]??o.findings.find(({level:i,declared:s})=>i==="block"&&!s)?.
message,r=`kubectl -n ${t.namespace} annotate --overwrite ${t.kind.toLowerCase()}/${t.name} ${_}=${e}`;return`${e} is held. ${fe(ue(`${Pt(o)}. ${n}`),600)} To let it through: ${r}`}var Ao=({kind:t,namespace:e,
name:o,body:n})=>({apiVersion:n.apiVersion,kind:t,namespace:e,name:o,uid:R(n,"metadata","uid")}),Po=()=>new Date().toISOString().replace(/\.\d+/,"");async function mn(t,{source:e,revision:o,message:n,
reason:r}){let{namespace:i,name:s}=e,[a,p]=[Ao(e),Po()],c={name:`${s.slice(0,200)}.${pn[r]}-${D(a.uid,o).slice(0,16)}`,namespace:i};try{let d={firstTimestamp:p,lastTimestamp:p,count:1};await t.create(
{apiVersion:"v1",kind:"Event",metadata:c,involvedObject:a,type:"Warning",reason:r,message:n,source:{component:Ro},...d})}catch(d){if(!(d instanceof H))throw d}}async function dn(t,{source:e,revision:o,
message:n,reason:r}){if(!t)return;let i={involvedObject:Ao(e),severity:"error",timestamp:Po(),message:n,reason:r,metadata:{[`${k}/revision`]:o},reportingController:Ro};await Bt(async()=>{let{status:a}=await Oe(
new URL(t),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(i));if(a>=300&&a!==429)throw new f(`notification-controller answered ${a}.`)},{retries:2}).catch(a=>{throw new f(
`${B(a)} If the event server requires mTLS, the gate has no certificate for it: alert on the metric flux_prune_guard_held, and take --events-addr off the gate.`)})}var vo=t=>` It could not be announce\
d: ${B(t)}`,je=class{#e;#o;#t;#n;constructor(e,o){this.#e=e,this.#o=o}async#r(e){let o=await mn(this.#e,e).then(()=>"",vo);return dn(this.#o,e).then(()=>o,vo)}async hold(e,o,n){if(T(e).held?.startsWith(
o)&&this.#t!==o)return"";let r=await this.#r({source:e,revision:o,message:n,reason:Ee});return this.#t=r?o:void 0,r}slip(e){let o=P(e),n=`Flux went from ${x(e)} to ${o} unjudged, while the gate's admi\
ssion policy was not in force. The gate goes on from there.`;return this.#r({source:e,revision:o,message:n,reason:"NotJudged"})}async unserved(e,o){let n=x(e),i=o&&this.#n!==n?await this.#r({source:e,
revision:n,message:o,reason:"PinNotServed"}):"";return this.#n=o&&!i?n:void 0,i}};var ln=30,qe=({verdict:t})=>t==="pass"||t==="declared",Te=({removals:t})=>t.filter(({counted:e})=>e).map(ne);async function xo(t,e){let o=t-1,{report:n}=await e.fromPin(o),r=qe(n)||e.isAllowed(o);if(r&&
n.counts.total===0)return{index:o,state:"following",report:n};let i=dt(o-1,-1,-1).filter(s=>s<3||s>=o-ln||e.isAllowed(s));for(let s of i){let a=await e.fromPin(s),p=n.verdict==="error"||pt(Te(a.report),
Te(n)).length===0;if(!(qe(a.report)&&p||!r&&e.isAllowed(s))||r&&!(a.protects&&Te(a.report).length<Te(n).length))continue;let c=r||qe(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:n}}
return r?{index:o,state:"following",report:n}:{index:-1,state:"held",report:n}}import{writeFileSync as wn}from"node:fs";import{join as On}from"node:path";import{sign as gn}from"node:crypto";var ko=ct(nn(),1),jo=ct(rn(),1);import{once as fn}from"node:events";import{createServer as un}from"node:net";import{pipeline as hn}from"node:stream";var $o={"http:":80,"https:":443,"socks5:":1080,"socks5h:":1080};async function Ke({source:t,secretAt:e}){if(!w(t).proxySecretRef)return;let o=await e("proxySecretRef"),n=URL.parse(o.address??"");if(!n?.
hostname||!$o[n.protocol])throw new f(`The proxy's Secret of ${m(t)} needs an address that is an http, https or socks5 URL.`);let[r="",i=""]=o.username===void 0?[n.username,n.password].map(decodeURIComponent):
[o.username,o.password];C([i,encodeURIComponent(i)]);let s=r&&`${encodeURIComponent(r)}:${encodeURIComponent(i)}@`,[a,p]=[n.hostname,Number(n.port||$o[n.protocol])],c=n.protocol.startsWith("socks");return{
address:`${c?"socks5h:":n.protocol}//${s}${a}:${p}`,socks:c?{type:5,host:a,port:p,userId:r,password:i}:void 0}}function Ge({address:t,socks:e}){return e?{agent:new jo.SocksProxyAgent(t)}:{proxy:t}}async function Eo(t,e){
let[o,n]=[e.hostname.replace(/^\[|\]$/g,""),Number(e.port||22)],r=un(s=>{s.on("error",()=>s.destroy()),ko.SocksClient.createConnection({command:"connect",proxy:t,destination:{host:o,port:n}}).then(({socket:a})=>hn(
s,a,s,()=>{}),()=>s.destroy())}).unref();ge().cleanups.add(()=>r.close()),await fn(r.listen(0,"127.0.0.1"),"listening");let{port:i}=r.address();return["HostName=127.0.0.1",`Port=${i}`,`HostKeyAlias=${n===
22?o:`[${o}]:${n}`}`]}var To=new Map;function yn(t,e){let o=Math.floor(Date.now()/1e3)-60,n=[{alg:"RS256",typ:"JWT"},{iss:t,iat:o,exp:o+300}].map(r=>Buffer.from(JSON.stringify(r)).toString("base64url")).join(".");return`${n}\
.${gn("sha256",Buffer.from(n),e).toString("base64url")}`}async function bn({source:t,seconds:e},o,n){let r=A=>{throw new f(`The GitHub App of ${m(t)} cannot log in: ${A}.`)},{githubAppID:i,githubAppInstallationID:s,
githubAppInstallationOwner:a=""}=o;if(!i||!s==!a)return r("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");let p=URL.parse((o.githubAppBaseURL||"https\
://api.github.com").replace(/\/?$/,"/"));if(!p||!/^https?:$/.test(p.protocol))return r("its githubAppBaseURL is not an http or https URL");let[,c]=Ce(()=>yn(i,o.githubAppPrivateKey??""));if(!c)return r(
"its githubAppPrivateKey is not a private key in PEM");let d=o["ca.crt"]??o.caFile,y={...n&&Ge(n),ca:d?[...Me(),d]:Me(),cert:o["tls.crt"],key:o["tls.key"],headers:{accept:"application/vnd.github+json",
authorization:`Bearer ${c}`}},l=async(A,...b)=>{let{status:G,body:ie}=await Oe(new URL(b[0]??"",p),{...y,method:A},e);return G>=300&&b.length>1?l(A,...b.slice(1)):(G>=300&&r(`${p.host} answered ${G}. \
Check the app's ID, key and installation`),Ce(()=>JSON.parse(ie.toString()))[1])},u=["orgs","users"].map(A=>`${A}/${encodeURIComponent(a)}/installation`),S=Number(s||R(await l("GET",...u),"id")),v=await l(
"POST",`app/installations/${S}/access_tokens`);return h(v,"token")?v:r(`${p.host} gave no token. Check its githubAppBaseURL`)}async function Ko(t,e,o){let n=D(e),r=To.get(m(t.source));if(r?.basis!==n||
!(Date.now()<r.until)){let i=await bn(t,e,o);r={basis:n,token:h(i,"token"),until:Date.parse(h(i,"expires_at"))-15*6e4},To.set(m(t.source),r)}return C([r.token]),{username:"x-access-token",password:r.token,
bearerToken:""}}function De(t,e=384){let o=On(z("login"),"file");return wn(o,`${t.trimEnd()}
`,{mode:e}),o}async function vn({source:t,seconds:e},o,{identity:n,known_hosts:r,password:i},s){if(!n||!r)throw new f(`The Secret of ${m(t)} lacks identity or known_hosts.`);if(s&&!s.socks)throw new f(
`${m(t)} has an SSH URL, so its proxy must be socks5.`);let a=De(n);if(i){let c={...Re,SSH_ASKPASS:De(`#!/bin/sh
printenv PASSWORD`,448),PASSWORD:i},{exitCode:d}=await ve("ssh-keygen",["-p","-N","","-f",a],{label:"ssh-keygen",seconds:e,env:c});if(d!==0)throw new f(`The Secret of ${m(t)} has an identity that its \
password does not open.`)}return{GIT_SSH_COMMAND:["ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${De(r)}`,`IdentityFile=${a}`,...s?.socks?
await Eo(s.socks,o):[]].map(c=>`-o ${Ot(c)}`)].join(" ")}}function Rn(t,e,o){let{bearerToken:n,username:r=decodeURIComponent(t.username),password:i=decodeURIComponent(t.password)}=e,s=Buffer.from(`${r}\
:${i}`).toString("base64");C([s]);let a=n?`Bearer ${n.trim()}`:(r||i)&&`Basic ${s}`,p={GIT_SSL_CAINFO:e["ca.crt"]??e.caFile,GIT_SSL_CERT:e["tls.crt"],GIT_SSL_KEY:e["tls.key"]},c={GIT_CONFIG_COUNT:"1",
GIT_CONFIG_KEY_0:`http.${t.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${a}`};return{...lt(pe(p,Boolean),d=>De(d)),...a?c:{},...o&&{http_proxy:o.address,https_proxy:o.address,no_proxy:"",
NO_PROXY:"",GIT_HTTP_PROXY_AUTHMETHOD:"basic"}}}async function Go(t,e){let[o,n]=[await t.secretAt("secretRef"),await Ke(t)],r=w(t.source).provider==="github";if(o.githubAppID&&!r)throw new f(`The Secr\
et of ${m(t.source)} is a GitHub App's, so the source needs provider: github.`);return e.protocol==="ssh:"?vn(t,e,o,n):Rn(e,r?{...o,...await Ko(t,o,n)}:o,n)}import{existsSync as Sn}from"node:fs";import{join as An}from"node:path";var F=class extends f{};async function Do(t,e,o){let n={group:"",kind:"Secret",namespace:e.namespace,name:h(w(e),o,"name")};if(!n.name)return{};let r=await t.read(n);if(!r)throw new f(`${m(n)}, which ${m(
e)} names, is not in the cluster.`);let i=Qt(r);return C(Object.entries(i).flatMap(([s,a])=>s==="username"?[]:a)),i}function Io(t){let e=w(t),o=h(e,"provider")||"generic",r=[[!["generic","github"].includes(
o),`the workload identity of provider: ${o}`],[e.serviceAccountName,"serviceAccountName"],[h(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);
if(r)throw new f(`${m(t)} has ${r[1]}, which the gate does not support. Give it a secretRef, or leave it ungated.`)}async function Ie(t){let e=new It(t,{GIT_DIR:t});return Sn(An(t,"HEAD"))||await e.text(
["init","--bare"]),{git:e,urls:[],shallow:!1}}async function No(t){let{source:e,directory:o,seconds:n}=t,r=J(e),i=URL.parse(h(r,"url"));if(!i||!["http:","https:","ssh:"].includes(i.protocol))throw new f(`The URL of ${m(e)} is not http, https or s\
sh.`);let s={...Re,GIT_ALLOW_PROTOCOL:"http:https:ssh",...await Go(t,i)};i.password="",i.username=i.protocol==="ssh:"?i.username||"git":"";let a=await Ie(o),p=async(l,...u)=>{let S=`git ${l[0]} of ${m(
e)}`,{exitCode:v,stdout:A,stderr:b}=await ve("git",["--git-dir=.",...l,"--",i.href,...u],{label:S,seconds:n,cwd:o,env:s});if(v!==0)throw new f(`${S} failed: ${ye(b,300)}`);return A},c=Ht(r),d=mt(async()=>{
let l=await Wt(c,u=>p(["ls-remote"],...u));if(!l)throw new f(`The repository of ${m(e)} has no ${Vt(c)}.`);return l}),y=async l=>(await Nt(a,[l]))[0]!==void 0;return{tip:async()=>(await d()).commit,async between(l,u){
let S=["fetch","--no-tags","--no-write-fetch-head"];if(await y(u)||await p(S,`+${(await d()).name}:refs/gate/tip`),await y(l)||await p(S,l).catch(Kt),!await y(u))throw new H(`The branch of ${m(e)} was\
 rewritten meanwhile, so it is left for the next pass.`);if(!await y(l))throw new F(`The pinned commit ${l} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update\
-ref","refs/gate/pin",l]);let v=c.type==="branch"?(await Gt(a,["--first-parent",u,`^${l}`])).reverse():[],A=v[0]?.parents[0]===l?v.map(({id:b})=>b):[u];return{repository:a,base:l,stops:A.map(b=>({revision:b,
commit:b}))}}}}var _o=({owners:t,releases:e})=>D([...t,...e].map(({body:o})=>[R(o,"metadata","generation"),R(o,"status","observedGeneration"),R(o,"status","lastAppliedRevision"),R(o,"status","inventory")])),ze=({body:t})=>h(
N(t,"status","conditions").find(e=>h(e,"type")==="Ready"),"status"),Uo=(t,e,o)=>$e(h(t.body,"status",e))===x(o),Pn=t=>ze(t)==="True"&&R(t.body,"status","observedGeneration")===R(t.body,"metadata","gen\
eration"),Je=({owners:t,releases:e},o)=>[...t.filter(n=>le(n)&&m(Rt(n))===m(o)&&!Uo(n,"lastAppliedRevision",o)),...e.filter(n=>ze(n)!==""&&!Pn(n))],Co=(t,e)=>Je(t,e).filter(o=>!he(o)&&!(ze(o)==="False"&&
(ut(o)||Uo(o,"lastAttemptedRevision",e))));async function Lo(t,e,o,n,r){let{repository:i,base:s,stops:a}=r,p=new _t(i),c=b=>a[b]?.commit??s,d=await p.tree(s),y=await no(d,{...d,files:new Map}),l=pe(y.policy.sources??{},b=>Ut(d).has(wt("",b)??"\
\0")),u={fluxVersion:n.fluxVersion,...y.policy,...t.limits,sources:{...l,[m(o)]:"."}},S=await ro(t,p,{...y,policy:u});async function v(b,G,ie){let g={workspace:S,live:ie,roots:n.roots,buildAll:t.buildAll},
O=Fe({errors:[`No Kustomization or HelmRelease reads ${m(o)}, so nothing can be checked. Release it.`]}),$=async E=>n.roots.length>0?He(g,b,E).catch(Ve):O,I={plan:()=>p.tree(G).then(E=>oo(E,void 0)).then(
()=>$(G),Ve),planBetween:(E,ae)=>He({...g,live:void 0},E,ae),async planAt(E,ae){let en=ce([E,await Dt(i,E,ae)??E]).filter(Z=>Z!==b),[at,tn]=await Promise.all([$(ae),Promise.all(en.map($))]),on=new Set(
tn.flatMap(({removals:Z})=>Z).map(ne));return{...at,removals:at.removals.filter(Z=>!on.has(ne(Z)))}}},Q=Fe(await I.plan(),{concerns:y.concerns,notes:jt(u,n.roots.map(({cluster:E})=>E))}),q=await so(Q,
u,I,io(i,{base:b,head:G,merged:G}));return{report:At(be(Q,u,q),ge().secrets),protects:Q.protections.length>0}}let A=new to(e,{unapplied:Je(n,o)});return{fromPin:b=>v(s,c(b),A),onItsOwn:async b=>(await v(
c(b-1),c(b))).report,isAllowed:b=>ke(o,a[b]?.revision??"")}}import{isDeepStrictEqual as $n}from"node:util";var Ye=t=>`string(oldObject.metadata.?annotations[?'${t}'].orValue(''))`,Fo=t=>`string(${t}.?status.?artifact.?revision.orValue(''))`,Mo=t=>({failurePolicy:"Fail",matchConstraints:{resourceRules:[{apiGroups:[
k],apiVersions:["*"],operations:["UPDATE"],resources:["gitrepositories/status"],resourceNames:t}]},matchConditions:[{name:"gated",expression:`${Ye(V)} != '' || oldObject.metadata.?managedFields.orValu\
e([]).exists(each, each.?manager.orValue('') == '${L}')`},{name:"pinned",expression:"oldObject.spec.?ref.?commit.hasValue()"}],variables:Object.entries({commit:"string(oldObject.spec.ref.commit)",pin:`\
variables.commit != '' ? variables.commit : ${Ye(V)}`,held:`variables.commit != '' ? '' : ${Ye(Ae)}`,revision:Fo("object")}).map(([e,o])=>({name:e,expression:o})),validations:[{expression:`variables.r\
evision in ['', ${Fo("oldObject")}] || variables.revision.endsWith(':' + variables.pin)`,message:"flux-prune-guard has not let this revision through yet."},{expression:"variables.held == '' || object.\
status.conditions == oldObject.status.conditions || object.status.conditions.all(each, each.message == variables.held)",messageExpression:"variables.held"}]});function Xe(t,e){let o={revision:"probe",
digest:"sha256:0",path:"",url:"",lastUpdateTime:"2000-01-01T00:00:00Z"};return t.patchStatus(e,{status:{artifact:o}},{fieldManager:L,dryRun:"All"}).then(()=>!1,n=>B(n).includes("denied request: flux-p\
rune-guard"))}var xn=300,Ze=({body:t})=>R(t,"metadata","generation"),se=t=>N(t.body,"status","conditions").find(e=>h(e,"type")==="Ready"&&R(e,"observedGeneration")===Ze(t)),Qe=t=>h(se(t),"status")==="False"&&["",h(
t.body,"status","lastHandledReconcileAt")].includes(j(t,Pe));function et(t,{pin:e,held:o},n){if(t.kind!=="GitRepository")return!1;let r=h(se(t),"status");if(!T(t).byAdmission&&!["True","False"].includes(
r))return!1;let i=e===P(t)&&r!==""&&N(w(t),"include").length===0;return e===n||o!==void 0&&i}async function Bo(t,e){let{held:o,byAdmission:n}=T(e);if(!o||!n||h(se(e),"message")===o)return;let[r,i]=[Ze(
e),new Date().toISOString()],a={observedGeneration:r,conditions:[{...{type:"Ready",status:"True",reason:Ee,message:o},observedGeneration:r,lastTransitionTime:i}]};await t.patchStatus(e,{status:a},{fieldManager:L})}
function Ho(t,e){let o=P(t)?Math.min(e,We(t)):e;if(!Qe(t)&&Date.now()-o<xn*1e3)return;let n=Qe(t)?`source-controller says: ${fe(ue(h(se(t),"message")),300)}`:"Check that source-controller runs.";return`${x(
t)} is approved, but Flux serves ${P(t)||"nothing"}. ${n}`}var Vo=t=>D(j(t,Pe),j(t,_),Ze(t),P(t),Qe(t),/[0-9a-f]{40}/.exec(h(se(t),"message"))?.[0]);var kn=30,jn="The gate's admission policy is not in force, so Flux clones the whole history at each interval. Apply what gate --manifests prints.",Ne=class{#e;#o;#t;constructor(e,o){this.#e=e,this.#o=
o}async secure(e){let o=T(e);if(!o.byAdmission)return e;let n=await Xe(this.#e,e);if(go(e))await this.#o.slip(e);else if(n)return e;return W(this.#e,e,{...o,pin:P(e)||o.pin,byAdmission:n})}async take(e){
let o=P(e),n=et(e,{pin:o},o);return this.secure(await W(this.#e,e,{pin:o,byAdmission:n}))}async move(e,{pin:o,held:n,stepping:r},i){let[s,a]=[T(e),P(e)===x(e)?void 0:this.#t],p=a&&a.given!==o&&Date.now()-
a.since>kn*1e3,c=!p&&et(e,{pin:o,held:n},i),d=c&&(s.byAdmission||await Xe(this.#e,e)),y={pin:o,held:n,stepping:r,byAdmission:d},l=$n(s,y)?e:await W(this.#e,e,y);return p&&(a.given=o),await Bo(this.#e,
l),c&&!d?jn:void 0}async compare(e,o){if(!wo(e))return o;let[n,r]=[T(e),P(e)];this.#t=r===n.pin||he(e)?void 0:this.#t??{since:Date.now()},o.state==="failing"&&n.byAdmission&&!r&&await W(this.#e,e,{...n,
byAdmission:!1});let i=this.#t&&Ho(e,this.#t.since),s=await this.#o.unserved(e,i);if(!i)return{...o,served:r};let a=o.state==="held"||o.state==="failing",p=`${a?`${o.message} `:""}${i}${s}`;return{...o,
state:a?o.state:"failing",message:p,served:r,unserved:!0}}};import{rootCertificates as En}from"node:tls";async function Wo(t,e,o,n){let r=await t.pull(o);if(!r)return;let i=await Yt(r.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,p=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${o}

${Object.values(r.annotations).join(`
`)}`)),Buffer.from(n?`from ${n}
deleteall
`:""),...[...i].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,d])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(d)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(p)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function qo(t){let{source:e,seconds:o,secretAt:n}=t,r=J(
e),[i]=Lt((await n("secretRef"))[".dockerconfigjson"]??"","the Secret"),s=await n("certSecretRef"),a=s["ca.crt"]??s.caFile,p={ca:a&&[...En,a],cert:s["tls.crt"],key:s["tls.key"]},c=await Ke(t),d=new Xt(
r,{seconds:o,tls:{...p,...c?Ge(c):{agent:!1}},login:async l=>Jt(l,M(i,"auths"))}),y=l=>{let u=l instanceof zt?"":" Check its ref and secretRef.";throw l instanceof qt?new f(`${m(e)} cannot be read: ${l.
message}.${u}`):l};return{tip:()=>d.resolve(M(r,"ref")).catch(y),async between(l,u){let S=await Ie(z("artifacts")),v=await Wo(d,S,l).catch(y);if(!v)throw new F(`The pinned artifact ${l} is no longer i\
n the registry, so there is nothing to compare with.`);let A=await Wo(d,S,u,v).catch(y);if(!A)throw new f(`${u} has no layer that ${m(e)} selects.`);return{repository:S,base:v,stops:[{revision:u,commit:A}]}}}}var zo=(t,e)=>m(Le(t,e,k));async function Jo(t,e){let[o,n,r,i,s,a,p]=await Promise.all([t.list(me,"Kustomization"),t.list(de,"HelmRelease"),t.list(te,"ResourceSet"),t.list(ee,"ArtifactGenerator"),t.list(
k,"GitRepository",e.namespace),t.list(k,"HelmChart",e.namespace),t.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=i.filter(g=>N(w(g),"sources").some(O=>zo(
g,O)===m(e))),d=s.filter(g=>e.kind==="GitRepository"&&Be(g,e)),y=a.filter(g=>[e,...d].some(O=>Be(g,O))),l=new Set([e,...d,...y].map(m)),u=g=>{let O=w(g),$=Le(g,O.sourceRef??O.chartRef??R(O,"chart","sp\
ec","sourceRef"),k);return l.has(m($))||$.kind==="ExternalArtifact"&&c.some(({namespace:I})=>I===$.namespace)},S=[...o,...n].filter(u),v=new Map([...o,...r].flatMap(g=>(w(g).kubeConfig?[]:eo(g)??[]).filter(
O=>gt(O)&&U(O)!==U(g)).map(O=>[U(O),g]))),A=g=>{let O=new Set([g]);for(let Q of O){let q=v.get(U(Q));q&&(ht(q)||u(q))&&O.add(q)}let $=[...O].findLast(u),I=O.has(v.get(U($)))&&v.get(U($))===g;return $!==
g&&!I},b=g=>{let O=new Set([g]);for(let I of O)O.add(v.get(U(I))??I);let $=[...O].findLast(le);return $?Mt(h(w($),"path")):m(g)},G=new Map([e,...c,...d,...y].map(g=>[vt("",g),g]));return{roots:S.filter(
g=>!A(g)).map(g=>({cluster:b(g),object:g,source:e,live:G})),owners:S,releases:n,fluxVersion:/^v(2\.\d+\.\d+)/.exec(p?yt(p,"app.kubernetes.io/version"):"")?.[1]}}async function tt(t,e){let n=(await t.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(r=>zo(r,{kind:"GitRepository",...M(w(r),"sourceRef")})===m(e)&&!R(w(r),"git","checkout","ref"));if(n)throw new f(`${m(n)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var ot=86400;function Tn(t){let e=Se(t);if(e>0&&e<=ot)return e;throw new f(`--interval takes a duration of up to a day, such as 30s or 1m, not "${t}".`)}function Yo(t){let{source:e=[],interval:o,once:n,
release:r,manifests:i,listen:s,eventsAddr:a}=t,p=s===void 0?void 0:URL.parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new f("Name the source to hold, such as --source GitRepositor\
y/flux-system/flux-system.");if([n,r,i].filter(Boolean).length>1)throw new f("Give only one of --once, --release and --manifests.");if(i&&s)throw new f("--manifests takes no --listen: the pod listens \
on 8080, where its probes look.");if(p===null||p&&!/:\d+$/.test(s??""))throw new f(`--listen takes [HOST]:PORT, not "${s}".`);if(a!==void 0&&!/^https?:$/.test(URL.parse(a)?.protocol??""))throw new f(`\
--events-addr takes an http URL, not "${a}".`);return{sources:ce(e).map(uo),seconds:o===void 0?void 0:Tn(o),release:r===!0,listen:p,eventsAddress:a}}var Xo=600,nt=60,Gn=1,_e=class{#e;#o;#t;#n;#r=z("upstream");#p;#s;#m=nt;#a;constructor(e,o,n,r){this.#e=e,this.#o=o,this.#t=n,this.#n=r,this.#p=new je(n,o.eventsAddress),this.#s=new Ne(n,this.#p)}pass(){
let e=o=>({source:m(this.#n),state:"failing",message:ye(B(o),2e3)});return St({},async()=>{if(this.#o.release)return this.#d().catch(e);let o=await this.#l().catch(e);return this.#c().then(n=>this.#s.
compare(n,o)).catch(n=>o.state==="failing"?o:e(n))})}get seconds(){return this.#o.seconds??this.#m}signals(){return this.#c().then(Vo,()=>{})}async wait(e,{state:o,pin:n,served:r}){let i=o==="followin\
g"&&r===n,s=Date.now()+1e3*(this.#o.seconds??Math.min(this.seconds,i?1/0:nt));do await Kn(Math.min(Gn*1e3,Math.max(0,s-Date.now())));while(Date.now()<s&&await this.signals()===e)}async#c(){let e=await this.#t.
read(this.#n);if(!e)throw new f(`${m(this.#n)} is not in the cluster.`);return e}async#d(){return await W(this.#t,await this.#c(),{}),{source:m(this.#n),state:"released",message:"The gate's pin and an\
notations are gone, so Flux follows the source again."}}async#l(){let e=await this.#c();this.#m=Math.min(Se(h(w(e),"interval"))||nt,ot),Oo(e),e=await this.#s.secure(e),Io(e);let o=e.kind==="GitReposit\
ory"?No:qo,n=u=>Do(this.#t,e,u),r=await o({source:e,directory:this.#r,seconds:this.#e.seconds,secretAt:n}),i=await r.tip();if(!x(e)){if(await tt(this.#t,e),!P(e))throw new f(`${m(e)} serves no revisio\
n yet, so there is none to pin.`);e=await this.#s.take(e)}let s=x(e);if(i===s){let u=P(e)===s?`The source is at ${s}.`:`Waiting for Flux to fetch ${s}.`;return this.#i(e,{pin:s},{state:"following",message:u,
tip:i})}await tt(this.#t,e);let a=await Jo(this.#t,e),p=T(e),d=Date.now()-Date.parse(p.stepping??"")<Xo*1e3?Co(a,e):[];if(d.length>0)return this.#i(e,p,{state:"stepping",message:`Waiting for ${oe(d.map(
m))} to apply ${s}.`,tip:i});let y=D(s,i,J(e),j(e,_),_o(a));if(this.#a?.key===y&&Date.now()<this.#a.until&&p.held)return this.#i(e,p,this.#a.result);let l=await this.#u(e,i,r,a);return this.#a=l.state===
"held"&&!l.unannounced?{key:y,until:Date.now()+Xo*1e3,result:l}:void 0,l}async#f(e,o,n,r){let i=x(e);try{let s=await n.between(i,o),a=await xo(s.stops.length,await Lo(this.#e,this.#t,e,r,s));return{...a,
pin:s.stops[a.index]?.revision??i}}catch(s){if(!(s instanceof F))throw s;let a=ke(e,o);return{state:a?"following":"held",pin:a?o:i,report:we(s.message)}}}async#u(e,o,n,r){let{state:i,pin:s,report:a}=await this.#f(
e,o,n,r),c=i==="following"&&re[a.verdict]>0?Et(a,`The annotation ${_} lets ${o} through.`):a;if(i!=="held"){let u=i==="stepping"?new Date().toISOString():void 0,S=`The pin moves to ${s}${u?", and goes\
 on once Flux has applied that":""}.`;return this.#i(e,{pin:s,stepping:u},{state:i,message:S,tip:o,report:c})}let d=So(e,o,c),y=await this.#p.hold(e,o,d),l=`${d}${y}`;return this.#i(e,{pin:s,held:d},{
state:i,message:l,tip:o,report:c,unannounced:!!y})}async#i(e,o,n){let r=await this.#s.move(e,o,n.tip);return{source:m(e),...n,pin:o.pin,warning:r}}};var Y="flux-prune-guard-gate",it="flux-system",st={"app.kubernetes.io/name":Y,...kt},rt="rbac.authorization.k8s.io",Dn=[...["kustomize","helm","source","notification","image"].map(t=>`${t}.toolkit.flu\
xcd.io`),ee,te,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(t=>`${t}.k8s.io`)],In="configmaps namespaces persistentvolumeclaims persistent\
volumes serviceaccounts services".split(" "),X=(t,e,o,n={})=>({apiVersion:t,kind:e,metadata:{name:Y,namespace:o,labels:st},...n}),K=(t,e,o,n)=>({apiGroups:t,resources:e,resourceNames:n,verbs:o});function Qo(t,e){
let o=t?"Role":"ClusterRole",n={roleRef:{apiGroup:rt,kind:o,name:Y},subjects:[{kind:"ServiceAccount",name:Y,namespace:it}]};return[X(`${rt}/v1`,o,t,{rules:e}),X(`${rt}/v1`,`${o}Binding`,t,n)]}function Nn(t){
let e=t.filter(({kind:r})=>r==="GitRepository").map(({name:r})=>r),[o,n]=["admissionregistration.k8s.io/v1","ValidatingAdmissionPolicy"];return e.length===0?[]:[X(o,n,void 0,{spec:Mo(e)}),X(o,`${n}Bin\
ding`,void 0,{spec:{policyName:Y,validationActions:["Deny"]}})]}function _n(t,e){let o=s=>({httpGet:{path:s,port:"http"}}),n={name:"gate",image:e,args:t,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"\
http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,
capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"/tmp"}]};return X("apps/v1","Deployment",it,{spec:{replicas:1,selector:{matchLabels:st},template:{metadata:{labels:st,annotations:{"pr\
ometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:Y,securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[n],
volumes:[{name:"tmp",emptyDir:{}}]}}}})}function Zo(t,e,o){let n=["gate",...t.map(i=>`--source=${m(i)}`),...e,"--listen=:8080"];return[X("v1","ServiceAccount",it),...Qo(void 0,[K(Dn,["*"],["get"]),K([
""],In,["get"]),K([me],["kustomizations"],["list"]),K([de],["helmreleases"],["list"]),K([te],["resourcesets"],["list"]),K([ee],["artifactgenerators"],["list"]),K(["image.toolkit.fluxcd.io"],["imageupd\
ateautomations"],["list"])]),...[...bt(t,({namespace:i})=>i)].flatMap(([i,s])=>Qo(i,[...s.map(({kind:a,name:p})=>K([k],a==="GitRepository"?["gitrepositories","gitrepositories/status"]:["ocirepositorie\
s"],["patch"],[p])),K([k],["gitrepositories","helmcharts"],["list"]),K([""],["secrets"],["get"]),K([""],["events"],["create"])])),...Nn(t),_n(n,o)].map(i=>`---
${Ft(i)}`).join("")}import{createServer as Un}from"node:http";var Ue=class{#e=new Map;#o=Date.now();record({source:e,state:o,unserved:n,tip:r,unannounced:i=!1}){let s=this.#e.get(e)??{held:0,failing:0,holds:0,succeeded:0,unannounced:0},a=+(o==="held"),p=s.holds+
Number(a&&(!s.held||s.tip!==r));this.#e.set(e,o==="failing"&&!r?{...s,failing:1}:{held:a,failing:n?1:0,holds:p,succeeded:Math.floor(Date.now()/1e3),unannounced:Number(i),tip:r}),this.#o=Date.now()}#t(){
return[["held","held","gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged or its pin is not served, so that nothing new arrives."],["unannounced","\
unannounced","gauge","1 while the Event or the alert of a hold cannot be sent."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seconds","\
gauge","When a pass last succeeded."]].flatMap(([o,n,r,i])=>[`# HELP flux_prune_guard_${n} ${i}
# TYPE flux_prune_guard_${n} ${r}
`,...[...this.#e].map(([s,a])=>`flux_prune_guard_${n}{source="${s}"} ${a[o]}
`)]).join("")}serve(e,o){let n=Un(({url:r},i)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#o<o()*1e3,"/readyz":this.#e.size>0}[r??""];i.writeHead(s===void 0?404:s?200:503,{"content-type":"text/p\
lain; version=0.0.4"}),i.end(r==="/metrics"?this.#t():"")});return new Promise((r,i)=>{n.on("error",s=>i(new f(`The gate cannot listen on ${e.host}: ${s.message}`))),n.listen(Number(e.port||80),e.hostname,
()=>r(n))})}};var Cn=30;function Ln({source:t,state:e,message:o,warning:n,report:r}){if(e==="failing"||e==="stepping"&&!r)return we(o);let i=r??be($t,{},{declarations:[]});return{...i,notes:[...i.notes,`${t}: ${o}${n?
` ${n}`:""}`]}}function Fn({state:t,message:e,...o}){let n={held:"warn",failing:"error"}[t]??(o.warning?"warn":"info");process.stdout.write(`${JSON.stringify({level:n,ts:new Date().toISOString(),msg:e,
state:t,...o})}
`)}async function Mn(t,e){let o=new Ue;return e.listen&&await o.serve(e.listen,()=>Math.max(...t.map(n=>n.seconds))*3+3600),Promise.race(t.map(async n=>{for(let r="";;){let i=await n.signals(),s=await n.
pass();o.record(s);let a=`${s.message}${s.warning}`;a!==r&&Fn(s),a!==r&&await co(),r=a,await n.wait(i,s)}}))}var fa=async(t,e)=>{let o=Yo(e);if(e.manifests){let c=[...e.interval?[`--interval=${e.interval}`]:
[],`--events-addr=${e.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...t.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],d=Zo(o.sources,c,e.image??`flux-prune\
-guard:${ao.version}`);return{exitCode:0,json:Ct(d,"the manifests"),text:()=>d}}let n=new Zt(t.context,Math.min(t.seconds,Cn)),r=o.sources.map(c=>new _e(t,o,n,c));if(!e.once&&!e.release)return Mn(r,o);
let i=await Promise.all(r.map(c=>c.pass())),s=i.map(Ln).sort((c,d)=>re[d.verdict]-re[c.verdict]),a={...s[0],notes:s.flatMap(({notes:c})=>c)},p=i.every(({state:c})=>c==="released");return{...Tt(a),text:c=>p?
`${a.notes.join(`
`)}
`:s.map(d=>xt(d,c)).join(`
`)}};export{fa as run};
