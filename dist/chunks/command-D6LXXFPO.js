import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as oo}from"./chunk-ZCE4PCF5.js";import"./chunk-UYEU3NP7.js";import{a as Kt}from"./chunk-3JPJ7ZH5.js";import{a as co}from"./chunk-ESRTQOHN.js";import{a as $t,c as po}from"./chunk-ZWJJCN3P.js";
import"./chunk-2X3JQAOE.js";import{b as Me}from"./chunk-QIRIQQY5.js";import{c as Zt,g as Re}from"./chunk-RJIYYLBT.js";import"./chunk-B222SOKT.js";import"./chunk-77YTTJZQ.js";
import"./chunk-6LN37JIW.js";import"./chunk-O55KVOG2.js";import{f as xt}from"./chunk-YGD52I2A.js";import"./chunk-NBD77WHI.js";import{a as rn,b as sn,c as H,d as eo}from"./chunk-6HMD3Q2V.js";
import{c as to}from"./chunk-ATBSUN57.js";import"./chunk-5ZQVUQEF.js";import{$ as w,$e as He,Ba as fe,Bd as Bt,C as Ue,Ca as ue,Ce as zt,Da as oe,E as R,Ed as Ht,F as h,Fa as vt,Fc as It,Fe as Jt,
G as N,Ge as Yt,H as M,Hd as Fe,He as Xt,Ic as Dt,J as ut,Jd as Oe,Je as Qt,L as me,Lc as z,M as de,N as k,Nb as kt,O as ee,Ob as Le,P as te,Q as U,Rd as ve,S as m,Sa as Rt,Sc as Nt,T as le,U as ht,V as gt,
Xa as he,Xe as no,Yc as _t,Ye as ro,Za as St,Ze as so,_ as yt,_e as Be,aa as j,ba as bt,bc as jt,bf as io,d as pt,fa as Ce,fd as Ut,ga as wt,gc as Et,gf as ao,ja as Ot,k as ce,kb as ge,mb as At,mc as ne,
nb as C,nc as re,nd as Ct,ob as ye,p as mt,pc as be,qc as we,r as dt,rb as Pt,rc as Tt,s as lt,sb as B,sd as Lt,td as Ft,te as Vt,ud as Mt,ue as Wt,v as ft,vc as f,ve as qt,w as pe,yc as Gt,za as I}from"./chunk-OFP5B4RZ.js";
import{d as ct}from"./chunk-JPPC3ULB.js";import{setTimeout as In}from"node:timers/promises";import{isDeepStrictEqual as an}from"node:util";var L="prune-guard",_="flux-prune-guard/allow",Se="flux-prune-guard/held",V="flux-prune-guard/pin",lo="flux-prune-guard/previous",fo="flux-prune-guard/stepping",Ae="reconcile.fluxcd.io/requestedAt",uo={
GitRepository:"commit",OCIRepository:"digest"},cn=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;function ho(t){let[,e="",o="",n=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(t)??[];if(Object.
hasOwn(uo,e))return{group:k,kind:e,namespace:o,name:n};throw new f(`--source takes GitRepository/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${t}".`)}var Pe=({kind:t})=>uo[t]??"",go=t=>R(w(t),
"ref","commit")==="",x=t=>go(t)?j(t,V):h(w(t),"ref",Pe(t)),xe=t=>cn.exec(t.trim())?.[1]??"",P=t=>xe(h(t.body,"status","artifact","revision")),yo=t=>!["",x(t),j(t,lo)].includes(P(t));function $e(t,e){let o=xe(
j(t,_)).replace("sha256:","");return o!==""&&e.replace("sha256:","").startsWith(o)}var J=t=>({...w(t),ref:ut(M(w(t),"ref"),[Pe(t)])}),bo=({body:t})=>N(t,"metadata","managedFields"),mo=(t,...e)=>bo(t).
filter(o=>R(o,"fieldsV1",...e.map(n=>`f:${n}`))).map(o=>h(o,"manager")).filter(o=>o!==L),Ve=t=>Date.parse(h(bo(t).find(e=>h(e,"manager")===L&&!R(e,"subresource")),"time"));function wo(t){let e=Pe(t),[
o,n]=[mo(t,"metadata","annotations",V),mo(t,"spec","ref",e)];return o.length>0?`the annotation ${V} set by ${oe(o)}`:n.length>0||x(t)&&Number.isNaN(Ve(t))?`spec.ref.${e} set by ${oe(n)||"someone else"}`:
void 0}var Oo=t=>x(t)!==""&&!wo(t);function vo(t){let e=wo(t);if(e)throw new f(`${m(t)} has ${e}, so the gate cannot hold it. Take that out, or leave this source ungated.`)}var T=t=>({pin:x(t)||void 0,
held:j(t,Se)||void 0,stepping:j(t,fo)||void 0,byAdmission:go(t)}),pn=5;async function W(t,e,{pin:o,held:n,stepping:r,byAdmission:i}){let s=a=>[h(a.body,"metadata","uid"),w(a),j(a,_),x(a),o===P(e)&&P(a)];
for(let a=1;;a++){let p=await t.read(e);if(!p||!an(s(p),s(e)))throw new H(`${m(e)} changed meanwhile, so it is left for the next pass.`);let{name:c,namespace:d,kind:y,body:l}=p,u=i?{[V]:o,[lo]:P(p),[Ae]:new Date().
toISOString()}:void 0,S=n||r||u?{[Se]:n,[fo]:r,...u}:void 0,v={name:c,namespace:d,annotations:S,resourceVersion:h(l,"metadata","resourceVersion")};try{return await t.apply({apiVersion:l.apiVersion,kind:y,
metadata:v,spec:o&&{ref:{[Pe(p)]:i?"":o}}},L)}catch(A){if(!(A instanceof H)||a===pn)throw A}}}var So="flux-prune-guard",je="RemovalHeld",mn={[je]:"held",PinNotServed:"unserved",NotJudged:"unjudged"};function Ao(t,e,o){let n=o.errors[0]??o.findings.find(({level:i,declared:s})=>i==="block"&&!s)?.
message,r=`kubectl -n ${t.namespace} annotate --overwrite ${t.kind.toLowerCase()}/${t.name} ${_}=${e}`;return`${e} is held. ${fe(ue(`${xt(o)}. ${n}`),600)} To let it through: ${r}`}var Po=({kind:t,namespace:e,
name:o,body:n})=>({apiVersion:n.apiVersion,kind:t,namespace:e,name:o,uid:R(n,"metadata","uid")}),xo=()=>new Date().toISOString().replace(/\.\d+/,"");async function dn(t,{source:e,revision:o,message:n,
reason:r}){let{namespace:i,name:s}=e,[a,p]=[Po(e),xo()],c={name:`${s.slice(0,200)}.${mn[r]}-${I(a.uid,o).slice(0,16)}`,namespace:i};try{let d={firstTimestamp:p,lastTimestamp:p,count:1};await t.create(
{apiVersion:"v1",kind:"Event",metadata:c,involvedObject:a,type:"Warning",reason:r,message:n,source:{component:So},...d})}catch(d){if(!(d instanceof H))throw d}}async function ln(t,{source:e,revision:o,
message:n,reason:r}){if(!t)return;let i={involvedObject:Po(e),severity:"error",timestamp:xo(),message:n,reason:r,metadata:{[`${k}/revision`]:o},reportingController:So};await Ht(async()=>{let{status:a}=await Oe(
new URL(t),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(i));if(a>=300&&a!==429)throw new f(`notification-controller answered ${a}.`)},{retries:2}).catch(a=>{throw new f(
`${B(a)} If the event server requires mTLS, the gate has no certificate for it: alert on the metric flux_prune_guard_held, and take --events-addr off the gate.`)})}var Ro=t=>` It could not be announce\
d: ${B(t)}`,ke=class{#e;#o;#t;#n;constructor(e,o){this.#e=e,this.#o=o}async#r(e){let o=await dn(this.#e,e).then(()=>"",Ro);return ln(this.#o,e).then(()=>o,Ro)}async hold(e,o,n){if(T(e).held?.startsWith(
o)&&this.#t!==o)return"";let r=await this.#r({source:e,revision:o,message:n,reason:je});return this.#t=r?o:void 0,r}slip(e){let o=P(e),n=`Flux went from ${x(e)} to ${o} unjudged, while the gate's admi\
ssion policy was not in force. The gate goes on from there.`;return this.#r({source:e,revision:o,message:n,reason:"NotJudged"})}async unserved(e,o){let n=x(e),i=o&&this.#n!==n?await this.#r({source:e,
revision:n,message:o,reason:"PinNotServed"}):"";return this.#n=o&&!i?n:void 0,i}};var fn=30,We=({verdict:t})=>t==="pass"||t==="declared",Ee=({removals:t})=>t.filter(({counted:e})=>e).map(ne);async function $o(t,e){let o=t-1,{report:n}=await e.fromPin(o),r=We(n)||e.isAllowed(o);if(r&&
n.counts.total===0)return{index:o,state:"following",report:n};let i=lt(o-1,-1,-1).filter(s=>s<3||s>=o-fn||e.isAllowed(s));for(let s of i){let a=await e.fromPin(s),p=n.verdict==="error"||pt(Ee(a.report),
Ee(n)).length===0;if(!(We(a.report)&&p||!r&&e.isAllowed(s))||r&&!(a.protects&&Ee(a.report).length<Ee(n).length))continue;let c=r||We(await e.onItsOwn(s+1));return{index:s,state:c?"stepping":"held",report:n}}
return r?{index:o,state:"following",report:n}:{index:-1,state:"held",report:n}}import{writeFileSync as On}from"node:fs";import{join as vn}from"node:path";import{sign as yn}from"node:crypto";var jo=ct(rn(),1),Eo=ct(sn(),1);import{once as un}from"node:events";import{createServer as hn}from"node:net";import{pipeline as gn}from"node:stream";var ko={"http:":80,"https:":443,"socks5:":1080,"socks5h:":1080};async function Te({source:t,secretAt:e}){if(!w(t).proxySecretRef)return;let o=await e("proxySecretRef"),n=URL.parse(o.address??"");if(!n?.
hostname||!ko[n.protocol])throw new f(`The proxy's Secret of ${m(t)} needs an address that is an http, https or socks5 URL.`);let[r="",i=""]=o.username===void 0?[n.username,n.password].map(decodeURIComponent):
[o.username,o.password];C([i,encodeURIComponent(i)]);let s=r&&`${encodeURIComponent(r)}:${encodeURIComponent(i)}@`,[a,p]=[n.hostname,Number(n.port||ko[n.protocol])],c=n.protocol.startsWith("socks");return{
address:`${c?"socks5h:":n.protocol}//${s}${a}:${p}`,socks:c?{type:5,host:a,port:p,userId:r,password:i}:void 0}}function Ke({address:t,socks:e}){return e?{agent:new Eo.SocksProxyAgent(t)}:{proxy:t}}async function To(t,e){
let[o,n]=[e.hostname.replace(/^\[|\]$/g,""),Number(e.port||22)],r=hn(s=>{s.on("error",()=>s.destroy()),jo.SocksClient.createConnection({command:"connect",proxy:t,destination:{host:o,port:n}}).then(({socket:a})=>gn(
s,a,s,()=>{}),()=>s.destroy())}).unref();ge().cleanups.add(()=>r.close()),await un(r.listen(0,"127.0.0.1"),"listening");let{port:i}=r.address();return["HostName=127.0.0.1",`Port=${i}`,`HostKeyAlias=${n===
22?o:`[${o}]:${n}`}`]}var Ko=new Map;function bn(t,e){let o=Math.floor(Date.now()/1e3)-60,n=[{alg:"RS256",typ:"JWT"},{iss:t,iat:o,exp:o+300}].map(r=>Buffer.from(JSON.stringify(r)).toString("base64url")).join(".");return`${n}\
.${yn("sha256",Buffer.from(n),e).toString("base64url")}`}async function wn({source:t,seconds:e},o,n){let r=A=>{throw new f(`The GitHub App of ${m(t)} cannot log in: ${A}.`)},{githubAppID:i,githubAppInstallationID:s,
githubAppInstallationOwner:a=""}=o;if(!i||!s==!a)return r("its Secret needs githubAppID, and one of githubAppInstallationID and githubAppInstallationOwner");let p=URL.parse((o.githubAppBaseURL||"https\
://api.github.com").replace(/\/?$/,"/"));if(!p||!/^https?:$/.test(p.protocol))return r("its githubAppBaseURL is not an http or https URL");let[,c]=Ue(()=>bn(i,o.githubAppPrivateKey??""));if(!c)return r(
"its githubAppPrivateKey is not a private key in PEM");let d=o["ca.crt"]??o.caFile,y={...n&&Ke(n),ca:d?[...Fe(),d]:Fe(),cert:o["tls.crt"],key:o["tls.key"],headers:{accept:"application/vnd.github+json",
authorization:`Bearer ${c}`}},l=async(A,...b)=>{let{status:G,body:ie}=await Oe(new URL(b[0]??"",p),{...y,method:A},e);return G>=300&&b.length>1?l(A,...b.slice(1)):(G>=300&&r(`${p.host} answered ${G}. \
Check the app's ID, key and installation`),Ue(()=>JSON.parse(ie.toString()))[1])},u=["orgs","users"].map(A=>`${A}/${encodeURIComponent(a)}/installation`),S=Number(s||R(await l("GET",...u),"id")),v=await l(
"POST",`app/installations/${S}/access_tokens`);return h(v,"token")?v:r(`${p.host} gave no token. Check its githubAppBaseURL`)}async function Go(t,e,o){let n=I(e),r=Ko.get(m(t.source));if(r?.basis!==n||
!(Date.now()<r.until)){let i=await wn(t,e,o);r={basis:n,token:h(i,"token"),until:Date.parse(h(i,"expires_at"))-15*6e4},Ko.set(m(t.source),r)}return C([r.token]),{username:"x-access-token",password:r.token,
bearerToken:""}}function Ge(t,e=384){let o=vn(z("login"),"file");return On(o,`${t.trimEnd()}
`,{mode:e}),o}async function Rn({source:t,seconds:e},o,{identity:n,known_hosts:r,password:i},s){if(!n||!r)throw new f(`The Secret of ${m(t)} lacks identity or known_hosts.`);if(s&&!s.socks)throw new f(
`${m(t)} has an SSH URL, so its proxy must be socks5.`);let a=Ge(n);if(i){let c={...Re,SSH_ASKPASS:Ge(`#!/bin/sh
printenv PASSWORD`,448),PASSWORD:i},{exitCode:d}=await ve("ssh-keygen",["-p","-N","","-f",a],{label:"ssh-keygen",seconds:e,env:c});if(d!==0)throw new f(`The Secret of ${m(t)} has an identity that its \
password does not open.`)}return{GIT_SSH_COMMAND:["ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${Ge(r)}`,`IdentityFile=${a}`,...s?.socks?
await To(s.socks,o):[]].map(c=>`-o ${vt(c)}`)].join(" ")}}function Sn(t,e,o){let{bearerToken:n,username:r=decodeURIComponent(t.username),password:i=decodeURIComponent(t.password)}=e,s=Buffer.from(`${r}\
:${i}`).toString("base64");C([s]);let a=n?`Bearer ${n.trim()}`:(r||i)&&`Basic ${s}`,p={GIT_SSL_CAINFO:e["ca.crt"]??e.caFile,GIT_SSL_CERT:e["tls.crt"],GIT_SSL_KEY:e["tls.key"]},c={GIT_CONFIG_COUNT:"1",
GIT_CONFIG_KEY_0:`http.${t.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${a}`};return{...ft(pe(p,Boolean),d=>Ge(d)),...a?c:{},...o&&{http_proxy:o.address,https_proxy:o.address,no_proxy:"",
NO_PROXY:"",GIT_HTTP_PROXY_AUTHMETHOD:"basic"}}}async function Io(t,e){let[o,n]=[await t.secretAt("secretRef"),await Te(t)],r=w(t.source).provider==="github";if(o.githubAppID&&!r)throw new f(`The Secr\
et of ${m(t.source)} is a GitHub App's, so the source needs provider: github.`);return e.protocol==="ssh:"?Rn(t,e,o,n):Sn(e,r?{...o,...await Go(t,o,n)}:o,n)}import{existsSync as An}from"node:fs";import{join as Pn}from"node:path";var F=class extends f{};async function Do(t,e,o){let n={group:"",kind:"Secret",namespace:e.namespace,name:h(w(e),o,"name")};if(!n.name)return{};let r=await t.read(n);if(!r)throw new f(`${m(n)}, which ${m(
e)} names, is not in the cluster.`);let i=Zt(r);return C(Object.entries(i).flatMap(([s,a])=>s==="username"?[]:a)),i}function No(t){let e=w(t),o=h(e,"provider")||"generic",r=[[!["generic","github"].includes(
o),`the workload identity of provider: ${o}`],[e.serviceAccountName,"serviceAccountName"],[h(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);
if(r)throw new f(`${m(t)} has ${r[1]}, which the gate does not support. Give it a secretRef, or leave it ungated.`)}async function Ie(t){let e=new Nt(t,{GIT_DIR:t});return An(Pn(t,"HEAD"))||await e.text(
["init","--bare"]),{git:e,urls:[],shallow:!1}}async function _o(t){let{source:e,directory:o,seconds:n}=t,r=J(e),i=URL.parse(h(r,"url"));if(!i||!["http:","https:","ssh:"].includes(i.protocol))throw new f(`The URL of ${m(e)} is not http, https or s\
sh.`);let s={...Re,GIT_ALLOW_PROTOCOL:"http:https:ssh",...await Io(t,i)};i.password="",i.username=i.protocol==="ssh:"?i.username||"git":"";let a=await Ie(o),p=async(l,...u)=>{let S=`git ${l[0]} of ${m(
e)}`,{exitCode:v,stdout:A,stderr:b}=await ve("git",["--git-dir=.",...l,"--",i.href,...u],{label:S,seconds:n,cwd:o,env:s});if(v!==0)throw new f(`${S} failed: ${ye(b,300)}`);return A},c=Vt(r),d=mt(async()=>{
let l=await qt(c,u=>p(["ls-remote"],...u));if(!l)throw new f(`The repository of ${m(e)} has no ${Wt(c)}.`);return l}),y=async l=>(await _t(a,[l]))[0]!==void 0;return{tip:async()=>(await d()).commit,async between(l,u){
let S=["fetch","--no-tags","--no-write-fetch-head"];if(await y(u)||await p(S,`+${(await d()).name}:refs/gate/tip`),await y(l)||await p(S,l).catch(Gt),!await y(u))throw new H(`The branch of ${m(e)} was\
 rewritten meanwhile, so it is left for the next pass.`);if(!await y(l))throw new F(`The pinned commit ${l} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update\
-ref","refs/gate/pin",l]);let v=c.type==="branch"?(await It(a,["--first-parent",u,`^${l}`])).reverse():[],A=v[0]?.parents[0]===l?v.map(({id:b})=>b):[u];return{repository:a,base:l,stops:A.map(b=>({revision:b,
commit:b}))}}}}var Uo=({owners:t,releases:e})=>I([...t,...e].map(({body:o})=>[R(o,"metadata","generation"),R(o,"status","observedGeneration"),R(o,"status","lastAppliedRevision"),R(o,"status","inventory")])),qe=({body:t})=>h(
N(t,"status","conditions").find(e=>h(e,"type")==="Ready"),"status"),Co=(t,e,o)=>xe(h(t.body,"status",e))===x(o),xn=t=>qe(t)==="True"&&R(t.body,"status","observedGeneration")===R(t.body,"metadata","gen\
eration"),ze=({owners:t,releases:e},o)=>[...t.filter(n=>le(n)&&m(St(n))===m(o)&&!Co(n,"lastAppliedRevision",o)),...e.filter(n=>qe(n)!==""&&!xn(n))],Lo=(t,e)=>ze(t,e).filter(o=>!he(o)&&!(qe(o)==="False"&&
(ht(o)||Co(o,"lastAttemptedRevision",e))));async function Fo(t,e,o,n,r){let{repository:i,base:s,stops:a}=r,p=new Ut(i),c=b=>a[b]?.commit??s,d=await p.tree(s),y=await ro(d,{...d,files:new Map}),l=pe(y.policy.sources??{},b=>Ct(d).has(Ot("",b)??"\
\0")),u={fluxVersion:n.fluxVersion,...y.policy,...t.limits,sources:{...l,[m(o)]:"."}},S=await so(t,p,{...y,policy:u});async function v(b,G,ie){let g={workspace:S,live:ie,roots:n.roots,buildAll:t.buildAll},
O=Le({errors:[`No Kustomization or HelmRelease reads ${m(o)}, so nothing can be checked. Release it.`]}),$=async E=>n.roots.length>0?Be(g,b,E).catch(He):O,D={plan:()=>p.tree(G).then(E=>no(E,void 0)).then(
()=>$(G),He),planBetween:(E,ae)=>Be({...g,live:void 0},E,ae),async planAt(E,ae){let tn=ce([E,await Dt(i,E,ae)??E]).filter(Z=>Z!==b),[at,on]=await Promise.all([$(ae),Promise.all(tn.map($))]),nn=new Set(
on.flatMap(({removals:Z})=>Z).map(ne));return{...at,removals:at.removals.filter(Z=>!nn.has(ne(Z)))}}},Q=Le(await D.plan(),{concerns:y.concerns,notes:Et(u,n.roots.map(({cluster:E})=>E))}),q=await io(Q,
u,D,ao(i,{base:b,head:G,merged:G}));return{report:Pt(be(Q,u,q),ge().secrets),protects:Q.protections.length>0}}let A=new oo(e,{unapplied:ze(n,o)});return{fromPin:b=>v(s,c(b),A),onItsOwn:async b=>(await v(
c(b-1),c(b))).report,isAllowed:b=>$e(o,a[b]?.revision??"")}}import{isDeepStrictEqual as kn}from"node:util";var Je=t=>`string(oldObject.metadata.?annotations[?'${t}'].orValue(''))`,Mo=t=>`string(${t}.?status.?artifact.?revision.orValue(''))`,Bo=t=>({failurePolicy:"Fail",matchConstraints:{resourceRules:[{apiGroups:[
k],apiVersions:["*"],operations:["UPDATE"],resources:["gitrepositories/status"],resourceNames:t}]},matchConditions:[{name:"gated",expression:`${Je(V)} != '' || oldObject.metadata.?managedFields.orValu\
e([]).exists(each, each.?manager.orValue('') == '${L}')`},{name:"pinned",expression:"oldObject.spec.?ref.?commit.hasValue()"}],variables:Object.entries({commit:"string(oldObject.spec.ref.commit)",pin:`\
variables.commit != '' ? variables.commit : ${Je(V)}`,held:`variables.commit != '' ? '' : ${Je(Se)}`,revision:Mo("object")}).map(([e,o])=>({name:e,expression:o})),validations:[{expression:`variables.r\
evision in ['', ${Mo("oldObject")}] || variables.revision.endsWith(':' + variables.pin)`,message:"flux-prune-guard has not let this revision through yet."},{expression:"variables.held == '' || object.\
status.conditions == oldObject.status.conditions || object.status.conditions.all(each, each.message == variables.held)",messageExpression:"variables.held"}]});function Ye(t,e){let o={revision:"probe",
digest:"sha256:0",path:"",url:"",lastUpdateTime:"2000-01-01T00:00:00Z"};return t.patchStatus(e,{status:{artifact:o}},{fieldManager:L,dryRun:"All"}).then(()=>!1,n=>B(n).includes("denied request: flux-p\
rune-guard"))}var $n=300,Qe=({body:t})=>R(t,"metadata","generation"),se=t=>N(t.body,"status","conditions").find(e=>h(e,"type")==="Ready"&&R(e,"observedGeneration")===Qe(t)),Xe=t=>h(se(t),"status")==="False"&&["",h(
t.body,"status","lastHandledReconcileAt")].includes(j(t,Ae));function Ze(t,{pin:e,held:o},n){if(t.kind!=="GitRepository")return!1;let r=h(se(t),"status");if(!T(t).byAdmission&&!["True","False"].includes(
r))return!1;let i=e===P(t)&&r!==""&&N(w(t),"include").length===0;return e===n||o!==void 0&&i}async function Ho(t,e){let{held:o,byAdmission:n}=T(e);if(!o||!n||h(se(e),"message")===o)return;let[r,i]=[Qe(
e),new Date().toISOString()],a={observedGeneration:r,conditions:[{...{type:"Ready",status:"True",reason:je,message:o},observedGeneration:r,lastTransitionTime:i}]};await t.patchStatus(e,{status:a},{fieldManager:L})}
function Vo(t,e){let o=P(t)?Math.min(e,Ve(t)):e;if(!Xe(t)&&Date.now()-o<$n*1e3)return;let n=Xe(t)?`source-controller says: ${fe(ue(h(se(t),"message")),300)}`:"Check that source-controller runs.";return`${x(
t)} is approved, but Flux serves ${P(t)||"nothing"}. ${n}`}var Wo=t=>I(j(t,Ae),j(t,_),Qe(t),P(t),Xe(t),/[0-9a-f]{40}/.exec(h(se(t),"message"))?.[0]);var jn=30,En="The gate's admission policy is not in force, so Flux clones the whole history at each interval. Apply what gate --manifests prints.",De=class{#e;#o;#t;constructor(e,o){this.#e=e,this.#o=
o}async secure(e){let o=T(e);if(!o.byAdmission)return e;let n=await Ye(this.#e,e);if(yo(e))await this.#o.slip(e);else if(n)return e;return W(this.#e,e,{...o,pin:P(e)||o.pin,byAdmission:n})}async take(e){
let o=P(e),n=Ze(e,{pin:o},o);return this.secure(await W(this.#e,e,{pin:o,byAdmission:n}))}async move(e,{pin:o,held:n,stepping:r},i){let[s,a]=[T(e),P(e)===x(e)?void 0:this.#t],p=a&&a.given!==o&&Date.now()-
a.since>jn*1e3,c=!p&&Ze(e,{pin:o,held:n},i),d=c&&(s.byAdmission||await Ye(this.#e,e)),y={pin:o,held:n,stepping:r,byAdmission:d},l=kn(s,y)?e:await W(this.#e,e,y);return p&&(a.given=o),await Ho(this.#e,
l),c&&!d?En:void 0}async compare(e,o){if(!Oo(e))return o;let[n,r]=[T(e),P(e)];this.#t=r===n.pin||he(e)?void 0:this.#t??{since:Date.now()},o.state==="failing"&&n.byAdmission&&!r&&await W(this.#e,e,{...n,
byAdmission:!1});let i=this.#t&&Vo(e,this.#t.since),s=await this.#o.unserved(e,i);if(!i)return{...o,served:r};let a=o.state==="held"||o.state==="failing",p=`${a?`${o.message} `:""}${i}${s}`;return{...o,
state:a?o.state:"failing",message:p,served:r,unserved:!0}}};import{rootCertificates as Tn}from"node:tls";async function qo(t,e,o,n){let r=await t.pull(o);if(!r)return;let i=await Xt(r.layer),s=c=>[Buffer.from(`data ${c.length}
`),c,Buffer.from(`
`)],a=c=>`"${c.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,p=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${o}

${Object.values(r.annotations).join(`
`)}`)),Buffer.from(n?`from ${n}
deleteall
`:""),...[...i].filter(([c])=>!/(^|\/)\.git\//i.test(c)).flatMap(([c,d])=>[Buffer.from(`M 100644 inline ${a(c)}
`),...s(d)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(p)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function zo(t){let{source:e,seconds:o,secretAt:n}=t,r=J(
e),[i]=Ft((await n("secretRef"))[".dockerconfigjson"]??"","the Secret"),s=await n("certSecretRef"),a=s["ca.crt"]??s.caFile,p={ca:a&&[...Tn,a],cert:s["tls.crt"],key:s["tls.key"]},c=await Te(t),d=new Qt(
r,{seconds:o,tls:{...p,...c?Ke(c):{agent:!1}},login:async l=>Yt(l,M(i,"auths"))}),y=l=>{let u=l instanceof Jt?"":" Check its ref and secretRef.";throw l instanceof zt?new f(`${m(e)} cannot be read: ${l.
message}.${u}`):l};return{tip:()=>d.resolve(M(r,"ref")).catch(y),async between(l,u){let S=await Ie(z("artifacts")),v=await qo(d,S,l).catch(y);if(!v)throw new F(`The pinned artifact ${l} is no longer i\
n the registry, so there is nothing to compare with.`);let A=await qo(d,S,u,v).catch(y);if(!A)throw new f(`${u} has no layer that ${m(e)} selects.`);return{repository:S,base:v,stops:[{revision:u,commit:A}]}}}}var Jo=(t,e)=>m(Ce(t,e,k));async function Yo(t,e){let[o,n,r,i,s,a,p]=await Promise.all([t.list(me,"Kustomization"),t.list(de,"HelmRelease"),t.list(te,"ResourceSet"),t.list(ee,"ArtifactGenerator"),t.list(
k,"GitRepository",e.namespace),t.list(k,"HelmChart",e.namespace),t.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),c=i.filter(g=>N(w(g),"sources").some(O=>Jo(
g,O)===m(e))),d=s.filter(g=>e.kind==="GitRepository"&&Me(g,e)),y=a.filter(g=>[e,...d].some(O=>Me(g,O))),l=new Set([e,...d,...y].map(m)),u=g=>{let O=w(g),$=Ce(g,O.sourceRef??O.chartRef??R(O,"chart","sp\
ec","sourceRef"),k);return l.has(m($))||$.kind==="ExternalArtifact"&&c.some(({namespace:D})=>D===$.namespace)},S=[...o,...n].filter(u),v=new Map([...o,...r].flatMap(g=>(w(g).kubeConfig?[]:to(g)??[]).filter(
O=>yt(O)&&U(O)!==U(g)).map(O=>[U(O),g]))),A=g=>{let O=new Set([g]);for(let Q of O){let q=v.get(U(Q));q&&(gt(q)||u(q))&&O.add(q)}let $=[...O].findLast(u),D=O.has(v.get(U($)))&&v.get(U($))===g;return $!==
g&&!D},b=g=>{let O=new Set([g]);for(let D of O)O.add(v.get(U(D))??D);let $=[...O].findLast(le);return $?Bt(h(w($),"path")):m(g)},G=new Map([e,...c,...d,...y].map(g=>[Rt("",g),g]));return{roots:S.filter(
g=>!A(g)).map(g=>({cluster:b(g),object:g,source:e,live:G})),owners:S,releases:n,fluxVersion:/^v(2\.\d+\.\d+)/.exec(p?bt(p,"app.kubernetes.io/version"):"")?.[1]}}async function et(t,e){let n=(await t.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(r=>Jo(r,{kind:"GitRepository",...M(w(r),"sourceRef")})===m(e)&&!R(w(r),"git","checkout","ref"));if(n)throw new f(`${m(n)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var tt=86400,Kn={ms:.001,s:1,m:60,h:3600};function ot(t){let e=[...t.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],o=dt(e,([,n,r=""])=>Number(n)*(Kn[r]??0));return e.map(([n])=>n).join("")===t?o:0}function Gn(t){
let e=ot(t);if(e>0&&e<=tt)return e;throw new f(`--interval takes a duration of up to a day, such as 30s or 1m, not "${t}".`)}function Xo(t){let{source:e=[],interval:o,once:n,release:r,manifests:i,listen:s,
eventsAddr:a}=t,p=s===void 0?void 0:URL.parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new f("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([
n,r,i].filter(Boolean).length>1)throw new f("Give only one of --once, --release and --manifests.");if(i&&s)throw new f("--manifests takes no --listen: the pod listens on 8080, where its probes look.");
if(p===null||p&&!/:\d+$/.test(s??""))throw new f(`--listen takes [HOST]:PORT, not "${s}".`);if(a!==void 0&&!/^https?:$/.test(URL.parse(a)?.protocol??""))throw new f(`--events-addr takes an http URL, n\
ot "${a}".`);return{sources:ce(e).map(ho),seconds:o===void 0?void 0:Gn(o),release:r===!0,listen:p,eventsAddress:a}}var Qo=600,nt=60,Dn=1,Ne=class{#e;#o;#t;#n;#r=z("upstream");#p;#s;#m=nt;#a;constructor(e,o,n,r){this.#e=e,this.#o=o,this.#t=n,this.#n=r,this.#p=new ke(n,o.eventsAddress),this.#s=new De(n,this.#p)}pass(){
let e=o=>({source:m(this.#n),state:"failing",message:ye(B(o),2e3)});return At({},async()=>{if(this.#o.release)return this.#d().catch(e);let o=await this.#l().catch(e);return this.#c().then(n=>this.#s.
compare(n,o)).catch(n=>o.state==="failing"?o:e(n))})}get seconds(){return this.#o.seconds??this.#m}signals(){return this.#c().then(Wo,()=>{})}async wait(e,{state:o,pin:n,served:r}){let i=o==="followin\
g"&&r===n,s=Date.now()+1e3*(this.#o.seconds??Math.min(this.seconds,i?1/0:nt));do await In(Math.min(Dn*1e3,Math.max(0,s-Date.now())));while(Date.now()<s&&await this.signals()===e)}async#c(){let e=await this.#t.
read(this.#n);if(!e)throw new f(`${m(this.#n)} is not in the cluster.`);return e}async#d(){return await W(this.#t,await this.#c(),{}),{source:m(this.#n),state:"released",message:"The gate's pin and an\
notations are gone, so Flux follows the source again."}}async#l(){let e=await this.#c();this.#m=Math.min(ot(h(w(e),"interval"))||nt,tt),vo(e),e=await this.#s.secure(e),No(e);let o=e.kind==="GitReposit\
ory"?_o:zo,n=u=>Do(this.#t,e,u),r=await o({source:e,directory:this.#r,seconds:this.#e.seconds,secretAt:n}),i=await r.tip();if(!x(e)){if(await et(this.#t,e),!P(e))throw new f(`${m(e)} serves no revisio\
n yet, so there is none to pin.`);e=await this.#s.take(e)}let s=x(e);if(i===s){let u=P(e)===s?`The source is at ${s}.`:`Waiting for Flux to fetch ${s}.`;return this.#i(e,{pin:s},{state:"following",message:u,
tip:i})}await et(this.#t,e);let a=await Yo(this.#t,e),p=T(e),d=Date.now()-Date.parse(p.stepping??"")<Qo*1e3?Lo(a,e):[];if(d.length>0)return this.#i(e,p,{state:"stepping",message:`Waiting for ${oe(d.map(
m))} to apply ${s}.`,tip:i});let y=I(s,i,J(e),j(e,_),Uo(a));if(this.#a?.key===y&&Date.now()<this.#a.until&&p.held)return this.#i(e,p,this.#a.result);let l=await this.#u(e,i,r,a);return this.#a=l.state===
"held"&&!l.unannounced?{key:y,until:Date.now()+Qo*1e3,result:l}:void 0,l}async#f(e,o,n,r){let i=x(e);try{let s=await n.between(i,o),a=await $o(s.stops.length,await Fo(this.#e,this.#t,e,r,s));return{...a,
pin:s.stops[a.index]?.revision??i}}catch(s){if(!(s instanceof F))throw s;let a=$e(e,o);return{state:a?"following":"held",pin:a?o:i,report:we(s.message)}}}async#u(e,o,n,r){let{state:i,pin:s,report:a}=await this.#f(
e,o,n,r),c=i==="following"&&re[a.verdict]>0?Tt(a,`The annotation ${_} lets ${o} through.`):a;if(i!=="held"){let u=i==="stepping"?new Date().toISOString():void 0,S=`The pin moves to ${s}${u?", and goes\
 on once Flux has applied that":""}.`;return this.#i(e,{pin:s,stepping:u},{state:i,message:S,tip:o,report:c})}let d=Ao(e,o,c),y=await this.#p.hold(e,o,d),l=`${d}${y}`;return this.#i(e,{pin:s,held:d},{
state:i,message:l,tip:o,report:c,unannounced:!!y})}async#i(e,o,n){let r=await this.#s.move(e,o,n.tip);return{source:m(e),...n,pin:o.pin,warning:r}}};var Y="flux-prune-guard-gate",it="flux-system",st={"app.kubernetes.io/name":Y,...jt},rt="rbac.authorization.k8s.io",Nn=[...["kustomize","helm","source","notification","image"].map(t=>`${t}.toolkit.flu\
xcd.io`),ee,te,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(t=>`${t}.k8s.io`)],_n="configmaps namespaces persistentvolumeclaims persistent\
volumes serviceaccounts services".split(" "),X=(t,e,o,n={})=>({apiVersion:t,kind:e,metadata:{name:Y,namespace:o,labels:st},...n}),K=(t,e,o,n)=>({apiGroups:t,resources:e,resourceNames:n,verbs:o});function Zo(t,e){
let o=t?"Role":"ClusterRole",n={roleRef:{apiGroup:rt,kind:o,name:Y},subjects:[{kind:"ServiceAccount",name:Y,namespace:it}]};return[X(`${rt}/v1`,o,t,{rules:e}),X(`${rt}/v1`,`${o}Binding`,t,n)]}function Un(t){
let e=t.filter(({kind:r})=>r==="GitRepository").map(({name:r})=>r),[o,n]=["admissionregistration.k8s.io/v1","ValidatingAdmissionPolicy"];return e.length===0?[]:[X(o,n,void 0,{spec:Bo(e)}),X(o,`${n}Bin\
ding`,void 0,{spec:{policyName:Y,validationActions:["Deny"]}})]}function Cn(t,e){let o=s=>({httpGet:{path:s,port:"http"}}),n={name:"gate",image:e,args:t,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"\
http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,
capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"/tmp"}]};return X("apps/v1","Deployment",it,{spec:{replicas:1,selector:{matchLabels:st},template:{metadata:{labels:st,annotations:{"pr\
ometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:Y,securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[n],
volumes:[{name:"tmp",emptyDir:{}}]}}}})}function en(t,e,o){let n=["gate",...t.map(i=>`--source=${m(i)}`),...e,"--listen=:8080"];return[X("v1","ServiceAccount",it),...Zo(void 0,[K(Nn,["*"],["get"]),K([
""],_n,["get"]),K([me],["kustomizations"],["list"]),K([de],["helmreleases"],["list"]),K([te],["resourcesets"],["list"]),K([ee],["artifactgenerators"],["list"]),K(["image.toolkit.fluxcd.io"],["imageupd\
ateautomations"],["list"])]),...[...wt(t,({namespace:i})=>i)].flatMap(([i,s])=>Zo(i,[...s.map(({kind:a,name:p})=>K([k],a==="GitRepository"?["gitrepositories","gitrepositories/status"]:["ocirepositorie\
s"],["patch"],[p])),K([k],["gitrepositories","helmcharts"],["list"]),K([""],["secrets"],["get"]),K([""],["events"],["create"])])),...Un(t),Cn(n,o)].map(i=>`---
${Mt(i)}`).join("")}import{createServer as Ln}from"node:http";var _e=class{#e=new Map;#o=Date.now();record({source:e,state:o,unserved:n,tip:r,unannounced:i=!1}){let s=this.#e.get(e)??{held:0,failing:0,holds:0,succeeded:0,unannounced:0},a=+(o==="held"),p=s.holds+
Number(a&&(!s.held||s.tip!==r));this.#e.set(e,o==="failing"&&!r?{...s,failing:1}:{held:a,failing:n?1:0,holds:p,succeeded:Math.floor(Date.now()/1e3),unannounced:Number(i),tip:r}),this.#o=Date.now()}#t(){
return[["held","held","gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged or its pin is not served, so that nothing new arrives."],["unannounced","\
unannounced","gauge","1 while the Event or the alert of a hold cannot be sent."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seconds","\
gauge","When a pass last succeeded."]].flatMap(([o,n,r,i])=>[`# HELP flux_prune_guard_${n} ${i}
# TYPE flux_prune_guard_${n} ${r}
`,...[...this.#e].map(([s,a])=>`flux_prune_guard_${n}{source="${s}"} ${a[o]}
`)]).join("")}serve(e,o){let n=Ln(({url:r},i)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#o<o()*1e3,"/readyz":this.#e.size>0}[r??""];i.writeHead(s===void 0?404:s?200:503,{"content-type":"text/p\
lain; version=0.0.4"}),i.end(r==="/metrics"?this.#t():"")});return new Promise((r,i)=>{n.on("error",s=>i(new f(`The gate cannot listen on ${e.host}: ${s.message}`))),n.listen(Number(e.port||80),e.hostname,
()=>r(n))})}};var Fn=30;function Mn({source:t,state:e,message:o,warning:n,report:r}){if(e==="failing"||e==="stepping"&&!r)return we(o);let i=r??be(kt,{},{declarations:[]});return{...i,notes:[...i.notes,`${t}: ${o}${n?
` ${n}`:""}`]}}function Bn({state:t,message:e,...o}){let n={held:"warn",failing:"error"}[t]??(o.warning?"warn":"info");process.stdout.write(`${JSON.stringify({level:n,ts:new Date().toISOString(),msg:e,
state:t,...o})}
`)}async function Hn(t,e){let o=new _e;return e.listen&&await o.serve(e.listen,()=>Math.max(...t.map(n=>n.seconds))*3+3600),Promise.race(t.map(async n=>{for(let r="";;){let i=await n.signals(),s=await n.
pass();o.record(s);let a=`${s.message}${s.warning}`;a!==r&&Bn(s),a!==r&&await po(),r=a,await n.wait(i,s)}}))}var fa=async(t,e)=>{let o=Xo(e);if(e.manifests){let c=[...e.interval?[`--interval=${e.interval}`]:
[],`--events-addr=${e.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...t.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],d=en(o.sources,c,e.image??`flux-prune\
-guard:${co.version}`);return{exitCode:0,json:Lt(d,"the manifests"),text:()=>d}}let n=new eo(t.context,Math.min(t.seconds,Fn)),r=o.sources.map(c=>new Ne(t,o,n,c));if(!e.once&&!e.release)return Hn(r,o);
let i=await Promise.all(r.map(c=>c.pass())),s=i.map(Mn).sort((c,d)=>re[d.verdict]-re[c.verdict]),a={...s[0],notes:s.flatMap(({notes:c})=>c)},p=i.every(({state:c})=>c==="released");return{...Kt(a),text:c=>p?
`${a.notes.join(`
`)}
`:s.map(d=>$t(d,c)).join(`
`)}};export{fa as run};
