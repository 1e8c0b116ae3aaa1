import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as _t}from"./chunk-NNK2M7C3.js";import"./chunk-VND3HX6K.js";import{a as at}from"./chunk-6EKJRJYZ.js";import{a as Ft}from"./chunk-F6WYA5CD.js";import{a as rt,c as Nt}from"./chunk-ACA7GXKY.js";
import"./chunk-ZVOFCBTA.js";import{b as Oe}from"./chunk-PLHLVRZX.js";import{c as Et,g as kt}from"./chunk-OKCJZ7RS.js";import"./chunk-YHH2BZVS.js";import"./chunk-A3QECTC2.js";
import"./chunk-G4TGCLAF.js";import"./chunk-UBG6C2LL.js";import{f as tt}from"./chunk-ODVDXGM5.js";import"./chunk-GCZXEEGX.js";import{a as U,b as Gt}from"./chunk-66TT6ORM.js";
import{c as Tt}from"./chunk-K7CAVL3J.js";import"./chunk-WTG22QVE.js";import{$ as De,Aa as Ve,Ad as bt,Ba as re,Bc as pt,Be as St,C as A,Ce as xt,D as O,Da as Je,E as N,Ec as mt,Ee as jt,F as K,
Fd as Ot,H as Le,Hc as M,J as Q,K as ee,Kb as ot,L as $,Lb as be,M as z,N as H,Nd as Rt,O as G,Oc as lt,Q as l,Qa as We,R as te,S as Fe,Se as Kt,T as Ne,Te as It,Ua as qe,Uc as ft,Ue as Ut,Ve as Re,Wa as Ye,
We as ve,Y as Me,Ye as Ct,Z as R,Zb as st,_ as I,bd as dt,bf as Lt,cc as nt,d as _e,da as ye,ea as Be,ha as ze,hb as Xe,ic as V,j as X,jb as Ze,jc as J,jd as ut,kb as Qe,lb as oe,lc as se,mc as ne,nc as it,
o as Ke,ob as et,od as gt,pb as we,pd as ht,pe as vt,q as Ie,qd as yt,qe as Pt,r as Ue,rc as u,re as At,u as Ce,uc as ct,v as Z,xa as T,xd as wt,ye as $t,za as He}from"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";import{setTimeout as Kr}from"node:timers/promises";import{isDeepStrictEqual as yr}from"node:util";var Pe="prune-guard",C="flux-prune-guard/allow",Mt="flux-prune-guard/held",Dt="flux-prune-guard/stepping",Bt={GitRepository:"commit",OCIRepository:"digest"},wr=/(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;
function zt(r){let[,e="",t="",o=""]=/^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(r)??[];if(Object.hasOwn(Bt,e))return{group:$,kind:e,namespace:t,name:o};throw new u(`--source takes GitRepositor\
y/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${r}".`)}var W=({kind:r})=>Bt[r]??"",k=r=>O(R(r),"ref",W(r)),ie=r=>wr.exec(r.trim())?.[1]??"",ae=r=>ie(O(r.body,"status","artifact","revision"));
function ce(r,e){let t=ie(I(r,C)).replace("sha256:","");return t!==""&&e.replace("sha256:","").startsWith(t)}var pe=r=>({...R(r),ref:Le(K(R(r),"ref"),[W(r)])});function Ht(r){let e=N(r.body,"metadata",
"managedFields").filter(t=>A(t,"fieldsV1","f:spec","f:ref",`f:${W(r)}`)).map(t=>O(t,"manager"));if(k(r)&&e.join()!==Pe){let t=re(e.filter(o=>o!==Pe))||"someone else";throw new u(`${l(r)} has spec.ref.${W(
r)} set by ${t}, so the gate cannot hold it. Take that out, or leave this source ungated.`)}}var me=r=>({pin:k(r)||void 0,held:I(r,Mt)||void 0,stepping:I(r,Dt)||void 0}),br=5;async function le(r,e,{pin:t,
held:o,stepping:i}){let n=s=>[O(s.body,"metadata","uid"),R(s),I(s,C),k(s)||ae(s)];for(let s=1;;s++){let c=await r.read(e);if(!c||!yr(n(c),n(e)))throw new U(`${l(e)} changed meanwhile, so it is left fo\
r the next pass.`);let{name:m,namespace:a,kind:p,body:h}=c,g=o||i?{[Mt]:o,[Dt]:i}:void 0,f={name:m,namespace:a,annotations:g,resourceVersion:O(h,"metadata","resourceVersion")};try{return await r.apply(
{apiVersion:h.apiVersion,kind:p,metadata:f,spec:t&&{ref:{[W(c)]:t}}},Pe)}catch(y){if(!(y instanceof U)||s===br)throw y}}}var Vt="flux-prune-guard",Jt="RemovalHeld";function Wt(r,e,t){let o=t.errors[0]??t.findings.find(({level:n,declared:s})=>n==="block"&&!s)?.message,i=`kubectl -n ${r.namespace} annotate --overwrite ${r.
kind.toLowerCase()}/${r.name} ${C}=${e}`;return`${e} is held. ${He(Ve(`${tt(t)}. ${o}`),600)} To let it through: ${i}`}var qt=({kind:r,namespace:e,name:t,body:o})=>({apiVersion:o.apiVersion,kind:r,namespace:e,
name:t,uid:A(o,"metadata","uid")}),Yt=()=>new Date().toISOString().replace(/\.\d+/,"");async function Xt(r,e,t,o){let{namespace:i,name:n}=e,[s,c]=[qt(e),Yt()],m={name:`${n.slice(0,200)}.held-${T(s.uid,
t).slice(0,16)}`,namespace:i};try{let a={firstTimestamp:c,lastTimestamp:c,count:1};await r.create({apiVersion:"v1",kind:"Event",metadata:m,involvedObject:s,type:"Warning",reason:Jt,message:o,source:{component:Vt},
...a})}catch(a){if(!(a instanceof U))throw a}}async function Zt(r,e,t,o){if(!r)return;let i={involvedObject:qt(e),severity:"error",timestamp:Yt(),message:o,reason:Jt,metadata:{[`${$}/revision`]:t},reportingController:Vt};
await bt(async()=>{let{status:s}=await Ot(new URL(r),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(i));if(s>=300&&s!==429)throw new u(`notification-controller \
answered ${s}.`)},{retries:2})}var Or=30,Ae=({verdict:r})=>r==="pass"||r==="declared",fe=({removals:r})=>r.filter(({counted:e})=>e).map(V);async function Qt(r,e){let t=r-1,{report:o}=await e.fromPin(t),i=Ae(o)||e.isAllowed(t);if(i&&
o.counts.total===0)return{index:t,state:"following",report:o};let n=Ue(t-1,-1,-1).filter(s=>s<3||s>=t-Or||e.isAllowed(s));for(let s of n){let c=await e.fromPin(s),m=o.verdict==="error"||_e(fe(c.report),
fe(o)).length===0;if(!(Ae(c.report)&&m||!i&&e.isAllowed(s))||i&&!(c.protects&&fe(c.report).length<fe(o).length))continue;let a=i||Ae(await e.onItsOwn(s+1));return{index:s,state:a?"stepping":"held",report:o}}
return i?{index:t,state:"following",report:o}:{index:-1,state:"held",report:o}}import{writeFileSync as Pr}from"node:fs";import{join as Ar}from"node:path";import{existsSync as Rr}from"node:fs";import{join as vr}from"node:path";var _=class extends u{};function er(r){let e=R(r),o=[[(e.provider??"generic")!=="generic",`provider: ${String(e.provider)}`],[e.serviceAccountName,"serviceAccountName"],[e.proxySecretRef,"proxySecretR\
ef"],[O(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([i])=>i);if(o)throw new u(`${l(r)} has ${o[1]}, which the gate does not support. Give it a \
secretRef, or leave it ungated.`)}async function de(r){let e=new lt(r,{GIT_DIR:r});return Rr(vr(r,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}function $r({source:r},e,t){let o=f=>{throw new u(`The Secret of ${l(r)} ${f}. The gate takes a username and password, a bearerToken, or an identity with known_hosts.`)};t.githubAppID&&o("is a GitHub \
App's");let i=M("login"),n=f=>{let y=Ar(i,T(f));return f&&Pr(y,`${f.trimEnd()}
`,{mode:384}),f&&y};if(e.protocol==="ssh:")return(!t.identity||!t.known_hosts)&&o("lacks identity or known_hosts"),t.password&&o("has a key with a password"),{GIT_SSH_COMMAND:["ssh -F /dev/null",...["\
BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${n(t.known_hosts)}`,`IdentityFile=${n(t.identity)}`].map(y=>`-o ${Je(y)}`)].join(" ")};let{bearerToken:s,username:c=decodeURIComponent(
e.username),password:m=decodeURIComponent(e.password)}=t,a=Buffer.from(`${c}:${m}`).toString("base64"),p=s?`Bearer ${s.trim()}`:(c||m)&&`Basic ${a}`,h={GIT_SSL_CAINFO:t["ca.crt"]??t.caFile,GIT_SSL_CERT:t["\
tls.crt"],GIT_SSL_KEY:t["tls.key"]},g={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${e.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${p}`};return{...Z(Ce(h,n),Boolean),...p?g:{}}}async function tr(r){
let{source:e,directory:t,seconds:o}=r,i=pe(e),n=URL.parse(O(i,"url"));if(!n||!["http:","https:","ssh:"].includes(n.protocol))throw new u(`The URL of ${l(e)} is not http, https or ssh.`);let s={...kt,GIT_ALLOW_PROTOCOL:"\
http:https:ssh",...$r(r,n,await r.secretAt("secretRef"))};n.password="",n.protocol!=="ssh:"&&(n.username="");let c=await de(t),m=async(g,...f)=>{let y=`git ${g[0]} of ${l(e)}`,{exitCode:v,stdout:j,stderr:w}=await Rt(
"git",["--git-dir=.",...g,"--",n.href,...f],{label:y,seconds:o,cwd:t,env:s});if(v!==0)throw new u(`${y} failed: ${oe(w,300)}`);return j},a=vt(i),p=Ke(async()=>{let g=await At(a,f=>m(["ls-remote"],...f));
if(!g)throw new u(`The repository of ${l(e)} has no ${Pt(a)}.`);return g}),h=async g=>(await ft(c,[g]))[0]!==void 0;return{tip:async()=>(await p()).commit,async between(g,f){let y=["fetch","--no-tags",
"--no-write-fetch-head"];if(await h(f)||await m(y,`+${(await p()).name}:refs/gate/tip`),await h(g)||await m(y,g).catch(ct),!await h(f))throw new U(`The branch of ${l(e)} was rewritten meanwhile, so it\
 is left for the next pass.`);if(!await h(g))throw new _(`The pinned commit ${g} is no longer on the server, so there is nothing to compare with.`);await c.git.text(["update-ref","refs/gate/pin",g]);let v=a.
type==="branch"?(await pt(c,["--first-parent",f,`^${g}`])).reverse():[],j=v[0]?.parents[0]===g?v.map(({id:w})=>w):[f];return{repository:c,base:g,stops:j.map(w=>({revision:w,commit:w}))}}}}var rr=({owners:r,releases:e})=>T([...r,...e].map(({body:t})=>[A(t,"metadata","generation"),A(t,"status","observedGeneration"),A(t,"status","lastAppliedRevision"),A(t,"status","inventory")])),$e=({body:r})=>O(
N(r,"status","conditions").find(e=>O(e,"type")==="Ready"),"status"),or=(r,e,t)=>ie(O(r.body,"status",e))===k(t),Sr=r=>$e(r)==="True"&&A(r.body,"status","observedGeneration")===A(r.body,"metadata","gen\
eration"),Se=({owners:r,releases:e},t)=>[...r.filter(o=>te(o)&&l(Ye(o))===l(t)&&!or(o,"lastAppliedRevision",t)),...e.filter(o=>$e(o)!==""&&!Sr(o))],sr=(r,e)=>Se(r,e).filter(t=>!qe(t)&&!($e(t)==="False"&&
(Fe(t)||or(t,"lastAttemptedRevision",e))));async function nr(r,e,t,o,i){let{repository:n,base:s,stops:c}=i,m=new dt(n),a=w=>c[w]?.commit??s,p=await m.tree(s),h=await It(p,{...p,files:new Map}),g=Z(h.policy.sources??{},w=>ut(p).has(ze("",w)??"\0")),
f={fluxVersion:o.fluxVersion,...h.policy,...r.limits,sources:{...g,[l(t)]:"."}},y=await Ut(r,m,{...h,policy:f});async function v(w,L,Ge){let d={workspace:y,live:Ge,roots:o.roots,buildAll:r.buildAll},b=be(
{errors:[`No Kustomization or HelmRelease reads ${l(t)}, so nothing can be checked. Release it.`]}),P=async S=>o.roots.length>0?Re(d,w,S).catch(ve):b,E={plan:()=>m.tree(L).then(S=>Kt(S,void 0)).then(()=>P(
L),ve),planBetween:(S,Y)=>Re({...d,live:void 0},S,Y),async planAt(S,Y){let ur=X([S,await mt(n,S,Y)??S]).filter(B=>B!==w),[Te,gr]=await Promise.all([P(Y),Promise.all(ur.map(P))]),hr=new Set(gr.flatMap(
({removals:B})=>B).map(V));return{...Te,removals:Te.removals.filter(B=>!hr.has(V(B)))}}},D=be(await E.plan(),{concerns:h.concerns,notes:nt(f,o.roots.map(({cluster:S})=>S))}),F=await Ct(D,f,E,Lt(n,{base:w,
head:L,merged:L}));return{report:et(se(D,f,F),Xe().secrets),protects:D.protections.length>0}}let j=new _t(e,{unapplied:Se(o,t)});return{fromPin:w=>v(s,a(w),j),onItsOwn:async w=>(await v(a(w-1),a(w))).
report,isAllowed:w=>ce(t,c[w]?.revision??"")}}import{rootCertificates as xr}from"node:tls";async function ir(r,e,t,o){let i=await r.pull(t);if(!i)return;let n=await xt(i.layer),s=a=>[Buffer.from(`data ${a.length}
`),a,Buffer.from(`
`)],c=a=>`"${a.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,m=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...s(Buffer.from(`${t}

${Object.values(i.annotations).join(`
`)}`)),Buffer.from(o?`from ${o}
deleteall
`:""),...[...n].filter(([a])=>!/(^|\/)\.git\//i.test(a)).flatMap(([a,p])=>[Buffer.from(`M 100644 inline ${c(a)}
`),...s(p)])];return await e.git.text(["fast-import","--force"],{input:Buffer.concat(m)}),e.git.text(["rev-parse","refs/heads/artifact"])}async function ar({source:r,seconds:e,secretAt:t}){let o=pe(r),
[i]=ht((await t("secretRef"))[".dockerconfigjson"]??"","the Secret"),n=await t("certSecretRef"),s=n["ca.crt"]??n.caFile,c={ca:s&&[...xr,s],cert:n["tls.crt"],key:n["tls.key"]},m=new jt(o,{seconds:e,tls:{
...c,agent:!1},login:async p=>St(p,K(i,"auths"))}),a=p=>{throw p instanceof $t?new u(`${l(r)} cannot be read: ${p.message}. Check its ref and secretRef.`):p};return{tip:()=>m.resolve(K(o,"ref")).catch(
a),async between(p,h){let g=await de(M("artifacts")),f=await ir(m,g,p).catch(a);if(!f)throw new _(`The pinned artifact ${p} is no longer in the registry, so there is nothing to compare with.`);let y=await ir(
m,g,h,f).catch(a);if(!y)throw new u(`${h} has no layer that ${l(r)} selects.`);return{repository:g,base:f,stops:[{revision:h,commit:y}]}}}}var cr=(r,e)=>l(ye(r,e,$));async function pr(r,e){let[t,o,i,n,s,c,m]=await Promise.all([r.list(Q,"Kustomization"),r.list(ee,"HelmRelease"),r.list(H,"ResourceSet"),r.list(z,"ArtifactGenerator"),r.list(
$,"GitRepository",e.namespace),r.list($,"HelmChart",e.namespace),r.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),a=n.filter(d=>N(R(d),"sources").some(b=>cr(
d,b)===l(e))),p=s.filter(d=>e.kind==="GitRepository"&&Oe(d,e)),h=c.filter(d=>[e,...p].some(b=>Oe(d,b))),g=new Set([e,...p,...h].map(l)),f=d=>{let b=R(d),P=ye(d,b.sourceRef??b.chartRef??A(b,"chart","sp\
ec","sourceRef"),$);return g.has(l(P))||P.kind==="ExternalArtifact"&&a.some(({namespace:E})=>E===P.namespace)},y=[...t,...o].filter(f),v=new Map([...t,...i].flatMap(d=>(R(d).kubeConfig?[]:Tt(d)??[]).filter(
b=>Me(b)&&G(b)!==G(d)).map(b=>[G(b),d]))),j=d=>{let b=new Set([d]);for(let D of b){let F=v.get(G(D));F&&(Ne(F)||f(F))&&b.add(F)}let P=[...b].findLast(f),E=b.has(v.get(G(P)))&&v.get(G(P))===d;return P!==
d&&!E},w=d=>{let b=new Set([d]);for(let E of b)b.add(v.get(G(E))??E);let P=[...b].findLast(te);return P?wt(O(R(P),"path")):l(d)},L=new Map([e,...a,...p,...h].map(d=>[We("",d),d]));return{roots:y.filter(
d=>!j(d)).map(d=>({cluster:w(d),object:d,source:e,live:L})),owners:y,releases:o,fluxVersion:/^v(2\.\d+\.\d+)/.exec(m?De(m,"app.kubernetes.io/version"):"")?.[1]}}async function xe(r,e){let o=(await r.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(i=>cr(i,{kind:"GitRepository",...K(R(i),"sourceRef")})===l(e)&&!A(R(i),"git","checkout","ref"));if(o)throw new u(`${l(o)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var mr=600,ue=class{#t;#r;#e;#o;#c=M("upstream");#s;#n;constructor(e,t,o,i){this.#t=e,this.#r=t,this.#e=o,this.#o=i}pass(){let e=t=>({source:l(this.#o),state:"failing",message:oe(we(t),2e3)});return Ze(
{},()=>(this.#r.release?this.#p():this.#l()).catch(e))}async#a(){let e=await this.#e.read(this.#o);if(!e)throw new u(`${l(this.#o)} is not in the cluster.`);return e}async#p(){return await le(this.#e,
await this.#a(),{}),{source:l(this.#o),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#m(e){let t=async i=>{let n={group:"",kind:"Secret",namespace:e.
namespace,name:O(R(e),i,"name")},s=n.name?await this.#e.read(n):void 0;if(n.name&&!s)throw new u(`${l(n)}, which ${l(e)} names, is not in the cluster.`);let c=s?Et(s):{};return Qe(Object.entries(c).flatMap(
([m,a])=>m==="username"?[]:a)),c};return(e.kind==="GitRepository"?tr:ar)({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#l(){let e=await this.#a();Ht(e),er(e);let t=await this.#m(
e),o=await t.tip();if(!k(e)){if(await xe(this.#e,e),!ae(e))throw new u(`${l(e)} serves no revision yet, so there is none to pin.`);await le(this.#e,e,{pin:ae(e)}),e=await this.#a()}let i=k(e);if(o===i)
return this.#i(e,{pin:i},{state:"following",message:`The source is at ${i}.`,tip:o});await xe(this.#e,e);let n=await pr(this.#e,e),s=me(e),m=Date.now()-Date.parse(s.stepping??"")<mr*1e3?sr(n,e):[];if(m.
length>0)return this.#i(e,s,{state:"stepping",message:`Waiting for ${re(m.map(l))} to apply ${i}.`,tip:o});let a=T(i,o,R(e),I(e,C),rr(n));if(this.#n?.key===a&&Date.now()<this.#n.until&&s.held)return this.#n.
result;let p=await this.#d(e,o,t,n);return this.#n=p.state==="held"&&!this.#s?{key:a,until:Date.now()+mr*1e3,result:p}:void 0,p}async#f(e,t,o,i){let n=k(e);try{let s=await o.between(n,t),c=await Qt(s.
stops.length,await nr(this.#t,this.#e,e,i,s));return{...c,pin:s.stops[c.index]?.revision??n}}catch(s){if(!(s instanceof _))throw s;let c=ce(e,t);return{state:c?"following":"held",pin:c?t:n,report:ne(s.
message)}}}async#d(e,t,o,i){let{state:n,pin:s,report:c}=await this.#f(e,t,o,i),a=n==="following"&&J[c.verdict]>0?it(c,`The annotation ${C} lets ${t} through.`):c;if(n!=="held"){let v=n==="stepping"?new Date().
toISOString():void 0,j=`The pin moves to ${s}${v?", and goes on once Flux has applied that":""}.`;return this.#i(e,{pin:s,stepping:v},{state:n,message:j,tip:t,report:a})}let p=Wt(e,t,a),h=!me(e).held?.
startsWith(t),f=await(async()=>{h&&(this.#s=t,await Xt(this.#e,e,t,p)),this.#s===t&&await Zt(this.#r.eventsAddress,e,t,p),this.#s=void 0})().catch(we),y=f?`${p} It could not be announced: ${f}`:p;return this.#i(
e,{pin:s,held:p},{state:n,message:y,tip:t,report:a})}async#i(e,t,o){return JSON.stringify(me(e))!==JSON.stringify(t)&&await le(this.#e,e,t),{source:l(e),pin:t.pin,...o}}};var q="flux-prune-guard-gate",ke="flux-system",Ee={"app.kubernetes.io/name":q,...st},je="rbac.authorization.k8s.io",jr=[...["kustomize","helm","source","notification","image"].map(r=>`${r}.toolkit.flu\
xcd.io`),z,H,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(r=>`${r}.k8s.io`)],Er="configmaps namespaces persistentvolumeclaims persistentvo\
lumes serviceaccounts services".split(" "),ge=(r,e,t,o={})=>({apiVersion:r,kind:e,metadata:{name:q,namespace:t,labels:Ee},...o}),x=(r,e,t,o)=>({apiGroups:r,resources:e,resourceNames:o,verbs:t});function lr(r,e){
let t=r?"Role":"ClusterRole",o={roleRef:{apiGroup:je,kind:t,name:q},subjects:[{kind:"ServiceAccount",name:q,namespace:ke}]};return[ge(`${je}/v1`,t,r,{rules:e}),ge(`${je}/v1`,`${t}Binding`,r,o)]}function kr(r,e){
let t=s=>({httpGet:{path:s,port:"http"}}),o={name:"gate",image:e,args:r,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"http",containerPort:8080}],livenessProbe:t("/healthz"),readinessProbe:t("/readyz"),
resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"\
/tmp"}]};return ge("apps/v1","Deployment",ke,{spec:{replicas:1,selector:{matchLabels:Ee},template:{metadata:{labels:Ee,annotations:{"prometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:q,
securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[o],volumes:[{name:"tmp",emptyDir:{}}]}}}})}function fr(r,e,t){let o=["gate",...r.map(n=>`\
--source=${l(n)}`),...e,"--listen=:8080"];return[ge("v1","ServiceAccount",ke),...lr(void 0,[x(jr,["*"],["get"]),x([""],Er,["get"]),x([Q],["kustomizations"],["list"]),x([ee],["helmreleases"],["list"]),
x([H],["resourcesets"],["list"]),x([z],["artifactgenerators"],["list"]),x(["image.toolkit.fluxcd.io"],["imageupdateautomations"],["list"])]),...[...Be(r,({namespace:n})=>n)].flatMap(([n,s])=>lr(n,[...s.
map(({kind:c,name:m})=>x([$],[c.toLowerCase().replace(/y$/,"ies")],["patch"],[m])),x([$],["gitrepositories","helmcharts"],["list"]),x([""],["secrets"],["get"]),x([""],["events"],["create"])])),kr(o,t)].
map(n=>`---
${yt(n)}`).join("")}var Gr={ms:.001,s:1,m:60,h:3600};function Tr(r){let e=[...r.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],t=Ie(e,([,o,i=""])=>Number(o)*(Gr[i]??0));if(e.map(([o])=>o).join("")===r&&t>0&&t<=86400)return t;throw new u(
`--interval takes a duration of up to a day, such as 30s or 1m, not "${r}".`)}function dr(r){let{source:e=[],interval:t="1m",once:o,release:i,manifests:n,listen:s,eventsAddr:c}=r,m=s===void 0?void 0:URL.
parse(`http://${s.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new u("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([o,i,n].filter(Boolean).length>1)throw new u(
"Give only one of --once, --release and --manifests.");if(n&&s)throw new u("--manifests takes no --listen: the pod listens on 8080, where its probes look.");if(m===null||m&&!/:\d+$/.test(s??""))throw new u(
`--listen takes [HOST]:PORT, not "${s}".`);if(c!==void 0&&!/^https?:$/.test(URL.parse(c)?.protocol??""))throw new u(`--events-addr takes an http URL, not "${c}".`);return{sources:X(e).map(zt),seconds:Tr(
t),release:i===!0,listen:m,eventsAddress:c}}import{createServer as _r}from"node:http";var he=class{#t=new Map;#r=Date.now();record({source:e,state:t,tip:o}){let i=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0},n=+(t==="held"),s=i.holds+Number(n&&(!i.held||i.tip!==o));this.#t.set(
e,t==="failing"?{...i,failing:1}:{held:n,failing:0,holds:s,succeeded:Math.floor(Date.now()/1e3),tip:o}),this.#r=Date.now()}#e(){return[["held","held","gauge","1 while a revision is held."],["failing",
"failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seco\
nds","gauge","When a pass last succeeded."]].flatMap(([t,o,i,n])=>[`# HELP flux_prune_guard_${o} ${n}
# TYPE flux_prune_guard_${o} ${i}
`,...[...this.#t].map(([s,c])=>`flux_prune_guard_${o}{source="${s}"} ${c[t]}
`)]).join("")}serve(e,t){let o=_r(({url:i},n)=>{let s={"/metrics":!0,"/healthz":Date.now()-this.#r<t*1e3,"/readyz":this.#t.size>0}[i??""];n.writeHead(s===void 0?404:s?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),n.end(i==="/metrics"?this.#e():"")});return new Promise((i,n)=>{o.on("error",s=>n(new u(`The gate cannot listen on ${e.host}: ${s.message}`))),o.listen(Number(e.port||80),e.hostname,
()=>i(o))})}};var Ir=30;function Ur({source:r,state:e,message:t,report:o}){if(e==="failing"||e==="stepping"&&!o)return ne(t);let i=o??se(ot,{},{declarations:[]});return{...i,notes:[...i.notes,`${r}: ${t}`]}}function Cr({
state:r,message:e,...t}){let o={held:"warn",failing:"error"}[r]??"info";process.stdout.write(`${JSON.stringify({level:o,ts:new Date().toISOString(),msg:e,state:r,...t})}
`)}async function Lr(r,e){let t=new he;return e.listen&&await t.serve(e.listen,3*e.seconds+3600),Promise.race(r.map(async o=>{for(let i="";;){let n=Kr(e.seconds*1e3),s=await o.pass();t.record(s),s.message!==
i&&Cr(s),s.message!==i&&await Nt(),i=s.message,await n}}))}var fn=async(r,e)=>{let t=dr(e);if(e.manifests){let a=[`--interval=${e.interval??"1m"}`,`--events-addr=${e.eventsAddr??"http://notification-c\
ontroller.flux-system.svc/"}`,...r.network?[]:["--no-network"],...e.timeout?[`--timeout=${e.timeout}`]:[]],p=fr(t.sources,a,e.image??`flux-prune-guard:${Ft.version}`);return{exitCode:0,json:gt(p,"the \
manifests"),text:()=>p}}let o=new Gt(r.context,Math.min(r.seconds,Ir)),i=t.sources.map(a=>new ue(r,t,o,a));if(!e.once&&!e.release)return Lr(i,t);let n=await Promise.all(i.map(a=>a.pass())),s=n.map(Ur).
sort((a,p)=>J[p.verdict]-J[a.verdict]),c={...s[0],notes:s.flatMap(({notes:a})=>a)},m=n.every(({state:a})=>a==="released");return{...at(c),text:a=>m?`${c.notes.join(`
`)}
`:s.map(p=>rt(p,a)).join(`
`)}};export{fn as run};
