import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as z,b as W,c as vt,d as D,f as L,g as Pt,h as ce,i as V,j as q,k as St,l as Y,m as Q}from"./chunk-62UROUSA.js";import{a as Rt}from"./chunk-5YVHONLJ.js";import{b as $t}from"./chunk-GZVSOJU3.js";
import{j as Ze}from"./chunk-PZ3UATYN.js";import{a as gt}from"./chunk-PFAPUUTP.js";import"./chunk-GGTD5ACO.js";import{d as dt}from"./chunk-IM7HTGEY.js";import{e as lt,f as ut}from"./chunk-4J5YURTD.js";
import{m as ne}from"./chunk-4UDYOIGB.js";import"./chunk-UNA6RL6Z.js";import"./chunk-B3EQ3FP2.js";import{$a as k,B as ve,Bc as tt,Cc as rt,D as Pe,F as T,Fa as Ie,Gc as ot,H as Se,Hd as ct,
I as $e,Ib as We,Ic as st,Id as mt,J as Ae,Jd as pt,Kd as ft,L as xe,O as je,P as J,S as Te,Sa as Le,T as b,Uc as it,V as re,Wa as Be,X as ke,Xa as Ce,Ya as K,Z as I,Za as Fe,Zb as Ve,_a as Ne,aa as oe,
ba as Ge,bb as p,c as he,cb as H,da as _e,db as De,eb as Me,ec as N,fc as qe,fe as ht,ga as Ke,ge as yt,h as ye,hc as Ye,he as wt,ic as Qe,ie as bt,ja as Ee,jb as Je,jc as Xe,je as ae,k as we,kb as S,
lb as He,ld as nt,le as Ot,m as be,mb as ze,o as Oe,p as M,qa as Ue,qb as se,sd as at,tc as et,u as $,v as w,w as U,wb as ie,x as _,y as Re}from"./chunk-DM2I3X2H.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{setTimeout as pr}from"node:timers/promises";var At="flux-prune-guard",xt="RemovalHeld";function jt(o,e,t){let r=t.errors[0]??t.findings.find(({level:n,declared:i})=>n==="block"&&!i)?.message,s=`kubectl -n ${o.namespace} annotate --overwrite ${o.
kind.toLowerCase()}/${o.name} ${D}=${e}`;return`${e} is held. ${Se($e(`${Ze(t)}. ${r}`),600)} To let it through: ${s}`}var Tt=({kind:o,namespace:e,name:t,body:r})=>({apiVersion:r.apiVersion,kind:o,namespace:e,
name:t,uid:$(r,"metadata","uid")}),kt=()=>new Date().toISOString().replace(/\.\d+/,"");async function Gt(o,e,t,r){let{namespace:s,name:n}=e,[i,a]=[Tt(e),kt()],c={name:`${n.slice(0,200)}.held-${T(i.uid,
t).slice(0,16)}`,namespace:s};try{let f={firstTimestamp:a,lastTimestamp:a,count:1};await o.create({apiVersion:"v1",kind:"Event",metadata:c,involvedObject:i,type:"Warning",reason:xt,message:r,source:{component:At},
...f})}catch(f){if(!(f instanceof W))throw f}}async function _t(o,e,t,r){if(!o)return;let s={involvedObject:Tt(e),severity:"error",timestamp:kt(),message:r,reason:xt,metadata:{[`${K}/revision`]:t},reportingController:At};
await Rt(async()=>{let{status:i}=await z(new URL(o),{method:"POST",headers:{"content-type":"application/json"}},10,JSON.stringify(s));if(i>=300&&i!==429)throw new b(`notification-controller answered ${i}\
.`)},{retries:2})}var Yt=30,me=({verdict:o})=>o==="pass"||o==="declared",X=({removals:o})=>o.filter(({counted:e})=>e).map(N);async function Kt(o,e){let t=o-1,{report:r}=await e.fromPin(t),s=me(r)||e.isAllowed(t);if(s&&
r.counts.total===0)return{index:t,state:"following",report:r};let n=be(t-1,-1,-1).filter(i=>i<3||i>=t-Yt||e.isAllowed(i));for(let i of n){let a=await e.fromPin(i),c=r.verdict==="error"||he(X(a.report),
X(r)).length===0;if(!(me(a.report)&&c||!s&&e.isAllowed(i))||s&&!(a.protects&&X(a.report).length<X(r).length))continue;let f=s||me(await e.onItsOwn(i+1));return{index:i,state:f?"stepping":"held",report:r}}
return s?{index:t,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as Zt}from"node:fs";import{join as er}from"node:path";import{existsSync as Qt}from"node:fs";import{join as Xt}from"node:path";var G=class extends b{};function Et(o){let e=S(o),r=[[(e.provider??"generic")!=="generic",`provider: ${String(e.provider)}`],[e.serviceAccountName,"serviceAccountName"],[e.proxySecretRef,"proxySecretR\
ef"],[w(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([s])=>s);if(r)throw new b(`${p(o)} has ${r[1]}, which the gate does not support. Give it a \
secretRef, or leave it ungated.`)}async function Z(o){let e=new _e(o,{GIT_DIR:o});return Qt(Xt(o,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}function tr({source:o},e,t){let r=d=>{throw new b(`The Secret of ${p(o)} ${d}. The gate takes a username and password, a bearerToken, or an identity with known_hosts.`)};t.githubAppID&&r("is a GitHub \
App's");let s=I("login"),n=d=>{let m=er(s,T(d));return d&&Zt(m,`${d.trimEnd()}
`,{mode:384}),d&&m};if(e.protocol==="ssh:")return(!t.identity||!t.known_hosts)&&r("lacks identity or known_hosts"),t.password&&r("has a key with a password"),{GIT_SSH_COMMAND:["ssh -F /dev/null",...["\
BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${n(t.known_hosts)}`,`IdentityFile=${n(t.identity)}`].map(m=>`-o ${xe(m)}`)].join(" ")};let{bearerToken:i,username:a=decodeURIComponent(
e.username),password:c=decodeURIComponent(e.password)}=t,f=Buffer.from(`${a}:${c}`).toString("base64"),h=i?`Bearer ${i.trim()}`:(a||c)&&`Basic ${f}`,v={GIT_SSL_CAINFO:t["ca.crt"]??t.caFile,GIT_SSL_CERT:t["\
tls.crt"],GIT_SSL_KEY:t["tls.key"]},y={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${e.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${h}`};return{...M(Oe(v,n),Boolean),...h?y:{}}}async function Ut(o){
let{source:e,directory:t,seconds:r}=o,s=q(e),n=URL.parse(w(s,"url"));if(!n||!["http:","https:","ssh:"].includes(n.protocol))throw new b(`The URL of ${p(e)} is not http, https or ssh.`);let i={...ut,GIT_ALLOW_PROTOCOL:"\
http:https:ssh",...tr(o,n,await o.secretAt("secretRef"))};n.password="",n.protocol!=="ssh:"&&(n.username="");let a=await Z(t),c=async(y,...d)=>{let m=`git ${y[0]} of ${p(e)}`,{exitCode:u,stdout:O,stderr:g}=await at(
"git",["--git-dir=.",...y,"--",n.href,...d],{label:m,seconds:r,cwd:t,env:i});if(u!==0)throw new b(`${m} failed: ${J(g,300)}`);return O},f=ct(s),h=we(async()=>{let y=await ft(f,d=>c(["ls-remote"],...d));
if(!y)throw new b(`The repository of ${p(e)} has no ${mt(f)}.`);return y}),v=async y=>(await Ie(a,[y]))[0]!==void 0;return{tip:async()=>(await h()).commit,async between(y,d){let m=["fetch","--no-tags",
"--no-write-fetch-head"];if(await v(d)||await c(m,`+${(await h()).name}:refs/gate/tip`),await v(y)||await c(m,y).catch(ke),!await v(d))throw new W(`The branch of ${p(e)} was rewritten meanwhile, so it\
 is left for the next pass.`);if(!await v(y))throw new G(`The pinned commit ${y} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update-ref","refs/gate/pin",y]);let u=f.
type==="branch"?(await Ke(a,["--first-parent",d,`^${y}`])).reverse():[],O=u[0]?.parents[0]===y?u.map(({id:g})=>g):[d];return{repository:a,base:y,stops:O.map(g=>({revision:g,commit:g}))}}}}import{createHash as rr}from"node:crypto";import{rootCertificates as or}from"node:tls";var sr=["application/vnd.oci.image.manifest.v1+json","application/vnd.docker.distribution.manifest.v2+json"].join(", "),pe=o=>`sha256:${rr("sha256").update(o).digest("hex")}`;function ir(o,e){let[t]=We(
e[".dockerconfigjson"]??"","the Secret").map(i=>_(i,"auths")),r=i=>i.replace(/^https?:\/\/|\/.*/g,"").replace(/^(index|registry-1)\.docker/,"docker"),[,s]=Object.entries(t??{}).find(([i])=>r(i)===r(o))??
[],n=w(s,"auth")||Buffer.from(`${w(s,"username")}:${w(s,"password")}`).toString("base64");return s?`Basic ${n}`:void 0}async function It({source:o,seconds:e,secretAt:t}){let r=S(o),[,s="",n]=/^oci:\/\/([^/]+)\/(.+?)\/?$/.
exec(w(r,"url"))??[];if(!n)throw new b(`The URL of ${p(o)} is not oci://HOST/NAME.`);let i=`${r.insecure===!0?"http":"https"}://${s.replace(/^docker\.io$/,"registry-1.docker.io")}/v2/${n}/`,a=ir(s,await t(
"secretRef")),c=await t("certSecretRef"),f=c["ca.crt"]??c.caFile,h={ca:f&&[...or,f],cert:c["tls.crt"],key:c["tls.key"]},v=(m,u)=>z(m,{...h,headers:{accept:sr,...u?{authorization:u}:{}}},e);async function y(m){
let{realm:u,...O}=Object.fromEntries([...m.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([,l,R])=>[l,R]));if(!/^bearer/i.test(m))return a;let{status:g,body:j}=await v(new URL(`${u}?${new URLSearchParams(
O)}`),a),B=g===200?JSON.parse(j.toString()):{};return`Bearer ${w(B,"token")||w(B,"access_token")}`}let d;return async m=>{let u=new URL(m,i);if(u.origin!==new URL(i).origin)throw new b(`The registry o\
f ${p(o)} points at another host.`);let O=await v(u,d);O.status===401&&(d=await y(String(O.headers["www-authenticate"])),O=await v(u,d));for(let g=0;O.headers.location&&g<5;g++)u=new URL(String(O.headers.
location),u),O=await v(u,u.origin===new URL(i).origin?d:void 0);if(O.status===200||O.status===404)return O.status===200?O:void 0;throw new b(`The registry of ${p(o)} answered ${O.status}. Check its se\
cretRef.`)}}async function nr(o,e){let t=[];for(let s="tags/list";s&&t.length<1e5;){let n=await o(s);t.push(...Re(JSON.parse(n?.body.toString()??"{}"),"tags")),s=/<([^>]+)>/.exec(String(n?.headers.link))?.[1]}let r=new RegExp(
w(e,"semverFilter"));return pt(t.filter(s=>r.test(s)),w(e,"semver"))}async function Lt(o,e,t,r,s){let n=async(m,u)=>{let O=await o(`${m}/${u}`);if(O&&pe(O.body)!==u)throw new b(`The registry gave othe\
r content for ${u}.`);return O?.body},i=JSON.parse((await n("manifests",r))?.toString()??"{}"),a=w(e,"layerSelector","mediaType"),c=U(i,"layers").find(m=>!a||w(m,"mediaType")===a),f=c?await n("blobs",
w(c,"digest")):void 0;if(!f)return;let h=await nt(f,oe.sourceBytes).catch(()=>{throw new b(`${r} is not a gzip archive of at most ${Ge(oe.sourceBytes)}.`)}),v=m=>[Buffer.from(`data ${m.length}
`),m,Buffer.from(`
`)],y=m=>`"${m.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,d=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...v(Buffer.from(`${r}

${Object.values(_(i,"annotations")).join(`
`)}`)),Buffer.from(s?`from ${s}
deleteall
`:""),...[...h].filter(([m])=>!/(^|\/)\.git\//i.test(m)).flatMap(([m,u])=>[Buffer.from(`M 100644 inline ${y(m)}
`),...v(u)])];return await t.git.text(["fast-import","--force"],{input:Buffer.concat(d)}),t.git.text(["rev-parse","refs/heads/artifact"])}async function Bt(o){let{source:e}=o,t=q(e),r=_(t,"ref"),s=await It(
o);return{async tip(){let n=r.semver?await nr(s,r):w(r,"tag")||"latest",i=n?await s(`manifests/${n}`):void 0;if(!i)throw new b(`The registry of ${p(e)} has no tag ${n??w(r,"semver")}.`);return pe(i.body)},
async between(n,i){let a=await Z(I("artifacts")),c=await Lt(s,t,a,n);if(!c)throw new G(`The pinned artifact ${n} is no longer in the registry, so there is nothing to compare with.`);let f=await Lt(s,t,
a,i,c);if(!f)throw new b(`${i} has no layer that ${p(e)} selects.`);return{repository:a,base:c,stops:[{revision:i,commit:f}]}}}}var Ct=({owners:o,releases:e})=>T([...o,...e].map(({body:t})=>[$(t,"metadata","generation"),$(t,"status","observedGeneration"),$(t,"status","lastAppliedRevision"),$(t,"status","inventory")])),fe=({body:o})=>w(
U(o,"status","conditions").find(e=>w(e,"type")==="Ready"),"status"),Ft=(o,e,t)=>Pt(w(o.body,"status",e))===L(t),ar=o=>fe(o)==="True"&&$(o.body,"status","observedGeneration")===$(o.body,"metadata","gen\
eration"),de=({owners:o,releases:e},t)=>[...o.filter(r=>H(r)&&p(st(r))===p(t)&&!Ft(r,"lastAppliedRevision",t)),...e.filter(r=>fe(r)!==""&&!ar(r))],Nt=(o,e)=>de(o,e).filter(t=>!ot(t)&&!(fe(t)==="False"&&
(De(t)||Ft(t,"lastAttemptedRevision",e))));var Dt=(o,e)=>p(se(o,e,K));async function Mt(o,e){let[t,r,s,n,i,a,c]=await Promise.all([o.list(Be,"Kustomization"),o.list(Ce,"HelmRelease"),o.list(Ne,"ResourceSet"),o.list(Fe,"ArtifactGenerator"),o.list(
K,"GitRepository",e.namespace),o.list(K,"HelmChart",e.namespace),o.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),f=n.filter(l=>U(S(l),"sources").some(R=>Dt(
l,R)===p(e))),h=i.filter(l=>e.kind==="GitRepository"&&ne(l,e)),v=a.filter(l=>[e,...h].some(R=>ne(l,R))),y=new Set([e,...h,...v].map(p)),d=l=>{let R=S(l),P=se(l,R.sourceRef??R.chartRef??$(R,"chart","sp\
ec","sourceRef"),K);return y.has(p(P))||P.kind==="ExternalArtifact"&&f.some(({namespace:A})=>A===P.namespace)},m=[...t,...r].filter(d),u=new Map([...t,...s].flatMap(l=>(S(l).kubeConfig?[]:dt(l)??[]).filter(
R=>Je(R)&&k(R)!==k(l)).map(R=>[k(R),l]))),O=l=>{let R=new Set([l]);for(let C of R){let E=u.get(k(C));E&&(Me(E)||d(E))&&R.add(E)}let P=[...R].findLast(d),A=R.has(u.get(k(P)))&&u.get(k(P))===l;return P!==
l&&!A},g=l=>{let R=new Set([l]);for(let A of R)R.add(u.get(k(A))??A);let P=[...R].findLast(H);return P?it(w(S(P),"path")):p(l)},j=new Map([e,...f,...h,...v].map(l=>[rt("",l),l]));return{roots:m.filter(
l=>!O(l)).map(l=>({cluster:g(l),object:l,source:e,live:j})),owners:m,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(c?ze(c,"app.kubernetes.io/version"):"")?.[1]}}async function le(o,e){let r=(await o.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(s=>Dt(s,{kind:"GitRepository",..._(S(s),"sourceRef")})===p(e)&&!$(S(s),"git","checkout","ref"));if(r)throw new b(`${p(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var cr={GitRepository:Ut,OCIRepository:Bt},Jt=600,ee=class{#t;#r;#e;#o;#c=I("upstream");#s;#i;constructor(e,t,r,s){this.#t=e,this.#r=t,this.#e=r,this.#o=s}pass(){let e=t=>({source:p(this.#o),state:"fa\
iling",message:J(re(t),2e3)});return Pe({},()=>(this.#r.release?this.#m():this.#f()).catch(e))}async#a(){let e=await this.#e.read(this.#o);if(!e)throw new b(`${p(this.#o)} is not in the cluster.`);return e}async#m(){
return await Q(this.#e,await this.#a(),{}),{source:p(this.#o),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#p(e){let t=async s=>{let n={group:"",
kind:"Secret",namespace:e.namespace,name:w(S(e),s,"name")},i=n.name?await this.#e.read(n):void 0;if(n.name&&!i)throw new b(`${p(n)}, which ${p(e)} names, is not in the cluster.`);let a=i?lt(i):{};return je(
Object.entries(a).flatMap(([c,f])=>c==="username"?[]:f)),a},r=cr[e.kind];return r({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#f(){let e=await this.#a();St(e),Et(e);let t=await this.#p(
e),r=await t.tip();if(!L(e)){if(await le(this.#e,e),!ce(e))throw new b(`${p(e)} serves no revision yet, so there is none to pin.`);await Q(this.#e,e,{pin:ce(e)}),e=await this.#a()}let s=L(e);if(r===s)
return this.#n(e,{pin:s},{state:"following",message:`The source is at ${s}.`,tip:r});await le(this.#e,e);let n=await Mt(this.#e,e),i=Y(e),c=Date.now()-Date.parse(i.stepping??"")<Jt*1e3?Nt(n,e):[];if(c.
length>0)return this.#n(e,i,{state:"stepping",message:`Waiting for ${Ae(c.map(p))} to apply ${s}.`,tip:r});let f=T(s,r,S(e),He(e,D),Ct(n));if(this.#i?.key===f&&Date.now()<this.#i.until&&i.held)return this.#i.
result;let h=await this.#l(e,r,t,n);return this.#i=h.state==="held"&&!this.#s?{key:f,until:Date.now()+Jt*1e3,result:h}:void 0,h}async#d(e,t,r,s){let n=L(e);try{let i=await r.between(n,t),a=await Kt(i.
stops.length,await this.#t.judgeFor(e,s,i));return{...a,pin:i.stops[a.index]?.revision??n}}catch(i){if(!(i instanceof G))throw i;let a=V(e,t);return{index:-1,state:a?"following":"held",pin:a?t:n,report:Qe(
i.message)}}}async#l(e,t,r,s){let{state:n,pin:i,report:a}=await this.#d(e,t,r,s),f=n==="following"&&qe[a.verdict]>0?Xe(a,`The annotation ${D} lets ${t} through.`):a;if(n!=="held"){let m=n==="stepping"?
new Date().toISOString():void 0;return this.#n(e,{pin:i,stepping:m},{state:n,message:`The pin moves to ${i}${m?", and goes on once Flux has applied that":""}.`,tip:t,report:f})}let h=jt(e,t,f),v=!Y(e).
held?.startsWith(t),d=await(async()=>{v&&(this.#s=t,await Gt(this.#e,e,t,h)),this.#s===t&&await _t(this.#r.eventsAddress,e,t,h),this.#s=void 0})().catch(re);return this.#n(e,{pin:i,held:h},{state:n,message:d?
`${h} It could not be announced: ${d}`:h,tip:t,report:f})}async#n(e,t,r){return JSON.stringify(Y(e))!==JSON.stringify(t)&&await Q(this.#e,e,t),{source:p(e),pin:t.pin,...r}}};import{createServer as mr}from"node:http";var te=class{#t=new Map;#r=Date.now();record({source:e,state:t,tip:r}){let s=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0},n=+(t==="held"),i=s.holds+Number(n&&(!s.held||s.tip!==r));this.#t.set(
e,t==="failing"?{...s,failing:1}:{held:n,failing:0,holds:i,succeeded:Math.floor(Date.now()/1e3),tip:r}),this.#r=Date.now()}#e(){return[["held","held","gauge","1 while a revision is held."],["failing",
"failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seco\
nds","gauge","When a pass last succeeded."]].flatMap(([t,r,s,n])=>[`# HELP flux_prune_guard_${r} ${n}
# TYPE flux_prune_guard_${r} ${s}
`,...[...this.#t].map(([i,a])=>`flux_prune_guard_${r}{source="${i}"} ${a[t]}
`)]).join("")}serve(e,t){let r=mr(({url:s},n)=>{let i={"/metrics":!0,"/healthz":Date.now()-this.#r<t*1e3,"/readyz":this.#t.size>0}[s??""];n.writeHead(i===void 0?404:i?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),n.end(s==="/metrics"?this.#e():"")});return new Promise((s,n)=>{r.on("error",i=>n(new b(`The gate cannot listen on ${e.host}: ${i.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>s(r))})}};async function Ht(o,e,t,r,s){let{repository:n,base:i,stops:a}=s,c=new et(n),f=g=>a[g]?.commit??i,h=await c.tree(i),v=await yt(h,{...h,files:new Map}),y=M(v.policy.sources??{},g=>tt(h).has(Ue("",g)??"\0")),
d={fluxVersion:r.fluxVersion,...v.policy,...o.limits,sources:{...y,[p(t)]:"."}},m=await wt(o,c,{...v,policy:d});async function u(g,j,B){let l={workspace:m,live:B,roots:r.roots,buildAll:o.buildAll},R=ie(
{errors:[`No Kustomization or HelmRelease reads ${p(t)}, so nothing can be checked. Release it.`]}),P=async x=>r.roots.length>0?bt(l,g,x).catch(ae):R,A={plan:()=>c.tree(j).then(x=>ht(x,void 0)).then(()=>P(
j),ae),async planAt(x,ue){let Wt=ye([x,await Ee(n,x,ue)??x]).filter(F=>F!==g),[ge,Vt]=await Promise.all([P(ue),Promise.all(Wt.map(P))]),qt=new Set(Vt.flatMap(({removals:F})=>F).map(N));return{...ge,removals:ge.
removals.filter(F=>!qt.has(N(F)))}}},C=ie(await A.plan(),{concerns:v.concerns,notes:Ve(d,r.roots.map(({cluster:x})=>x))}),E=await Ot(C,d,A,Le(n,{base:g,head:j,merged:j}));return{report:Te(Ye(C,d,E),ve().
secrets),protects:C.protections.length>0}}let O=new gt(e,{unapplied:de(r,t)});return{fromPin:g=>u(i,f(g),O),onItsOwn:async g=>(await u(f(g-1),f(g))).report,isAllowed:g=>V(t,a[g]?.revision??"")}}var fr=30;function zt(o,e){let t=new vt(o.context,Math.min(o.seconds,fr)),r={seconds:o.seconds,judgeFor:(...s)=>Ht(o,t,...s)};return e.sources.map(s=>new ee(r,e,t,s))}var vs=(o,e)=>Promise.all(zt(o,e).
map(t=>t.pass()));async function Ps(o,e,t){let r=zt(o,e),s=new te;return e.listen&&await s.serve(e.listen,3*e.seconds+3600),Promise.race(r.map(async n=>{for(let i="";;){let a=pr(e.seconds*1e3),c=await n.
pass();s.record(c),c.message!==i&&t(c),c.message!==i&&await $t(),i=c.message,await a}}))}export{Ps as gateForever,vs as gateOnce};
