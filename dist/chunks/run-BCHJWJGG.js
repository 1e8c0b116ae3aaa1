import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as D,c as L,d as St,e as me,f as V,g as q,h as $t,i as Y,j as Q}from"./chunk-NZMMWHGF.js";import{a as wt}from"./chunk-3IGQ7O4N.js";import"./chunk-6JQGGIUP.js";import{b as At}from"./chunk-76CV4ZKV.js";
import{e as ut,f as gt}from"./chunk-5327754R.js";import{q as ne}from"./chunk-2NBKXDNA.js";import{j as Me}from"./chunk-H32JPCLS.js";import{a as W,b as ht}from"./chunk-77LCWUYB.js";
import{c as yt}from"./chunk-AY6WFG5F.js";import"./chunk-BWONGCKS.js";import{d as at,e as ct}from"./chunk-G265UANM.js";import{$a as De,$c as nt,A as $e,Bc as tt,Ca as Le,E as re,Ea as Be,
H as Ae,Hb as Je,Jc as rt,Kd as pt,Ld as ft,M as xe,Md as dt,Nb as N,Nd as lt,Ob as He,P as je,Pc as st,Qb as ze,R as Te,Rb as We,Sb as Ve,T as ke,U as H,Ua as Ce,Ub as ie,Vb as qe,Wa as Fe,Wb as w,Xa as Ne,
Xc as ot,Ya as z,Z as Ge,Zb as Ye,_c as it,ab as se,b as $,c as y,d as U,e as _,ec as Qe,f as he,gd as mt,hc as Xe,i as ye,ie as bt,j as we,je as Ot,k as K,kc as I,ke as Rt,l as be,le as ae,m as Oe,me as ce,
n as T,na as k,oe as vt,p,pa as _e,pc as Ze,q as J,qa as Ke,r as Re,ra as Ee,s as ve,ta as Ue,te as Pt,ub as oe,vc as et,x as Pe,y as S,ya as Ie,z as Se}from"./chunk-UW3W5WYW.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{setTimeout as fr}from"node:timers/promises";var xt="flux-prune-guard",jt="RemovalHeld";function Tt(s,e,t){let r=t.errors[0]??t.findings.find(({level:n,declared:i})=>n==="block"&&!i)?.message,o=`kubectl -n ${s.namespace} annotate --overwrite ${s.
kind.toLowerCase()}/${s.name} ${D}=${e}`;return`${e} is held. ${_e(Ke(`${Me(t)}. ${r}`),600)} To let it through: ${o}`}var kt=({kind:s,namespace:e,name:t,body:r})=>({apiVersion:r.apiVersion,kind:s,namespace:e,
name:t,uid:$(r,"metadata","uid")}),Gt=()=>new Date().toISOString().replace(/\.\d+/,"");async function _t(s,e,t,r){let{namespace:o,name:n}=e,[i,a]=[kt(e),Gt()],c={name:`${n.slice(0,200)}.held-${k(i.uid,
t).slice(0,16)}`,namespace:o};try{let f={firstTimestamp:a,lastTimestamp:a,count:1};await s.create({apiVersion:"v1",kind:"Event",metadata:c,involvedObject:i,type:"Warning",reason:jt,message:r,source:{component:xt},
...f})}catch(f){if(!(f instanceof W))throw f}}async function Kt(s,e,t,r){if(!s)return;let o={involvedObject:kt(e),severity:"error",timestamp:Gt(),message:r,reason:jt,metadata:{[`${K}/revision`]:t},reportingController:xt};
await it(async()=>{let{status:i}=await at(new URL(s),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(o));if(i>=300&&i!==429)throw new w(`notification-controller \
answered ${i}.`)},{retries:2})}var Qt=30,pe=({verdict:s})=>s==="pass"||s==="declared",X=({removals:s})=>s.filter(({counted:e})=>e).map(N);async function Et(s,e){let t=s-1,{report:r}=await e.fromPin(t),o=pe(r)||e.isAllowed(t);if(o&&
r.counts.total===0)return{index:t,state:"following",report:r};let n=Te(t-1,-1,-1).filter(i=>i<3||i>=t-Qt||e.isAllowed(i));for(let i of n){let a=await e.fromPin(i),c=r.verdict==="error"||Ae(X(a.report),
X(r)).length===0;if(!(pe(a.report)&&c||!o&&e.isAllowed(i))||o&&!(a.protects&&X(a.report).length<X(r).length))continue;let f=o||pe(await e.onItsOwn(i+1));return{index:i,state:f?"stepping":"held",report:r}}
return o?{index:t,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as er}from"node:fs";import{join as tr}from"node:path";import{existsSync as Xt}from"node:fs";import{join as Zt}from"node:path";var G=class extends w{};function Ut(s){let e=S(s),r=[[(e.provider??"generic")!=="generic",`provider: ${String(e.provider)}`],[e.serviceAccountName,"serviceAccountName"],[e.proxySecretRef,"proxySecretR\
ef"],[y(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([o])=>o);if(r)throw new w(`${p(s)} has ${r[1]}, which the gate does not support. Give it a \
secretRef, or leave it ungated.`)}async function Z(s){let e=new Ze(s,{GIT_DIR:s});return Xt(Zt(s,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}function rr({source:s},e,t){let r=d=>{throw new w(`The Secret of ${p(s)} ${d}. The gate takes a username and password, a bearerToken, or an identity with known_hosts.`)};t.githubAppID&&r("is a GitHub \
App's");let o=I("login"),n=d=>{let m=tr(o,k(d));return d&&er(m,`${d.trimEnd()}
`,{mode:384}),d&&m};if(e.protocol==="ssh:")return(!t.identity||!t.known_hosts)&&r("lacks identity or known_hosts"),t.password&&r("has a key with a password"),{GIT_SSH_COMMAND:["ssh -F /dev/null",...["\
BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${n(t.known_hosts)}`,`IdentityFile=${n(t.identity)}`].map(m=>`-o ${Ue(m)}`)].join(" ")};let{bearerToken:i,username:a=decodeURIComponent(
e.username),password:c=decodeURIComponent(e.password)}=t,f=Buffer.from(`${a}:${c}`).toString("base64"),u=i?`Bearer ${i.trim()}`:(a||c)&&`Basic ${f}`,R={GIT_SSL_CAINFO:t["ca.crt"]??t.caFile,GIT_SSL_CERT:t["\
tls.crt"],GIT_SSL_KEY:t["tls.key"]},g={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${e.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${u}`};return{...H(ke(R,n),Boolean),...u?g:{}}}async function It(s){
let{source:e,directory:t,seconds:r}=s,o=q(e),n=URL.parse(y(o,"url"));if(!n||!["http:","https:","ssh:"].includes(n.protocol))throw new w(`The URL of ${p(e)} is not http, https or ssh.`);let i={...gt,GIT_ALLOW_PROTOCOL:"\
http:https:ssh",...rr(s,n,await s.secretAt("secretRef"))};n.password="",n.protocol!=="ssh:"&&(n.username="");let a=await Z(t),c=async(g,...d)=>{let m=`git ${g[0]} of ${p(e)}`,{exitCode:h,stdout:v,stderr:b}=await mt(
"git",["--git-dir=.",...g,"--",n.href,...d],{label:m,seconds:r,cwd:t,env:i});if(h!==0)throw new w(`${m} failed: ${z(b,300)}`);return v},f=pt(o),u=je(async()=>{let g=await lt(f,d=>c(["ls-remote"],...d));
if(!g)throw new w(`The repository of ${p(e)} has no ${ft(f)}.`);return g}),R=async g=>(await et(a,[g]))[0]!==void 0;return{tip:async()=>(await u()).commit,async between(g,d){let m=["fetch","--no-tags",
"--no-write-fetch-head"];if(await R(d)||await c(m,`+${(await u()).name}:refs/gate/tip`),await R(g)||await c(m,g).catch(Ye),!await R(d))throw new W(`The branch of ${p(e)} was rewritten meanwhile, so it\
 is left for the next pass.`);if(!await R(g))throw new G(`The pinned commit ${g} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update-ref","refs/gate/pin",g]);let h=f.
type==="branch"?(await Qe(a,["--first-parent",d,`^${g}`])).reverse():[],v=h[0]?.parents[0]===g?h.map(({id:b})=>b):[d];return{repository:a,base:g,stops:v.map(b=>({revision:b,commit:b}))}}}}import{createHash as sr}from"node:crypto";import{rootCertificates as or}from"node:tls";var ir=["application/vnd.oci.image.manifest.v1+json","application/vnd.docker.distribution.manifest.v2+json"].join(", "),fe=s=>`sha256:${sr("sha256").update(s).digest("hex")}`;function nr(s,e){let[t]=st(
e[".dockerconfigjson"]??"","the Secret").map(i=>_(i,"auths")),r=i=>i.replace(/^https?:\/\/|\/.*/g,"").replace(/^(index|registry-1)\.docker/,"docker"),[,o]=Object.entries(t??{}).find(([i])=>r(i)===r(s))??
[],n=y(o,"auth")||Buffer.from(`${y(o,"username")}:${y(o,"password")}`).toString("base64");return o?`Basic ${n}`:void 0}async function Lt({source:s,seconds:e,secretAt:t}){let r=S(s),[,o="",n]=/^oci:\/\/([^/]+)\/(.+?)\/?$/.
exec(y(r,"url"))??[];if(!n)throw new w(`The URL of ${p(s)} is not oci://HOST/NAME.`);let i=`${r.insecure===!0?"http":"https"}://${o.replace(/^docker\.io$/,"registry-1.docker.io")}/v2/${n}/`,a=nr(o,await t(
"secretRef")),c=await t("certSecretRef"),f=c["ca.crt"]??c.caFile,u={ca:f&&[...or,f],cert:c["tls.crt"],key:c["tls.key"]},R=(m,h)=>ct(m,{...u,headers:{accept:ir,...h?{authorization:h}:{}}},e);async function g(m){
let{realm:h,...v}=Object.fromEntries([...m.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([,l,O])=>[l,O]));if(!/^bearer/i.test(m))return a;let{status:b,body:j}=await R(new URL(`${h}?${new URLSearchParams(
v)}`),a),B=b===200?JSON.parse(j.toString()):{};return`Bearer ${y(B,"token")||y(B,"access_token")}`}let d;return async m=>{let h=new URL(m,i);if(h.origin!==new URL(i).origin)throw new w(`The registry o\
f ${p(s)} points at another host.`);let v=await R(h,d);if(v.status===401&&(d=await g(String(v.headers["www-authenticate"])),v=await R(h,d)),v.status===200||v.status===404)return v.status===200?v:void 0;
throw new w(`The registry of ${p(s)} answered ${v.status}. Check its secretRef.`)}}async function ar(s,e){let t=[];for(let o="tags/list";o&&t.length<1e5;){let n=await s(o);t.push(...he(JSON.parse(n?.body.toString()??"{}"),"tags")),o=/<([^>]+)>/.exec(String(n?.headers.link))?.[1]}let r=new RegExp(
y(e,"semverFilter"));return dt(t.filter(o=>r.test(o)),y(e,"semver"))}async function Bt(s,e,t,r,o){let n=async(m,h)=>{let v=await s(`${m}/${h}`);if(v&&fe(v.body)!==h)throw new w(`The registry gave othe\
r content for ${h}.`);return v?.body},i=JSON.parse((await n("manifests",r))?.toString()??"{}"),a=y(e,"layerSelector","mediaType"),c=U(i,"layers").find(m=>!a||y(m,"mediaType")===a),f=c?await n("blobs",
y(c,"digest")):void 0;if(!f)return;let u=await nt(f,ie.sourceBytes).catch(()=>{throw new w(`${r} is not a gzip archive of at most ${qe(ie.sourceBytes)}.`)}),R=m=>[Buffer.from(`data ${m.length}
`),m,Buffer.from(`
`)],g=m=>`"${m.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,d=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...R(Buffer.from(`${r}

${Object.values(_(i,"annotations")).join(`
`)}`)),Buffer.from(o?`from ${o}
deleteall
`:""),...[...u].filter(([m])=>!/(^|\/)\.git\//i.test(m)).flatMap(([m,h])=>[Buffer.from(`M 100644 inline ${g(m)}
`),...R(h)])];return await t.git.text(["fast-import","--force"],{input:Buffer.concat(d)}),t.git.text(["rev-parse","refs/heads/artifact"])}async function Ct(s){let{source:e}=s,t=q(e),r=_(t,"ref"),o=await Lt(
s);return{async tip(){let n=r.semver?await ar(o,r):y(r,"tag")||"latest",i=n?await o(`manifests/${n}`):void 0;if(!i)throw new w(`The registry of ${p(e)} has no tag ${n??y(r,"semver")}.`);return fe(i.body)},
async between(n,i){let a=await Z(I("artifacts")),c=await Bt(o,t,a,n);if(!c)throw new G(`The pinned artifact ${n} is no longer in the registry, so there is nothing to compare with.`);let f=await Bt(o,t,
a,i,c);if(!f)throw new w(`${i} has no layer that ${p(e)} selects.`);return{repository:a,base:c,stops:[{revision:i,commit:f}]}}}}var Ft=({owners:s,releases:e})=>k([...s,...e].map(({body:t})=>[$(t,"metadata","generation"),$(t,"status","observedGeneration"),$(t,"status","lastAppliedRevision"),$(t,"status","inventory")])),de=({body:s})=>y(
U(s,"status","conditions").find(e=>y(e,"type")==="Ready"),"status"),Nt=(s,e,t)=>St(y(s.body,"status",e))===L(t),cr=s=>de(s)==="True"&&$(s.body,"status","observedGeneration")===$(s.body,"metadata","gen\
eration"),le=({owners:s,releases:e},t)=>[...s.filter(r=>J(r)&&p(Be(r))===p(t)&&!Nt(r,"lastAppliedRevision",t)),...e.filter(r=>de(r)!==""&&!cr(r))],Dt=(s,e)=>le(s,e).filter(t=>!Le(t)&&!(de(t)==="False"&&
(Re(t)||Nt(t,"lastAttemptedRevision",e))));var Mt=(s,e)=>p(re(s,e,K));async function Jt(s,e){let[t,r,o,n,i,a,c]=await Promise.all([s.list(ye,"Kustomization"),s.list(we,"HelmRelease"),s.list(Oe,"ResourceSet"),s.list(be,"ArtifactGenerator"),s.list(
K,"GitRepository",e.namespace),s.list(K,"HelmChart",e.namespace),s.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),f=n.filter(l=>U(S(l),"sources").some(O=>Mt(
l,O)===p(e))),u=i.filter(l=>e.kind==="GitRepository"&&ne(l,e)),R=a.filter(l=>[e,...u].some(O=>ne(l,O))),g=new Set([e,...u,...R].map(p)),d=l=>{let O=S(l),P=re(l,O.sourceRef??O.chartRef??$(O,"chart","sp\
ec","sourceRef"),K);return g.has(p(P))||P.kind==="ExternalArtifact"&&f.some(({namespace:x})=>x===P.namespace)},m=[...t,...r].filter(d),h=new Map([...t,...o].flatMap(l=>(S(l).kubeConfig?[]:yt(l)??[]).filter(
O=>Pe(O)&&T(O)!==T(l)).map(O=>[T(O),l]))),v=l=>{let O=new Set([l]);for(let C of O){let E=h.get(T(C));E&&(ve(E)||d(E))&&O.add(E)}let P=[...O].findLast(d),x=O.has(h.get(T(P)))&&h.get(T(P))===l;return P!==
l&&!x},b=l=>{let O=new Set([l]);for(let x of O)O.add(h.get(T(x))??x);let P=[...O].findLast(J);return P?ot(y(S(P),"path")):p(l)},j=new Map([e,...f,...u,...R].map(l=>[Ie("",l),l]));return{roots:m.filter(
l=>!v(l)).map(l=>({cluster:b(l),object:l,source:e,live:j})),owners:m,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(c?$e(c,"app.kubernetes.io/version"):"")?.[1]}}async function ue(s,e){let r=(await s.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(o=>Mt(o,{kind:"GitRepository",..._(S(o),"sourceRef")})===p(e)&&!$(S(o),"git","checkout","ref"));if(r)throw new w(`${p(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var mr={GitRepository:It,OCIRepository:Ct},Ht=600,ee=class{#t;#r;#e;#s;#c=I("upstream");#o;#i;constructor(e,t,r,o){this.#t=e,this.#r=t,this.#e=r,this.#s=o}pass(){let e=t=>({source:p(this.#s),state:"fa\
iling",message:z(se(t),2e3)});return Fe({},()=>(this.#r.release?this.#m():this.#f()).catch(e))}async#a(){let e=await this.#e.read(this.#s);if(!e)throw new w(`${p(this.#s)} is not in the cluster.`);return e}async#m(){
return await Q(this.#e,await this.#a(),{}),{source:p(this.#s),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#p(e){let t=async o=>{let n={group:"",
kind:"Secret",namespace:e.namespace,name:y(S(e),o,"name")},i=n.name?await this.#e.read(n):void 0;if(n.name&&!i)throw new w(`${p(n)}, which ${p(e)} names, is not in the cluster.`);let a=i?ut(i):{};return Ne(
Object.entries(a).flatMap(([c,f])=>c==="username"?[]:f)),a},r=mr[e.kind];return r({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#f(){let e=await this.#a();$t(e),Ut(e);let t=await this.#p(
e),r=await t.tip();if(!L(e)){if(await ue(this.#e,e),!me(e))throw new w(`${p(e)} serves no revision yet, so there is none to pin.`);await Q(this.#e,e,{pin:me(e)}),e=await this.#a()}let o=L(e);if(r===o)
return this.#n(e,{pin:o},{state:"following",message:`The source is at ${o}.`,tip:r});await ue(this.#e,e);let n=await Jt(this.#e,e),i=Y(e),c=Date.now()-Date.parse(i.stepping??"")<Ht*1e3?Dt(n,e):[];if(c.
length>0)return this.#n(e,i,{state:"stepping",message:`Waiting for ${Ee(c.map(p))} to apply ${o}.`,tip:r});let f=k(o,r,S(e),Se(e,D),Ft(n));if(this.#i?.key===f&&Date.now()<this.#i.until&&i.held)return this.#i.
result;let u=await this.#l(e,r,t,n);return this.#i=u.state==="held"&&!this.#o?{key:f,until:Date.now()+Ht*1e3,result:u}:void 0,u}async#d(e,t,r,o){let n=L(e);try{let i=await r.between(n,t),a=await Et(i.
stops.length,await this.#t.judgeFor(e,o,i));return{...a,pin:i.stops[a.index]?.revision??n}}catch(i){if(!(i instanceof G))throw i;let a=V(e,t);return{index:-1,state:a?"following":"held",pin:a?t:n,report:We(
i.message)}}}async#l(e,t,r,o){let{state:n,pin:i,report:a}=await this.#d(e,t,r,o),f=n==="following"&&He[a.verdict]>0?Ve(a,`The annotation ${D} lets ${t} through.`):a;if(n!=="held"){let m=n==="stepping"?
new Date().toISOString():void 0;return this.#n(e,{pin:i,stepping:m},{state:n,message:`The pin moves to ${i}${m?", and goes on once Flux has applied that":""}.`,tip:t,report:f})}let u=Tt(e,t,f),R=!Y(e).
held?.startsWith(t),d=await(async()=>{R&&(this.#o=t,await _t(this.#e,e,t,u)),this.#o===t&&await Kt(this.#r.eventsAddress,e,t,u),this.#o=void 0})().catch(se);return this.#n(e,{pin:i,held:u},{state:n,message:d?
`${u} It could not be announced: ${d}`:u,tip:t,report:f})}async#n(e,t,r){return JSON.stringify(Y(e))!==JSON.stringify(t)&&await Q(this.#e,e,t),{source:p(e),pin:t.pin,...r}}};async function zt(s,e,t,r,o){let{repository:n,base:i,stops:a}=o,c=new tt(n),f=b=>a[b]?.commit??i,u=await c.tree(i),R=await Ot(u,{...u,files:new Map}),g=H(R.policy.sources??{},b=>rt(u).has(Ge("",b)??"\0")),
d={fluxVersion:r.fluxVersion,...R.policy,...s.limits,sources:{...g,[p(t)]:"."}},m=await Rt(s,c,{...R,policy:d});async function h(b,j,B){let l={workspace:m,live:B,roots:r.roots,buildAll:s.buildAll},O=oe(
{errors:[`No Kustomization or HelmRelease reads ${p(t)}, so nothing can be checked. Release it.`]}),P=async A=>r.roots.length>0?ae(l,b,A).catch(ce):O,x={plan:()=>c.tree(j).then(A=>bt(A,void 0)).then(()=>P(
j),ce),planBetween:(A,M)=>ae({...l,live:void 0},A,M),async planAt(A,M){let Vt=xe([A,await Xe(n,A,M)??A]).filter(F=>F!==b),[ge,qt]=await Promise.all([P(M),Promise.all(Vt.map(P))]),Yt=new Set(qt.flatMap(
({removals:F})=>F).map(N));return{...ge,removals:ge.removals.filter(F=>!Yt.has(N(F)))}}},C=oe(await x.plan(),{concerns:R.concerns,notes:Je(d,r.roots.map(({cluster:A})=>A))}),E=await vt(C,d,x,Pt(n,{base:b,
head:j,merged:j}));return{report:De(ze(C,d,E),Ce().secrets),protects:C.protections.length>0}}let v=new wt(e,{unapplied:le(r,t)});return{fromPin:b=>h(i,f(b),v),onItsOwn:async b=>(await h(f(b-1),f(b))).
report,isAllowed:b=>V(t,a[b]?.revision??"")}}import{createServer as pr}from"node:http";var te=class{#t=new Map;#r=Date.now();record({source:e,state:t,tip:r}){let o=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0},n=+(t==="held"),i=o.holds+Number(n&&(!o.held||o.tip!==r));this.#t.set(
e,t==="failing"?{...o,failing:1}:{held:n,failing:0,holds:i,succeeded:Math.floor(Date.now()/1e3),tip:r}),this.#r=Date.now()}#e(){return[["held","held","gauge","1 while a revision is held."],["failing",
"failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seco\
nds","gauge","When a pass last succeeded."]].flatMap(([t,r,o,n])=>[`# HELP flux_prune_guard_${r} ${n}
# TYPE flux_prune_guard_${r} ${o}
`,...[...this.#t].map(([i,a])=>`flux_prune_guard_${r}{source="${i}"} ${a[t]}
`)]).join("")}serve(e,t){let r=pr(({url:o},n)=>{let i={"/metrics":!0,"/healthz":Date.now()-this.#r<t*1e3,"/readyz":this.#t.size>0}[o??""];n.writeHead(i===void 0?404:i?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),n.end(o==="/metrics"?this.#e():"")});return new Promise((o,n)=>{r.on("error",i=>n(new w(`The gate cannot listen on ${e.host}: ${i.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>o(r))})}};var dr=30;function Wt(s,e){let t=new ht(s.context,Math.min(s.seconds,dr)),r={seconds:s.seconds,judgeFor:(...o)=>zt(s,t,...o)};return e.sources.map(o=>new ee(r,e,t,o))}var Po=(s,e)=>Promise.all(Wt(s,e).
map(t=>t.pass()));async function So(s,e,t){let r=Wt(s,e),o=new te;return e.listen&&await o.serve(e.listen,3*e.seconds+3600),Promise.race(r.map(async n=>{for(let i="";;){let a=fr(e.seconds*1e3),c=await n.
pass();o.record(c),c.message!==i&&t(c),c.message!==i&&await At(),i=c.message,await a}}))}export{So as gateForever,Po as gateOnce};
