import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as to}from"./chunk-SYWVZ7BI.js";import"./chunk-B7FCGA4R.js";import{a as Tt}from"./chunk-W2PIZB6V.js";import{a as ao}from"./chunk-ESRTQOHN.js";import{a as xt,c as co}from"./chunk-QPWJ63PG.js";
import"./chunk-NV6DK4ET.js";import{a as Ae}from"./chunk-PL4OEORV.js";import{b as Ve}from"./chunk-NN22IKMU.js";import{c as Qt,g as Se}from"./chunk-PF4PSXQ6.js";import"./chunk-T6BSKFU7.js";
import"./chunk-YNZYRIDE.js";import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import{f as Pt}from"./chunk-GS6NBR7I.js";import"./chunk-HU2OUNWH.js";import{a as sn,b as an,
c as H,d as Zt}from"./chunk-2SAMPNSW.js";import{c as eo}from"./chunk-IDKFZKZ4.js";import"./chunk-WJAVZJMX.js";import{$ as j,Aa as ue,Ad as Mt,B as Fe,Ba as he,Be as qt,Ca as ne,D as R,
Dd as Bt,E as h,Ea as Ot,Ec as Gt,Ee as zt,F as N,Fe as Jt,G as M,Gd as He,Ge as Yt,Hc as Dt,I as ft,Id as ve,Ie as Xt,K as de,Kc as z,L as le,M as k,Mb as $t,N as te,Nb as Be,O as oe,P as C,Qd as Re,
R as m,Ra as vt,Rc as It,S as fe,T as ut,U as ht,Wa as ge,We as oo,Xc as _t,Xe as no,Ya as Rt,Ye as ro,Z as gt,Ze as We,_ as w,_e as qe,aa as yt,ac as kt,af as so,d as pt,ea as Me,ed as Nt,fa as bt,fc as jt,
ff as io,ia as wt,jb as ye,k as pe,lb as St,lc as re,mb as U,mc as se,md as Ct,nb as be,oc as we,p as mt,pc as Oe,qb as At,qc as Et,r as dt,rb as B,rd as Ut,sd as Lt,se as Ht,td as Ft,te as Vt,u as lt,
uc as f,ue as Wt,v as me,xc as Kt,ya as D}from"./chunk-AIPVOPQB.js";import{d as ct}from"./chunk-JPPC3ULB.js";import{setTimeout as Dn}from"node:timers/promises";import{isDeepStrictEqual as cn}from"node:util";var L="prune-guard",_="flux-prune-guard/allow",Pe="flux-prune-guard/held",V="flux-prune-guard/pin",lo="flux-prune-guard/previous",fo="flux-prune-guard/stepping",xe="reconcile.fluxcd.io/requestedAt",uo={
GitRepository:"commit",OCIRepository:"digest"},pn=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;function ho(t){let[,e="",o="",n=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(t)??[];if(Object.
hasOwn(uo,e))return{group:k,kind:e,namespace:o,name:n};throw new f(`--source takes GitRepository/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${t}".`)}var $e=({kind:t})=>uo[t]??"",go=t=>R(w(t),
"ref","commit")==="",x=t=>go(t)?j(t,V):h(w(t),"ref",$e(t)),ke=t=>pn.exec(t.trim())?.[1]??"",P=t=>ke(h(t.body,"status","artifact","revision")),yo=t=>!["",x(t),j(t,lo)].includes(P(t));function je(t,e){let o=ke(
j(t,_)).replace("sha256:","");return o!==""&&e.replace("sha256:","").startsWith(o)}var J=t=>({...w(t),ref:ft(M(w(t),"ref"),[$e(t)])}),bo=({body:t})=>N(t,"metadata","managedFields"),po=(t,...e)=>bo(t).
filter(o=>R(o,"fieldsV1",...e.map(n=>`f:${n}`))).map(o=>h(o,"manager")),mo=t=>t.filter(e=>e!==L),wo=t=>Date.parse(h(bo(t).find(e=>h(e,"manager")===L&&!R(e,"subresource")),"time"));function Oo(t){let e=mo(
po(t,"metadata","annotations",V));if(e.length>0)return`the annotation ${V} set by ${ne(e)}`;let o=$e(t),n=po(t,"spec","ref",o),r=mo(n);return r.length>0?`spec.ref.${o} set by ${ne(r)}`:x(t)&&n.length===
0?`spec.ref.${o} set by someone else`:void 0}var vo=t=>x(t)!==""&&!Oo(t);function Ro(t){let e=Oo(t);if(e)throw new f(`${m(t)} has ${e}, so the gate cannot hold it. Take that out, or leave this source \
ungated.`)}var T=t=>({pin:x(t)||void 0,held:j(t,Pe)||void 0,stepping:j(t,fo)||void 0,byAdmission:go(t)}),mn=5;async function W(t,e,{pin:o,held:n,stepping:r,byAdmission:i}){let s=a=>[h(a.body,"metadata",
"uid"),w(a),j(a,_),x(a),o===P(e)&&P(a)];for(let a=1;;a++){let p=await t.read(e);if(!p||!cn(s(p),s(e)))throw new H(`${m(e)} changed meanwhile, so it is left for the next pass.`);let{name:c,namespace:d,
kind:y,body:l}=p,u=i?{[V]:o,[lo]:P(p),[xe]:new Date().toISOString()}:void 0,S=n||r||u?{[Pe]:n,[fo]:r,...u}:void 0,v={name:c,namespace:d,annotations:S,resourceVersion:h(l,"metadata","resourceVersion")};
try{return await t.apply({apiVersion:l.apiVersion,kind:y,metadata:v,spec:o&&{ref:{[$e(p)]:i?"":o}}},L)}catch(A){if(!(A instanceof H)||a===mn)throw A}}}var Ao="flux-prune-guard",Te="RemovalHeld",dn={[Te]:"held",PinNotServed:"unserved",NotJudged:"unjudged"};function Po(t,e,o){let n=o.errors[0]??o.findings.find(({level:i,declared:s})=>i==="block"&&!s)?.
message,r=`kubectl -n ${t.namespace} annotate --overwrite ${t.kind.toLowerCase()}/${t.name} ${_}=${e}`;return`${e} is held. ${ue(he(`${Pt(o)}. ${n}`),600)} To let it through: ${r}`}var xo=({kind:t,namespace:e,
name:o,body:n})=>({apiVersion:n.apiVersion,kind:t,namespace:e,name:o,uid:R(n,"metadata","uid")}),$o=()=>new Date().toISOString().replace(/\.\d+/,"");async function ln(t,{source:e,revision:o,message:n,
reason:r}){let{namespace:i,name:s}=e,[a,p]=[xo(e),$o()],c={name:`${s.slice(0,200)}.${dn[r]}-${D(a.uid,o).slice(0,16)}`,namespace:i};try{let d={firstTimestamp:p,lastTimestamp:p,count:1};await t.create(
{apiVersion:"v1",kind:"Event",metadata:c,involvedObject:a,type:"Warning",reason:r,message:n,source:{component:Ao},...d})}catch(d){if(!(d instanceof H))throw d}}async function fn(t,{source:e,revision:o,
message:n,reason:r}){if(!t)return;let i={involvedObject:xo(e),severity:"error",timestamp:$o(),message:n,reason:r,metadata:{[`${k}/revision`]:o},reportingController:Ao};await Bt(async()=>{let{status:a}=await ve(
new URL(t),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(i));if(a>=300&&a!==429)throw new f(`notification-controller answered ${a}.`)},{retries:2}).catch(a=>{throw new f(
`${B(a)} If the event server requires mTLS, the gate has no certificate for it: alert on the metric flux_prune_guard_held, and take --events-addr off the gate.`)})}var So=t=>` It could not be announce\
d: ${B(t)}`,Ee=class{#e;#o;#t;#n;constructor(e,o){this.#e=e,this.#o=o}async#r(e){let o=await ln(this.#e,e).then(()=>"",So);return fn(this.#o,e).then(()=>o,So)}async hold(e,o,n){if(T(e).held?.startsWith(
o)&&this.#t!==o)return"";let r=await this.#r({source:e,revision:o,message:n,reason:Te});return this.#t=r?o:void 0,r}slip(e){let o=P(e),n=`Flux went from ${x(e)} to ${o} unjudged, while the gate's admi\
ssion policy was not in force. The gate goes on from there.`;return this.#r({source:e,revision:o,message:n,reason:"NotJudged"})}async unserved(e,o){let n=x(e),i=o&&this.#n!==n?await this.#r({source:e,
revision:n,message:o,reason:"PinNotServed"}):"";return this.#n=o&&!i?n:void 0,i}};var un=30,ze=({verdict:t})=>t==="pass"||t==="declared",Ke=({removals:t})=>t.filter(({counted:e})=>e).map(re);async function ko(t,e){let o=t-1,{report:n}=await e.fromPin(o),r=ze(n)||e.isAllowed(o);if(r&&
n.counts.total===0)return{index:o,state:"following",report:n};let i=dt(o-1,-1,-1).filter(s=>s<3||s>=o-un||e.isAllowed(s));for(let s of i){let a=await e.fromPin(s),p=n.verdict==="error"||pt(Ke(a.report),
Ke(n)).length===0;if(!(ze(a.report)&&p||!r&&e.isAllowed(s))||r&&!(a.protects&&Ke(a.report).length<Ke(n).length))continue;let c=r||ze(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:n}}
return r?{index:o,state:"following",report:n}:{index:-1,state:"held",report:n}}import{writeFileSync as vn}from"node:fs";import{join as Rn}from"node:path";import{sign as bn}from"node:crypto";var Eo=ct(sn(),1),To=ct(an(),1);import{once as hn}from"node:events";import{createServer as gn}from"node:net";import{pipeline as yn}from"node:stream";var jo={"http:":80,"https:":443,"socks5:":1080,"socks5h:":1080};async function Ge({source:t,secretAt:e}){if(!w(t).proxySecretRef)return;let o=await e("proxySecretRef"),n=URL.parse(o.address??"");if(!n?.
hostname||!jo[n.protocol])throw new f(`The proxy's Secret of ${m(t)} needs an address that is an http, https or socks5 URL.`);let[r="",i=""]=o.username===void 0?[n.username,n.password].map(decodeURIComponent):
[o.username,o.password];U([i,encodeURIComponent(i)]);let s=r&&`${encodeURIComponent(r)}:${encodeURIComponent(i)}@`,[a,p]=[n.hostname,Number(n.port||jo[n.protocol])],c=n.protocol.startsWith("socks");return{
address:`${c?"socks5h:":n.protocol}//${s}${a}:${p}`,socks:c?{type:5,host:a,port:p,userId:r,password:i}:void 0}}function De({address:t,socks:e}){return e?{agent:new To.SocksProxyAgent(t)}:{proxy:t}}async function Ko(t,e){
let[o,n]=[e.hostname.replace(/^\[|\]$/g,""),Number(e.port||22)],r=gn(s=>{s.on("error",()=>s.destroy()),Eo.SocksClient.createConnection({command:"connect",proxy:t,destination:{host:o,port:n}}).then(({socket:a})=>yn(
s,a,s,()=>{}),()=>s.destroy())}).unref();ye().cleanups.add(()=>r.close()),await hn(r.listen(0,"127.0.0.1"),"listening");let{port:i}=r.address();return["HostName=127.0.0.1",`Port=${i}`,`HostKeyAlias=${n===
22?o:`[${o}]:${n}`}`]}var Go=new Map;function wn(t,e){let o=Math.floor(Date.now()/1e3)-60,n=[{alg:"RS256",typ:"JWT"},{iss:t,iat:o,exp:o+300}].map(r=>Buffer.from(JSON.stringify(r)).toString("base64url")).join(".");return`${n}\
.${bn("sha256",Buffer.from(n),e).toString("base64url")}`}async function On({source:t,seconds:e},o,n){let r=A=>{throw new f(`The GitHub App of ${m(t)} cannot log in: ${A}.`)},{githubAppID:i,githubAppInstallationID:s,
githubAppInstallationOwner:a=""}=o;if(!i||!s==!a)return r("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");let p=URL.parse((o.githubAppBaseURL||"https\
://api.github.com").replace(/\/?$/,"/"));if(!p||!/^https?:$/.test(p.protocol))return r("its githubAppBaseURL is not an http or https URL");let[,c]=Fe(()=>wn(i,o.githubAppPrivateKey??""));if(!c)return r(
"its githubAppPrivateKey is not a private key in PEM");let d=o["ca.crt"]??o.caFile,y={...n&&De(n),ca:d?[...He(),d]:He(),cert:o["tls.crt"],key:o["tls.key"],headers:{accept:"application/vnd.github+json",
authorization:`Bearer ${c}`}},l=async(A,...b)=>{let{status:G,body:ae}=await ve(new URL(b[0]??"",p),{...y,method:A},e);return G>=300&&b.length>1?l(A,...b.slice(1)):(G>=300&&r(`${p.host} answered ${G}. \
Check the app's ID, key and installation`),Fe(()=>JSON.parse(ae.toString()))[1])},u=["orgs","users"].map(A=>`${A}/${encodeURIComponent(a)}/installation`),S=Number(s||R(await l("GET",...u),"id")),v=await l(
"POST",`app/installations/${S}/access_tokens`);return h(v,"token")?v:r(`${p.host} gave no token. Check its githubAppBaseURL`)}async function Do(t,e,o){let n=D(e),r=Go.get(m(t.source));if(r?.basis!==n||
!(Date.now()<r.until)){let i=await On(t,e,o);r={basis:n,token:h(i,"token"),until:Date.parse(h(i,"expires_at"))-15*6e4},Go.set(m(t.source),r)}return U([r.token]),{username:"x-access-token",password:r.token,
bearerToken:""}}function Ie(t,e=384){let o=Rn(z("login"),"file");return vn(o,`${t.trimEnd()}
`,{mode:e}),o}async function Sn({source:t,seconds:e},o,{identity:n,known_hosts:r,password:i},s){if(!n||!r)throw new f(`The Secret of ${m(t)} lacks identity or known_hosts.`);if(s&&!s.socks)throw new f(
`${m(t)} has an SSH URL, so its proxy must be socks5.`);let a=Ie(n);if(i){let c={...Se,SSH_ASKPASS:Ie(`#!/bin/sh
printenv PASSWORD`,448),PASSWORD:i},{exitCode:d}=await Re("ssh-keygen",["-p","-N","","-f",a],{label:"ssh-keygen",seconds:e,env:c});if(d!==0)throw new f(`The Secret of ${m(t)} has an identity that its \
password does not open.`)}return{GIT_SSH_COMMAND:["ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${Ie(r)}`,`IdentityFile=${a}`,...s?.socks?
await Ko(s.socks,o):[]].map(c=>`-o ${Ot(c)}`)].join(" ")}}function An(t,e,o){let{bearerToken:n,username:r=decodeURIComponent(t.username),password:i=decodeURIComponent(t.password)}=e,s=Buffer.from(`${r}\
:${i}`).toString("base64");U([s]);let a=n?`Bearer ${n.trim()}`:(r||i)&&`Basic ${s}`,p={GIT_SSL_CAINFO:e["ca.crt"]??e.caFile,GIT_SSL_CERT:e["tls.crt"],GIT_SSL_KEY:e["tls.key"]},c={GIT_CONFIG_COUNT:"1",
GIT_CONFIG_KEY_0:`http.${t.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${a}`};return{...lt(me(p,Boolean),d=>Ie(d)),...a?c:{},...o&&{http_proxy:o.address,https_proxy:o.address,no_proxy:"",
NO_PROXY:"",GIT_HTTP_PROXY_AUTHMETHOD:"basic"}}}async function Io(t,e){let[o,n]=[await t.secretAt("secretRef"),await Ge(t)],r=w(t.source).provider==="github";if(o.githubAppID&&!r)throw new f(`The Secr\
et of ${m(t.source)} is a GitHub App's, so the source needs provider: github.`);return e.protocol==="ssh:"?Sn(t,e,o,n):An(e,r?{...o,...await Do(t,o,n)}:o,n)}import{existsSync as Pn}from"node:fs";import{join as xn}from"node:path";var F=class extends f{};async function _o(t,e,o){let n={group:"",kind:"Secret",namespace:e.namespace,name:h(w(e),o,"name")};if(!n.name)return{};let r=await t.read(n);if(!r)throw new f(`${m(n)}, which ${m(
e)} names, is not in the cluster.`);let i=Qt(r);return U(Object.entries(i).flatMap(([s,a])=>s==="username"?[]:a)),i}function No(t){let e=w(t),o=h(e,"provider")||"generic",r=[[!["generic","github"].includes(
o),`the workload identity of provider: ${o}`],[e.serviceAccountName,"serviceAccountName"],[h(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);
if(r)throw new f(`${m(t)} has ${r[1]}, which the gate does not support. Give it a secretRef, or leave it ungated.`)}async function _e(t){let e=new It(t,{GIT_DIR:t});return Pn(xn(t,"HEAD"))||await e.text(
["init","--bare"]),{git:e,urls:[],shallow:!1}}async function Co(t){let{source:e,directory:o,seconds:n}=t,r=J(e),i=URL.parse(h(r,"url"));if(!i||!["http:","https:","ssh:"].includes(i.protocol))throw new f(`The URL of ${m(e)} is not http, https or s\
sh.`);let s={...Se,GIT_ALLOW_PROTOCOL:"http:https:ssh",...await Io(t,i)};i.password="",i.username=i.protocol==="ssh:"?i.username||"git":"";let a=await _e(o),p=async(l,...u)=>{let S=`git ${l[0]} of ${m(
e)}`,{exitCode:v,stdout:A,stderr:b}=await Re("git",["--git-dir=.",...l,"--",i.href,...u],{label:S,seconds:n,cwd:o,env:s});if(v!==0)throw new f(`${S} failed: ${be(b,300)}`);return A},c=Ht(r),d=mt(async()=>{
let l=await Wt(c,u=>p(["ls-remote"],...u));if(!l)throw new f(`The repository of ${m(e)} has no ${Vt(c)}.`);return l}),y=async l=>(await _t(a,[l]))[0]!==void 0;return{tip:async()=>(await d()).commit,async between(l,u){
let S=["fetch","--no-tags","--no-write-fetch-head"];if(await y(u)||await p(S,`+${(await d()).name}:refs/gate/tip`),await y(l)||await p(S,l).catch(Kt),!await y(u))throw new H(`The branch of ${m(e)} was\
 rewritten meanwhile, so it is left for the next pass.`);if(!await y(l))throw new F(`The pinned commit ${l} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update\
-ref","refs/gate/pin",l]);let v=c.type==="branch"?(await Gt(a,["--first-parent",u,`^${l}`])).reverse():[],A=v[0]?.parents[0]===l?v.map(({id:b})=>b):[u];return{repository:a,base:l,stops:A.map(b=>({revision:b,
commit:b}))}}}}var Y=({body:t})=>R(t,"metadata","generation"),Ne=({body:t})=>N(t,"status","conditions").find(e=>h(e,"type")==="Ready");var Uo=({owners:t,releases:e})=>D([...t,...e].map(({body:o})=>[R(o,"metadata","generation"),R(o,"status","observedGeneration"),R(o,"status","lastAppliedRevision"),R(o,"status","inventory")])),Je=t=>h(
Ne(t),"status"),Lo=(t,e,o)=>ke(h(t.body,"status",e))===x(o),$n=t=>Je(t)==="True"&&R(t.body,"status","observedGeneration")===Y(t),Ye=({owners:t,releases:e},o)=>[...t.filter(n=>fe(n)&&m(Rt(n))===m(o)&&!Lo(
n,"lastAppliedRevision",o)),...e.filter(n=>Je(n)!==""&&!$n(n))],Fo=(t,e)=>Ye(t,e).filter(o=>!ge(o)&&!(Je(o)==="False"&&(ut(o)||Lo(o,"lastAttemptedRevision",e))));async function Mo(t,e,o,n,r){let{repository:i,base:s,stops:a}=r,p=new Nt(i),c=b=>a[b]?.commit??s,d=await p.tree(s),y=await no(d,{...d,files:new Map}),l=me(y.policy.sources??{},b=>Ct(d).has(wt("",b)??"\
\0")),u={fluxVersion:n.fluxVersion,...y.policy,...t.limits,sources:{...l,[m(o)]:"."}},S=await ro(t,p,{...y,policy:u});async function v(b,G,ae){let g={workspace:S,live:ae,roots:n.roots,buildAll:t.buildAll},
O=Be({errors:[`No Kustomization or HelmRelease reads ${m(o)}, so nothing can be checked. Release it.`]}),$=async E=>n.roots.length>0?We(g,b,E).catch(qe):O,I={plan:()=>p.tree(G).then(E=>oo(E,void 0)).then(
()=>$(G),qe),planBetween:(E,ce)=>We({...g,live:void 0},E,ce),async planAt(E,ce){let on=pe([E,await Dt(i,E,ce)??E]).filter(ee=>ee!==b),[at,nn]=await Promise.all([$(ce),Promise.all(on.map($))]),rn=new Set(
nn.flatMap(({removals:ee})=>ee).map(re));return{...at,removals:at.removals.filter(ee=>!rn.has(re(ee)))}}},Z=Be(await I.plan(),{concerns:y.concerns,notes:jt(u,n.roots.map(({cluster:E})=>E))}),q=await so(
Z,u,I,io(i,{base:b,head:G,merged:G}));return{report:At(we(Z,u,q),ye().secrets),protects:Z.protections.length>0}}let A=new to(e,{unapplied:Ye(n,o)});return{fromPin:b=>v(s,c(b),A),onItsOwn:async b=>(await v(
c(b-1),c(b))).report,isAllowed:b=>je(o,a[b]?.revision??"")}}import{isDeepStrictEqual as jn}from"node:util";var Xe=t=>`string(oldObject.metadata.?annotations[?'${t}'].orValue(''))`,Bo=t=>`string(${t}.?status.?artifact.?revision.orValue(''))`,Ho=t=>({failurePolicy:"Fail",matchConstraints:{resourceRules:[{apiGroups:[
k],apiVersions:["*"],operations:["UPDATE"],resources:["gitrepositories/status"],resourceNames:t}]},matchConditions:[{name:"gated",expression:`${Xe(V)} != '' || oldObject.metadata.?managedFields.orValu\
e([]).exists(each, each.?manager.orValue('') == '${L}')`},{name:"pinned",expression:"oldObject.spec.?ref.?commit.hasValue()"}],variables:Object.entries({commit:"string(oldObject.spec.ref.commit)",pin:`\
variables.commit != '' ? variables.commit : ${Xe(V)}`,held:`variables.commit != '' ? '' : ${Xe(Pe)}`,revision:Bo("object")}).map(([e,o])=>({name:e,expression:o})),validations:[{expression:`variables.r\
evision in ['', ${Bo("oldObject")}] || variables.revision.endsWith(':' + variables.pin)`,message:"flux-prune-guard has not let this revision through yet."},{expression:"variables.held == '' || object.\
status.conditions == oldObject.status.conditions || object.status.conditions.all(each, each.message == variables.held)",messageExpression:"variables.held"}]});function Qe(t,e){let o={revision:"probe",
digest:"sha256:0",path:"",url:"",lastUpdateTime:"2000-01-01T00:00:00Z"};return t.patchStatus(e,{status:{artifact:o}},{fieldManager:L,dryRun:"All"}).then(()=>!1,n=>B(n).includes("denied request: flux-p\
rune-guard"))}var kn=300;function ie(t){let e=Ne(t);return R(e,"observedGeneration")===Y(t)?e:void 0}var Ze=t=>h(ie(t),"status")==="False"&&["",h(t.body,"status","lastHandledReconcileAt")].includes(j(t,xe));function et(t,{
pin:e,held:o},n){if(t.kind!=="GitRepository")return!1;let r=h(ie(t),"status");if(!T(t).byAdmission&&!["True","False"].includes(r))return!1;let i=e===P(t)&&r!==""&&N(w(t),"include").length===0;return e===
n||o!==void 0&&i}async function Vo(t,e){let{held:o,byAdmission:n}=T(e);if(!o||!n||h(ie(e),"message")===o)return;let[r,i]=[Y(e),new Date().toISOString()],a={observedGeneration:r,conditions:[{...{type:"\
Ready",status:"True",reason:Te,message:o},observedGeneration:r,lastTransitionTime:i}]};await t.patchStatus(e,{status:a},{fieldManager:L})}function Wo(t,e){let o=P(t)?Math.min(e,wo(t)):e;if(!Ze(t)&&Date.
now()-o<kn*1e3)return;let n=Ze(t)?`source-controller says: ${ue(he(h(ie(t),"message")),300)}`:"Check that source-controller runs.";return`${x(t)} is approved, but Flux serves ${P(t)||"nothing"}. ${n}`}
var qo=t=>D(j(t,xe),j(t,_),Y(t),P(t),Ze(t),/[0-9a-f]{40}/.exec(h(ie(t),"message"))?.[0]);var En=30,Tn="The gate's admission policy is not in force, so Flux clones the whole history at each interval. Apply what gate --manifests prints.",Ce=class{#e;#o;#t;constructor(e,o){this.#e=e,this.#o=
o}async secure(e){let o=T(e);if(!o.byAdmission)return e;let n=await Qe(this.#e,e);if(yo(e))await this.#o.slip(e);else if(n)return e;return W(this.#e,e,{...o,pin:P(e)||o.pin,byAdmission:n})}async take(e){
let o=P(e),n=et(e,{pin:o},o);return this.secure(await W(this.#e,e,{pin:o,byAdmission:n}))}async move(e,{pin:o,held:n,stepping:r},i){let[s,a]=[T(e),P(e)===x(e)?void 0:this.#t],p=a&&a.given!==o&&Date.now()-
a.since>En*1e3,c=!p&&et(e,{pin:o,held:n},i),d=c&&(s.byAdmission||await Qe(this.#e,e)),y={pin:o,held:n,stepping:r,byAdmission:d},l=jn(s,y)?e:await W(this.#e,e,y);return p&&(a.given=o),await Vo(this.#e,
l),c&&!d?Tn:void 0}async compare(e,o){if(!vo(e))return o;let[n,r]=[T(e),P(e)];this.#t=r===n.pin||ge(e)?void 0:this.#t??{since:Date.now()},o.state==="failing"&&n.byAdmission&&!r&&await W(this.#e,e,{...n,
byAdmission:!1});let i=this.#t&&Wo(e,this.#t.since),s=await this.#o.unserved(e,i);if(!i)return{...o,served:r};let a=o.state==="held"||o.state==="failing",p=`${a?`${o.message} `:""}${i}${s}`;return{...o,
state:a?o.state:"failing",message:p,served:r,unserved:!0}}};import{rootCertificates as Kn}from"node:tls";async function zo(t,e,o,n){let r=await t.pull(o);if(!r)return;let i=await Yt(r.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,p=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${o}

${Object.values(r.annotations).join(`
`)}`)),Buffer.from(n?`from ${n}
deleteall
`:""),...[...i].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,d])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(d)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(p)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function Jo(t){let{source:e,seconds:o,secretAt:n}=t,r=J(
e),[i]=Lt((await n("secretRef"))[".dockerconfigjson"]??"","the Secret"),s=await n("certSecretRef"),a=s["ca.crt"]??s.caFile,p={ca:a&&[...Kn,a],cert:s["tls.crt"],key:s["tls.key"]},c=await Ge(t),d=new Xt(
r,{seconds:o,tls:{...p,...c?De(c):{agent:!1}},login:async l=>Jt(l,M(i,"auths"))}),y=l=>{let u=l instanceof zt?"":" Check its ref and secretRef.";throw l instanceof qt?new f(`${m(e)} cannot be read: ${l.
message}.${u}`):l};return{tip:()=>d.resolve(M(r,"ref")).catch(y),async between(l,u){let S=await _e(z("artifacts")),v=await zo(d,S,l).catch(y);if(!v)throw new F(`The pinned artifact ${l} is no longer i\
n the registry, so there is nothing to compare with.`);let A=await zo(d,S,u,v).catch(y);if(!A)throw new f(`${u} has no layer that ${m(e)} selects.`);return{repository:S,base:v,stops:[{revision:u,commit:A}]}}}}var Yo=(t,e)=>m(Me(t,e,k));async function Xo(t,e){let[o,n,r,i,s,a,p]=await Promise.all([t.list(de,"Kustomization"),t.list(le,"HelmRelease"),t.list(oe,"ResourceSet"),t.list(te,"ArtifactGenerator"),t.list(
k,"GitRepository",e.namespace),t.list(k,"HelmChart",e.namespace),t.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=i.filter(g=>N(w(g),"sources").some(O=>Yo(
g,O)===m(e))),d=s.filter(g=>e.kind==="GitRepository"&&Ve(g,e)),y=a.filter(g=>[e,...d].some(O=>Ve(g,O))),l=new Set([e,...d,...y].map(m)),u=g=>{let O=w(g),$=Me(g,O.sourceRef??O.chartRef??R(O,"chart","sp\
ec","sourceRef"),k);return l.has(m($))||$.kind==="ExternalArtifact"&&c.some(({namespace:I})=>I===$.namespace)},S=[...o,...n].filter(u),v=new Map([...o,...r].flatMap(g=>(w(g).kubeConfig?[]:eo(g)??[]).filter(
O=>gt(O)&&C(O)!==C(g)).map(O=>[C(O),g]))),A=g=>{let O=new Set([g]);for(let Z of O){let q=v.get(C(Z));q&&(ht(q)||u(q))&&O.add(q)}let $=[...O].findLast(u),I=O.has(v.get(C($)))&&v.get(C($))===g;return $!==
g&&!I},b=g=>{let O=new Set([g]);for(let I of O)O.add(v.get(C(I))??I);let $=[...O].findLast(fe);return $?Mt(h(w($),"path")):m(g)},G=new Map([e,...c,...d,...y].map(g=>[vt("",g),g]));return{roots:S.filter(
g=>!A(g)).map(g=>({cluster:b(g),object:g,source:e,live:G})),owners:S,releases:n,fluxVersion:/^v(2\.\d+\.\d+)/.exec(p?yt(p,"app.kubernetes.io/version"):"")?.[1]}}async function tt(t,e){let n=(await t.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(r=>Yo(r,{kind:"GitRepository",...M(w(r),"sourceRef")})===m(e)&&!R(w(r),"git","checkout","ref"));if(n)throw new f(`${m(n)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var ot=86400;function Gn(t){let e=Ae(t);if(e>0&&e<=ot)return e;throw new f(`--interval takes a duration of up to a day, such as 30s or 1m, not "${t}".`)}function Qo(t){let{source:e=[],interval:o,once:n,
release:r,manifests:i,listen:s,eventsAddr:a}=t,p=s===void 0?void 0:URL.parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new f("Name the source to hold, such as --source GitRepositor\
y/flux-system/flux-system.");if([n,r,i].filter(Boolean).length>1)throw new f("Give only one of --once, --release and --manifests.");if(i&&s)throw new f("--manifests takes no --listen: the pod listens \
on 8080, where its probes look.");if(p===null||p&&!/:\d+$/.test(s??""))throw new f(`--listen takes [HOST]:PORT, not "${s}".`);if(a!==void 0&&!/^https?:$/.test(URL.parse(a)?.protocol??""))throw new f(`\
--events-addr takes an http URL, not "${a}".`);return{sources:pe(e).map(ho),seconds:o===void 0?void 0:Gn(o),release:r===!0,listen:p,eventsAddress:a}}var Zo=600,nt=60,In=1,Ue=class{#e;#o;#t;#n;#r=z("upstream");#p;#s;#m=nt;#a;constructor(e,o,n,r){this.#e=e,this.#o=o,this.#t=n,this.#n=r,this.#p=new Ee(n,o.eventsAddress),this.#s=new Ce(n,this.#p)}pass(){
let e=o=>({source:m(this.#n),state:"failing",message:be(B(o),2e3)});return St({},async()=>{if(this.#o.release)return this.#d().catch(e);let o=await this.#l().catch(e);return this.#c().then(n=>this.#s.
compare(n,o)).catch(n=>o.state==="failing"?o:e(n))})}get seconds(){return this.#o.seconds??this.#m}signals(){return this.#c().then(qo,()=>{})}async wait(e,{state:o,pin:n,served:r}){let i=o==="followin\
g"&&r===n,s=Date.now()+1e3*(this.#o.seconds??Math.min(this.seconds,i?1/0:nt));do await Dn(Math.min(In*1e3,Math.max(0,s-Date.now())));while(Date.now()<s&&await this.signals()===e)}async#c(){let e=await this.#t.
read(this.#n);if(!e)throw new f(`${m(this.#n)} is not in the cluster.`);return e}async#d(){return await W(this.#t,await this.#c(),{}),{source:m(this.#n),state:"released",message:"The gate's pin and an\
notations are gone, so Flux follows the source again."}}async#l(){let e=await this.#c();this.#m=Math.min(Ae(h(w(e),"interval"))||nt,ot),Ro(e),e=await this.#s.secure(e),No(e);let o=e.kind==="GitReposit\
ory"?Co:Jo,n=u=>_o(this.#t,e,u),r=await o({source:e,directory:this.#r,seconds:this.#e.seconds,secretAt:n}),i=await r.tip();if(!x(e)){if(await tt(this.#t,e),!P(e))throw new f(`${m(e)} serves no revisio\
n yet, so there is none to pin.`);e=await this.#s.take(e)}let s=x(e);if(i===s){let u=P(e)===s?`The source is at ${s}.`:`Waiting for Flux to fetch ${s}.`;return this.#i(e,{pin:s},{state:"following",message:u,
tip:i})}await tt(this.#t,e);let a=await Xo(this.#t,e),p=T(e),d=Date.now()-Date.parse(p.stepping??"")<Zo*1e3?Fo(a,e):[];if(d.length>0)return this.#i(e,p,{state:"stepping",message:`Waiting for ${ne(d.map(
m))} to apply ${s}.`,tip:i});let y=D(s,i,J(e),j(e,_),Uo(a));if(this.#a?.key===y&&Date.now()<this.#a.until&&p.held)return this.#i(e,p,this.#a.result);let l=await this.#u(e,i,r,a);return this.#a=l.state===
"held"&&!l.unannounced?{key:y,until:Date.now()+Zo*1e3,result:l}:void 0,l}async#f(e,o,n,r){let i=x(e);try{let s=await n.between(i,o),a=await ko(s.stops.length,await Mo(this.#e,this.#t,e,r,s));return{...a,
pin:s.stops[a.index]?.revision??i}}catch(s){if(!(s instanceof F))throw s;let a=je(e,o);return{state:a?"following":"held",pin:a?o:i,report:Oe(s.message)}}}async#u(e,o,n,r){let{state:i,pin:s,report:a}=await this.#f(
e,o,n,r),c=i==="following"&&se[a.verdict]>0?Et(a,`The annotation ${_} lets ${o} through.`):a;if(i!=="held"){let u=i==="stepping"?new Date().toISOString():void 0,S=`The pin moves to ${s}${u?", and goes\
 on once Flux has applied that":""}.`;return this.#i(e,{pin:s,stepping:u},{state:i,message:S,tip:o,report:c})}let d=Po(e,o,c),y=await this.#p.hold(e,o,d),l=`${d}${y}`;return this.#i(e,{pin:s,held:d},{
state:i,message:l,tip:o,report:c,unannounced:!!y})}async#i(e,o,n){let r=await this.#s.move(e,o,n.tip);return{source:m(e),...n,pin:o.pin,warning:r}}};var X="flux-prune-guard-gate",it="flux-system",st={"app.kubernetes.io/name":X,...kt},rt="rbac.authorization.k8s.io",_n=[...["kustomize","helm","source","notification","image"].map(t=>`${t}.toolkit.flu\
xcd.io`),te,oe,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(t=>`${t}.k8s.io`)],Nn="configmaps namespaces persistentvolumeclaims persistent\
volumes serviceaccounts services".split(" "),Q=(t,e,o,n={})=>({apiVersion:t,kind:e,metadata:{name:X,namespace:o,labels:st},...n}),K=(t,e,o,n)=>({apiGroups:t,resources:e,resourceNames:n,verbs:o});function en(t,e){
let o=t?"Role":"ClusterRole",n={roleRef:{apiGroup:rt,kind:o,name:X},subjects:[{kind:"ServiceAccount",name:X,namespace:it}]};return[Q(`${rt}/v1`,o,t,{rules:e}),Q(`${rt}/v1`,`${o}Binding`,t,n)]}function Cn(t){
let e=t.filter(({kind:r})=>r==="GitRepository").map(({name:r})=>r),[o,n]=["admissionregistration.k8s.io/v1","ValidatingAdmissionPolicy"];return e.length===0?[]:[Q(o,n,void 0,{spec:Ho(e)}),Q(o,`${n}Bin\
ding`,void 0,{spec:{policyName:X,validationActions:["Deny"]}})]}function Un(t,e){let o=s=>({httpGet:{path:s,port:"http"}}),n={name:"gate",image:e,args:t,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"\
http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,
capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"/tmp"}]};return Q("apps/v1","Deployment",it,{spec:{replicas:1,selector:{matchLabels:st},template:{metadata:{labels:st,annotations:{"pr\
ometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:X,securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[n],
volumes:[{name:"tmp",emptyDir:{}}]}}}})}function tn(t,e,o){let n=["gate",...t.map(i=>`--source=${m(i)}`),...e,"--listen=:8080"];return[Q("v1","ServiceAccount",it),...en(void 0,[K(_n,["*"],["get"]),K([
""],Nn,["get"]),K([de],["kustomizations"],["list"]),K([le],["helmreleases"],["list"]),K([oe],["resourcesets"],["list"]),K([te],["artifactgenerators"],["list"]),K(["image.toolkit.fluxcd.io"],["imageupd\
ateautomations"],["list"])]),...[...bt(t,({namespace:i})=>i)].flatMap(([i,s])=>en(i,[...s.map(({kind:a,name:p})=>K([k],a==="GitRepository"?["gitrepositories","gitrepositories/status"]:["ocirepositorie\
s"],["patch"],[p])),K([k],["gitrepositories","helmcharts"],["list"]),K([""],["secrets"],["get"]),K([""],["events"],["create"])])),...Cn(t),Un(n,o)].map(i=>`---
${Ft(i)}`).join("")}import{createServer as Ln}from"node:http";var Le=class{#e=new Map;#o=Date.now();record({source:e,state:o,unserved:n,tip:r,unannounced:i=!1}){let s=this.#e.get(e)??{held:0,failing:0,holds:0,succeeded:0,unannounced:0},a=+(o==="held"),p=s.holds+
Number(a&&(!s.held||s.tip!==r));this.#e.set(e,o==="failing"&&!r?{...s,failing:1}:{held:a,failing:n?1:0,holds:p,succeeded:Math.floor(Date.now()/1e3),unannounced:Number(i),tip:r}),this.#o=Date.now()}#t(){
return[["held","held","gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged or its pin is not served, so that nothing new arrives."],["unannounced","\
unannounced","gauge","1 while the Event or the alert of a hold cannot be sent."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seconds","\
gauge","When a pass last succeeded."]].flatMap(([o,n,r,i])=>[`# HELP flux_prune_guard_${n} ${i}
# TYPE flux_prune_guard_${n} ${r}
`,...[...this.#e].map(([s,a])=>`flux_prune_guard_${n}{source="${s}"} ${a[o]}
`)]).join("")}serve(e,o){let n=Ln(({url:r},i)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#o<o()*1e3,"/readyz":this.#e.size>0}[r??""];i.writeHead(s===void 0?404:s?200:503,{"content-type":"text/p\
lain; version=0.0.4"}),i.end(r==="/metrics"?this.#t():"")});return new Promise((r,i)=>{n.on("error",s=>i(new f(`The gate cannot listen on ${e.host}: ${s.message}`))),n.listen(Number(e.port||80),e.hostname,
()=>r(n))})}};var Fn=30;function Mn({source:t,state:e,message:o,warning:n,report:r}){if(e==="failing"||e==="stepping"&&!r)return Oe(o);let i=r??we($t,{},{declarations:[]});return{...i,notes:[...i.notes,`${t}: ${o}${n?
` ${n}`:""}`]}}function Bn({state:t,message:e,...o}){let n={held:"warn",failing:"error"}[t]??(o.warning?"warn":"info");process.stdout.write(`${JSON.stringify({level:n,ts:new Date().toISOString(),msg:e,
state:t,...o})}
`)}async function Hn(t,e){let o=new Le;return e.listen&&await o.serve(e.listen,()=>Math.max(...t.map(n=>n.seconds))*3+3600),Promise.race(t.map(async n=>{for(let r="";;){let i=await n.signals(),s=await n.
pass();o.record(s);let a=`${s.message}${s.warning}`;a!==r&&(Bn(s),await co()),r=a,await n.wait(i,s)}}))}var wa=async(t,e)=>{let o=Qo(e);if(e.manifests){let c=[...e.interval?[`--interval=${e.interval}`]:
[],`--events-addr=${e.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...t.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],d=tn(o.sources,c,e.image??`flux-prune\
-guard:${ao.version}`);return{exitCode:0,json:Ut(d,"the manifests"),text:()=>d}}let n=new Zt(t.context,Math.min(t.seconds,Fn)),r=o.sources.map(c=>new Ue(t,o,n,c));if(!e.once&&!e.release)return Hn(r,o);
let i=await Promise.all(r.map(c=>c.pass())),s=i.map(Mn).sort((c,d)=>se[d.verdict]-se[c.verdict]),a={...s[0],notes:s.flatMap(({notes:c})=>c)},p=i.every(({state:c})=>c==="released");return{...Tt(a),text:c=>p?
`${a.notes.join(`
`)}
`:s.map(d=>xt(d,c)).join(`
`)}};export{wa as run};
