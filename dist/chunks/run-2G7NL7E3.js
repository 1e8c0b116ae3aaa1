import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as W,b as V,c as vt,d as D,f as L,g as Pt,h as pe,i as q,j as Y,k as St,l as Q,m as X}from"./chunk-SAXAHVXW.js";import{a as Rt}from"./chunk-5YVHONLJ.js";import{b as $t}from"./chunk-76CV4ZKV.js";
import{j as Qe}from"./chunk-L2CJIQK5.js";import{a as ht}from"./chunk-4WZIJOQL.js";import"./chunk-CJYYZYCC.js";import{d as gt}from"./chunk-KHCBDF5M.js";import{e as lt,f as ut}from"./chunk-WDU5G3NL.js";
import{l as ae}from"./chunk-XMEMDKQA.js";import"./chunk-Y2FAPO73.js";import"./chunk-FVM3OVEM.js";import{$ as ke,Ac as rt,Dc as ot,Ea as Ue,Hb as qe,Ib as z,Ja as $,Ka as b,La as I,Lb as Ye,
Lc as st,Ma as _,Mb as ie,Md as mt,Na as Ie,Nd as pt,Od as ft,Pd as dt,Q as T,Qa as Le,Ra as Be,Rc as it,S as $e,Sa as K,T as Ae,Ta as Ce,U as xe,Ua as Fe,Va as k,W as je,Xa as p,Ya as H,Z as Te,Za as Ne,
Zc as nt,_a as De,a as w,aa as U,ad as at,d as ye,db as Me,e as oe,eb as S,ec as ne,f as we,fb as Je,gb as He,ha as Ge,hd as ct,i as be,ka as _e,kb as se,ke as yt,lb as ze,le as wt,me as bt,n as Oe,na as Ke,
ne as ce,oe as me,pb as We,pc as Xe,q as Re,qe as Ot,rb as Ve,s as ve,u as Pe,ua as Ee,v as J,vc as N,wc as Ze,y as Se,yc as et,zc as tt}from"./chunk-BSZZLJJS.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{setTimeout as pr}from"node:timers/promises";var At="flux-prune-guard",xt="RemovalHeld";function jt(o,e,t){let r=t.errors[0]??t.findings.find(({level:n,declared:i})=>n==="block"&&!i)?.message,s=`kubectl -n ${o.namespace} annotate --overwrite ${o.
kind.toLowerCase()}/${o.name} ${D}=${e}`;return`${e} is held. ${$e(Ae(`${Qe(t)}. ${r}`),600)} To let it through: ${s}`}var Tt=({kind:o,namespace:e,name:t,body:r})=>({apiVersion:r.apiVersion,kind:o,namespace:e,
name:t,uid:$(r,"metadata","uid")}),kt=()=>new Date().toISOString().replace(/\.\d+/,"");async function Gt(o,e,t,r){let{namespace:s,name:n}=e,[i,a]=[Tt(e),kt()],c={name:`${n.slice(0,200)}.held-${T(i.uid,
t).slice(0,16)}`,namespace:s};try{let f={firstTimestamp:a,lastTimestamp:a,count:1};await o.create({apiVersion:"v1",kind:"Event",metadata:c,involvedObject:i,type:"Warning",reason:xt,message:r,source:{component:At},
...f})}catch(f){if(!(f instanceof V))throw f}}async function _t(o,e,t,r){if(!o)return;let s={involvedObject:Tt(e),severity:"error",timestamp:kt(),message:r,reason:xt,metadata:{[`${K}/revision`]:t},reportingController:At};
await Rt(async()=>{let{status:i}=await W(new URL(o),{method:"POST",headers:{"content-type":"application/json"}},10,JSON.stringify(s));if(i>=300&&i!==429)throw new w(`notification-controller answered ${i}\
.`)},{retries:2})}var Yt=30,fe=({verdict:o})=>o==="pass"||o==="declared",Z=({removals:o})=>o.filter(({counted:e})=>e).map(N);async function Kt(o,e){let t=o-1,{report:r}=await e.fromPin(t),s=fe(r)||e.isAllowed(t);if(s&&
r.counts.total===0)return{index:t,state:"following",report:r};let n=ve(t-1,-1,-1).filter(i=>i<3||i>=t-Yt||e.isAllowed(i));for(let i of n){let a=await e.fromPin(i),c=r.verdict==="error"||be(Z(a.report),
Z(r)).length===0;if(!(fe(a.report)&&c||!s&&e.isAllowed(i))||s&&!(a.protects&&Z(a.report).length<Z(r).length))continue;let f=s||fe(await e.onItsOwn(i+1));return{index:i,state:f?"stepping":"held",report:r}}
return s?{index:t,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as Zt}from"node:fs";import{join as er}from"node:path";import{existsSync as Qt}from"node:fs";import{join as Xt}from"node:path";var G=class extends w{};function Et(o){let e=S(o),r=[[(e.provider??"generic")!=="generic",`provider: ${String(e.provider)}`],[e.serviceAccountName,"serviceAccountName"],[e.proxySecretRef,"proxySecretR\
ef"],[b(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([s])=>s);if(r)throw new w(`${p(o)} has ${r[1]}, which the gate does not support. Give it a \
secretRef, or leave it ungated.`)}async function ee(o){let e=new Ge(o,{GIT_DIR:o});return Qt(Xt(o,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}function tr({source:o},e,t){let r=d=>{throw new w(`The Secret of ${p(o)} ${d}. The gate takes a username and password, a bearerToken, or an identity with known_hosts.`)};t.githubAppID&&r("is a GitHub \
App's");let s=U("login"),n=d=>{let m=er(s,T(d));return d&&Zt(m,`${d.trimEnd()}
`,{mode:384}),d&&m};if(e.protocol==="ssh:")return(!t.identity||!t.known_hosts)&&r("lacks identity or known_hosts"),t.password&&r("has a key with a password"),{GIT_SSH_COMMAND:["ssh -F /dev/null",...["\
BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${n(t.known_hosts)}`,`IdentityFile=${n(t.identity)}`].map(m=>`-o ${je(m)}`)].join(" ")};let{bearerToken:i,username:a=decodeURIComponent(
e.username),password:c=decodeURIComponent(e.password)}=t,f=Buffer.from(`${a}:${c}`).toString("base64"),h=i?`Bearer ${i.trim()}`:(a||c)&&`Basic ${f}`,v={GIT_SSL_CAINFO:t["ca.crt"]??t.caFile,GIT_SSL_CERT:t["\
tls.crt"],GIT_SSL_KEY:t["tls.key"]},y={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${e.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${h}`};return{...J(Pe(v,n),Boolean),...h?y:{}}}async function Ut(o){
let{source:e,directory:t,seconds:r}=o,s=Y(e),n=URL.parse(b(s,"url"));if(!n||!["http:","https:","ssh:"].includes(n.protocol))throw new w(`The URL of ${p(e)} is not http, https or ssh.`);let i={...ut,GIT_ALLOW_PROTOCOL:"\
http:https:ssh",...tr(o,n,await o.secretAt("secretRef"))};n.password="",n.protocol!=="ssh:"&&(n.username="");let a=await ee(t),c=async(y,...d)=>{let m=`git ${y[0]} of ${p(e)}`,{exitCode:u,stdout:O,stderr:g}=await ct(
"git",["--git-dir=.",...y,"--",n.href,...d],{label:m,seconds:r,cwd:t,env:i});if(u!==0)throw new w(`${m} failed: ${z(g,300)}`);return O},f=mt(s),h=Re(async()=>{let y=await dt(f,d=>c(["ls-remote"],...d));
if(!y)throw new w(`The repository of ${p(e)} has no ${pt(f)}.`);return y}),v=async y=>(await Ee(a,[y]))[0]!==void 0;return{tip:async()=>(await h()).commit,async between(y,d){let m=["fetch","--no-tags",
"--no-write-fetch-head"];if(await v(d)||await c(m,`+${(await h()).name}:refs/gate/tip`),await v(y)||await c(m,y).catch(ye),!await v(d))throw new V(`The branch of ${p(e)} was rewritten meanwhile, so it\
 is left for the next pass.`);if(!await v(y))throw new G(`The pinned commit ${y} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update-ref","refs/gate/pin",y]);let u=f.
type==="branch"?(await _e(a,["--first-parent",d,`^${y}`])).reverse():[],O=u[0]?.parents[0]===y?u.map(({id:g})=>g):[d];return{repository:a,base:y,stops:O.map(g=>({revision:g,commit:g}))}}}}import{createHash as rr}from"node:crypto";import{rootCertificates as or}from"node:tls";var sr=["application/vnd.oci.image.manifest.v1+json","application/vnd.docker.distribution.manifest.v2+json"].join(", "),de=o=>`sha256:${rr("sha256").update(o).digest("hex")}`;function ir(o,e){let[t]=it(
e[".dockerconfigjson"]??"","the Secret").map(i=>_(i,"auths")),r=i=>i.replace(/^https?:\/\/|\/.*/g,"").replace(/^(index|registry-1)\.docker/,"docker"),[,s]=Object.entries(t??{}).find(([i])=>r(i)===r(o))??
[],n=b(s,"auth")||Buffer.from(`${b(s,"username")}:${b(s,"password")}`).toString("base64");return s?`Basic ${n}`:void 0}async function It({source:o,seconds:e,secretAt:t}){let r=S(o),[,s="",n]=/^oci:\/\/([^/]+)\/(.+?)\/?$/.
exec(b(r,"url"))??[];if(!n)throw new w(`The URL of ${p(o)} is not oci://HOST/NAME.`);let i=`${r.insecure===!0?"http":"https"}://${s.replace(/^docker\.io$/,"registry-1.docker.io")}/v2/${n}/`,a=ir(s,await t(
"secretRef")),c=await t("certSecretRef"),f=c["ca.crt"]??c.caFile,h={ca:f&&[...or,f],cert:c["tls.crt"],key:c["tls.key"]},v=(m,u)=>W(m,{...h,headers:{accept:sr,...u?{authorization:u}:{}}},e);async function y(m){
let{realm:u,...O}=Object.fromEntries([...m.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([,l,R])=>[l,R]));if(!/^bearer/i.test(m))return a;let{status:g,body:j}=await v(new URL(`${u}?${new URLSearchParams(
O)}`),a),B=g===200?JSON.parse(j.toString()):{};return`Bearer ${b(B,"token")||b(B,"access_token")}`}let d;return async m=>{let u=new URL(m,i);if(u.origin!==new URL(i).origin)throw new w(`The registry o\
f ${p(o)} points at another host.`);let O=await v(u,d);O.status===401&&(d=await y(String(O.headers["www-authenticate"])),O=await v(u,d));for(let g=0;O.headers.location&&g<5;g++)u=new URL(String(O.headers.
location),u),O=await v(u,u.origin===new URL(i).origin?d:void 0);if(O.status===200||O.status===404)return O.status===200?O:void 0;throw new w(`The registry of ${p(o)} answered ${O.status}. Check its se\
cretRef.`)}}async function nr(o,e){let t=[];for(let s="tags/list";s&&t.length<1e5;){let n=await o(s);t.push(...Ie(JSON.parse(n?.body.toString()??"{}"),"tags")),s=/<([^>]+)>/.exec(String(n?.headers.link))?.[1]}let r=new RegExp(
b(e,"semverFilter"));return ft(t.filter(s=>r.test(s)),b(e,"semver"))}async function Lt(o,e,t,r,s){let n=async(m,u)=>{let O=await o(`${m}/${u}`);if(O&&de(O.body)!==u)throw new w(`The registry gave othe\
r content for ${u}.`);return O?.body},i=JSON.parse((await n("manifests",r))?.toString()??"{}"),a=b(e,"layerSelector","mediaType"),c=I(i,"layers").find(m=>!a||b(m,"mediaType")===a),f=c?await n("blobs",
b(c,"digest")):void 0;if(!f)return;let h=await at(f,oe.sourceBytes).catch(()=>{throw new w(`${r} is not a gzip archive of at most ${we(oe.sourceBytes)}.`)}),v=m=>[Buffer.from(`data ${m.length}
`),m,Buffer.from(`
`)],y=m=>`"${m.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,d=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...v(Buffer.from(`${r}

${Object.values(_(i,"annotations")).join(`
`)}`)),Buffer.from(s?`from ${s}
deleteall
`:""),...[...h].filter(([m])=>!/(^|\/)\.git\//i.test(m)).flatMap(([m,u])=>[Buffer.from(`M 100644 inline ${y(m)}
`),...v(u)])];return await t.git.text(["fast-import","--force"],{input:Buffer.concat(d)}),t.git.text(["rev-parse","refs/heads/artifact"])}async function Bt(o){let{source:e}=o,t=Y(e),r=_(t,"ref"),s=await It(
o);return{async tip(){let n=r.semver?await nr(s,r):b(r,"tag")||"latest",i=n?await s(`manifests/${n}`):void 0;if(!i)throw new w(`The registry of ${p(e)} has no tag ${n??b(r,"semver")}.`);return de(i.body)},
async between(n,i){let a=await ee(U("artifacts")),c=await Lt(s,t,a,n);if(!c)throw new G(`The pinned artifact ${n} is no longer in the registry, so there is nothing to compare with.`);let f=await Lt(s,
t,a,i,c);if(!f)throw new w(`${i} has no layer that ${p(e)} selects.`);return{repository:a,base:c,stops:[{revision:i,commit:f}]}}}}var Ct=({owners:o,releases:e})=>T([...o,...e].map(({body:t})=>[$(t,"metadata","generation"),$(t,"status","observedGeneration"),$(t,"status","lastAppliedRevision"),$(t,"status","inventory")])),le=({body:o})=>b(
I(o,"status","conditions").find(e=>b(e,"type")==="Ready"),"status"),Ft=(o,e,t)=>Pt(b(o.body,"status",e))===L(t),ar=o=>le(o)==="True"&&$(o.body,"status","observedGeneration")===$(o.body,"metadata","gen\
eration"),ue=({owners:o,releases:e},t)=>[...o.filter(r=>H(r)&&p(Ve(r))===p(t)&&!Ft(r,"lastAppliedRevision",t)),...e.filter(r=>le(r)!==""&&!ar(r))],Nt=(o,e)=>ue(o,e).filter(t=>!We(t)&&!(le(t)==="False"&&
(Ne(t)||Ft(t,"lastAttemptedRevision",e))));var Dt=(o,e)=>p(se(o,e,K));async function Mt(o,e){let[t,r,s,n,i,a,c]=await Promise.all([o.list(Le,"Kustomization"),o.list(Be,"HelmRelease"),o.list(Fe,"ResourceSet"),o.list(Ce,"ArtifactGenerator"),o.list(
K,"GitRepository",e.namespace),o.list(K,"HelmChart",e.namespace),o.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),f=n.filter(l=>I(S(l),"sources").some(R=>Dt(
l,R)===p(e))),h=i.filter(l=>e.kind==="GitRepository"&&ae(l,e)),v=a.filter(l=>[e,...h].some(R=>ae(l,R))),y=new Set([e,...h,...v].map(p)),d=l=>{let R=S(l),P=se(l,R.sourceRef??R.chartRef??$(R,"chart","sp\
ec","sourceRef"),K);return y.has(p(P))||P.kind==="ExternalArtifact"&&f.some(({namespace:x})=>x===P.namespace)},m=[...t,...r].filter(d),u=new Map([...t,...s].flatMap(l=>(S(l).kubeConfig?[]:gt(l)??[]).filter(
R=>Me(R)&&k(R)!==k(l)).map(R=>[k(R),l]))),O=l=>{let R=new Set([l]);for(let C of R){let E=u.get(k(C));E&&(De(E)||d(E))&&R.add(E)}let P=[...R].findLast(d),x=R.has(u.get(k(P)))&&u.get(k(P))===l;return P!==
l&&!x},g=l=>{let R=new Set([l]);for(let x of R)R.add(u.get(k(x))??x);let P=[...R].findLast(H);return P?nt(b(S(P),"path")):p(l)},j=new Map([e,...f,...h,...v].map(l=>[ze("",l),l]));return{roots:m.filter(
l=>!O(l)).map(l=>({cluster:g(l),object:l,source:e,live:j})),owners:m,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(c?He(c,"app.kubernetes.io/version"):"")?.[1]}}async function ge(o,e){let r=(await o.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(s=>Dt(s,{kind:"GitRepository",..._(S(s),"sourceRef")})===p(e)&&!$(S(s),"git","checkout","ref"));if(r)throw new w(`${p(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var cr={GitRepository:Ut,OCIRepository:Bt},Jt=600,te=class{#t;#r;#e;#o;#c=U("upstream");#s;#i;constructor(e,t,r,s){this.#t=e,this.#r=t,this.#e=r,this.#o=s}pass(){let e=t=>({source:p(this.#o),state:"fa\
iling",message:z(ie(t),2e3)});return ke({},()=>(this.#r.release?this.#m():this.#f()).catch(e))}async#a(){let e=await this.#e.read(this.#o);if(!e)throw new w(`${p(this.#o)} is not in the cluster.`);return e}async#m(){
return await X(this.#e,await this.#a(),{}),{source:p(this.#o),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#p(e){let t=async s=>{let n={group:"",
kind:"Secret",namespace:e.namespace,name:b(S(e),s,"name")},i=n.name?await this.#e.read(n):void 0;if(n.name&&!i)throw new w(`${p(n)}, which ${p(e)} names, is not in the cluster.`);let a=i?lt(i):{};return qe(
Object.entries(a).flatMap(([c,f])=>c==="username"?[]:f)),a},r=cr[e.kind];return r({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#f(){let e=await this.#a();St(e),Et(e);let t=await this.#p(
e),r=await t.tip();if(!L(e)){if(await ge(this.#e,e),!pe(e))throw new w(`${p(e)} serves no revision yet, so there is none to pin.`);await X(this.#e,e,{pin:pe(e)}),e=await this.#a()}let s=L(e);if(r===s)
return this.#n(e,{pin:s},{state:"following",message:`The source is at ${s}.`,tip:r});await ge(this.#e,e);let n=await Mt(this.#e,e),i=Q(e),c=Date.now()-Date.parse(i.stepping??"")<Jt*1e3?Nt(n,e):[];if(c.
length>0)return this.#n(e,i,{state:"stepping",message:`Waiting for ${xe(c.map(p))} to apply ${s}.`,tip:r});let f=T(s,r,S(e),Je(e,D),Ct(n));if(this.#i?.key===f&&Date.now()<this.#i.until&&i.held)return this.#i.
result;let h=await this.#l(e,r,t,n);return this.#i=h.state==="held"&&!this.#s?{key:f,until:Date.now()+Jt*1e3,result:h}:void 0,h}async#d(e,t,r,s){let n=L(e);try{let i=await r.between(n,t),a=await Kt(i.
stops.length,await this.#t.judgeFor(e,s,i));return{...a,pin:i.stops[a.index]?.revision??n}}catch(i){if(!(i instanceof G))throw i;let a=q(e,t);return{index:-1,state:a?"following":"held",pin:a?t:n,report:tt(
i.message)}}}async#l(e,t,r,s){let{state:n,pin:i,report:a}=await this.#d(e,t,r,s),f=n==="following"&&Ze[a.verdict]>0?rt(a,`The annotation ${D} lets ${t} through.`):a;if(n!=="held"){let m=n==="stepping"?
new Date().toISOString():void 0;return this.#n(e,{pin:i,stepping:m},{state:n,message:`The pin moves to ${i}${m?", and goes on once Flux has applied that":""}.`,tip:t,report:f})}let h=jt(e,t,f),v=!Q(e).
held?.startsWith(t),d=await(async()=>{v&&(this.#s=t,await Gt(this.#e,e,t,h)),this.#s===t&&await _t(this.#r.eventsAddress,e,t,h),this.#s=void 0})().catch(ie);return this.#n(e,{pin:i,held:h},{state:n,message:d?
`${h} It could not be announced: ${d}`:h,tip:t,report:f})}async#n(e,t,r){return JSON.stringify(Q(e))!==JSON.stringify(t)&&await X(this.#e,e,t),{source:p(e),pin:t.pin,...r}}};async function Ht(o,e,t,r,s){let{repository:n,base:i,stops:a}=s,c=new ot(n),f=g=>a[g]?.commit??i,h=await c.tree(i),v=await wt(h,{...h,files:new Map}),y=J(v.policy.sources??{},g=>st(h).has(Se("",g)??"\0")),
d={fluxVersion:r.fluxVersion,...v.policy,...o.limits,sources:{...y,[p(t)]:"."}},m=await bt(o,c,{...v,policy:d});async function u(g,j,B){let l={workspace:m,live:B,roots:r.roots,buildAll:o.buildAll},R=ne(
{errors:[`No Kustomization or HelmRelease reads ${p(t)}, so nothing can be checked. Release it.`]}),P=async A=>r.roots.length>0?ce(l,g,A).catch(me):R,x={plan:()=>c.tree(j).then(A=>yt(A,void 0)).then(()=>P(
j),me),planBetween:(A,M)=>ce({...l,live:void 0},A,M),async planAt(A,M){let Wt=Oe([A,await Ke(n,A,M)??A]).filter(F=>F!==g),[he,Vt]=await Promise.all([P(M),Promise.all(Wt.map(P))]),qt=new Set(Vt.flatMap(
({removals:F})=>F).map(N));return{...he,removals:he.removals.filter(F=>!qt.has(N(F)))}}},C=ne(await x.plan(),{concerns:v.concerns,notes:Xe(d,r.roots.map(({cluster:A})=>A))}),E=await Ot(C,d,x,Ue(n,{base:g,
head:j,merged:j}));return{report:Ye(et(C,d,E),Te().secrets),protects:C.protections.length>0}}let O=new ht(e,{unapplied:ue(r,t)});return{fromPin:g=>u(i,f(g),O),onItsOwn:async g=>(await u(f(g-1),f(g))).
report,isAllowed:g=>q(t,a[g]?.revision??"")}}import{createServer as mr}from"node:http";var re=class{#t=new Map;#r=Date.now();record({source:e,state:t,tip:r}){let s=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0},n=+(t==="held"),i=s.holds+Number(n&&(!s.held||s.tip!==r));this.#t.set(
e,t==="failing"?{...s,failing:1}:{held:n,failing:0,holds:i,succeeded:Math.floor(Date.now()/1e3),tip:r}),this.#r=Date.now()}#e(){return[["held","held","gauge","1 while a revision is held."],["failing",
"failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seco\
nds","gauge","When a pass last succeeded."]].flatMap(([t,r,s,n])=>[`# HELP flux_prune_guard_${r} ${n}
# TYPE flux_prune_guard_${r} ${s}
`,...[...this.#t].map(([i,a])=>`flux_prune_guard_${r}{source="${i}"} ${a[t]}
`)]).join("")}serve(e,t){let r=mr(({url:s},n)=>{let i={"/metrics":!0,"/healthz":Date.now()-this.#r<t*1e3,"/readyz":this.#t.size>0}[s??""];n.writeHead(i===void 0?404:i?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),n.end(s==="/metrics"?this.#e():"")});return new Promise((s,n)=>{r.on("error",i=>n(new w(`The gate cannot listen on ${e.host}: ${i.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>s(r))})}};var fr=30;function zt(o,e){let t=new vt(o.context,Math.min(o.seconds,fr)),r={seconds:o.seconds,judgeFor:(...s)=>Ht(o,t,...s)};return e.sources.map(s=>new te(r,e,t,s))}var vs=(o,e)=>Promise.all(zt(o,e).
map(t=>t.pass()));async function Ps(o,e,t){let r=zt(o,e),s=new re;return e.listen&&await s.serve(e.listen,3*e.seconds+3600),Promise.race(r.map(async n=>{for(let i="";;){let a=pr(e.seconds*1e3),c=await n.
pass();s.record(c),c.message!==i&&t(c),c.message!==i&&await $t(),i=c.message,await a}}))}export{Ps as gateForever,vs as gateOnce};
