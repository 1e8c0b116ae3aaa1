import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as D,c as L,d as St,e as me,f as V,g as q,h as $t,i as Y,j as Q}from"./chunk-UAPOPTBB.js";import{a as bt}from"./chunk-AQCR6VLB.js";import"./chunk-H6JNE2UY.js";import{b as At}from"./chunk-76CV4ZKV.js";
import{j as Ye}from"./chunk-W3KMN4NH.js";import{e as gt,f as ht}from"./chunk-ECBXHGDJ.js";import{l as ne}from"./chunk-3HL3SNOW.js";import"./chunk-BXS7ZLK7.js";import{a as W,b as yt}from"./chunk-QDONU5U7.js";
import{c as wt}from"./chunk-4FZNDWMX.js";import"./chunk-IUJ2ZE3J.js";import{d as ct,e as mt}from"./chunk-6SP3Z5LR.js";import{$a as Ne,Ac as et,Bc as tt,Ec as rt,Fa as Ee,Ib as Ve,Jb as z,
Ka as $,La as w,Ma as I,Mb as qe,Mc as st,Na as _,Nb as oe,Nd as ft,Oa as Ue,Od as dt,Pd as lt,Qd as ut,R as T,Ra as Ie,Sa as Le,Sc as ot,T as Se,Ta as K,U as $e,Ua as Be,V as Ae,Va as Ce,Wa as k,X as xe,
Ya as p,Za as H,_ as je,_a as Fe,_c as it,a as y,aa as Te,ba as U,bd as nt,cd as at,d as he,e as re,eb as De,f as ye,fb as S,fc as ie,gb as Me,hb as Je,i as we,ia as ke,jd as pt,la as Ge,lb as se,le as Ot,
mb as He,me as Rt,n as be,ne as vt,oa as _e,oe as ae,pe as ce,q as Oe,qb as ze,qc as Qe,re as Pt,s as Re,sb as We,u as ve,v as J,va as Ke,wc as N,xc as Xe,z as Pe,zc as Ze}from"./chunk-TUJCOCLZ.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";import{setTimeout as fr}from"node:timers/promises";var xt="flux-prune-guard",jt="RemovalHeld";function Tt(s,e,t){let r=t.errors[0]??t.findings.find(({level:n,declared:i})=>n==="block"&&!i)?.message,o=`kubectl -n ${s.namespace} annotate --overwrite ${s.
kind.toLowerCase()}/${s.name} ${D}=${e}`;return`${e} is held. ${Se($e(`${Ye(t)}. ${r}`),600)} To let it through: ${o}`}var kt=({kind:s,namespace:e,name:t,body:r})=>({apiVersion:r.apiVersion,kind:s,namespace:e,
name:t,uid:$(r,"metadata","uid")}),Gt=()=>new Date().toISOString().replace(/\.\d+/,"");async function _t(s,e,t,r){let{namespace:o,name:n}=e,[i,a]=[kt(e),Gt()],c={name:`${n.slice(0,200)}.held-${T(i.uid,
t).slice(0,16)}`,namespace:o};try{let f={firstTimestamp:a,lastTimestamp:a,count:1};await s.create({apiVersion:"v1",kind:"Event",metadata:c,involvedObject:i,type:"Warning",reason:jt,message:r,source:{component:xt},
...f})}catch(f){if(!(f instanceof W))throw f}}async function Kt(s,e,t,r){if(!s)return;let o={involvedObject:kt(e),severity:"error",timestamp:Gt(),message:r,reason:jt,metadata:{[`${K}/revision`]:t},reportingController:xt};
await nt(async()=>{let{status:i}=await ct(new URL(s),{method:"POST",agent:!1,headers:{"content-type":"application/json"}},10,JSON.stringify(o));if(i>=300&&i!==429)throw new y(`notification-controller \
answered ${i}.`)},{retries:2})}var Qt=30,pe=({verdict:s})=>s==="pass"||s==="declared",X=({removals:s})=>s.filter(({counted:e})=>e).map(N);async function Et(s,e){let t=s-1,{report:r}=await e.fromPin(t),o=pe(r)||e.isAllowed(t);if(o&&
r.counts.total===0)return{index:t,state:"following",report:r};let n=Re(t-1,-1,-1).filter(i=>i<3||i>=t-Qt||e.isAllowed(i));for(let i of n){let a=await e.fromPin(i),c=r.verdict==="error"||we(X(a.report),
X(r)).length===0;if(!(pe(a.report)&&c||!o&&e.isAllowed(i))||o&&!(a.protects&&X(a.report).length<X(r).length))continue;let f=o||pe(await e.onItsOwn(i+1));return{index:i,state:f?"stepping":"held",report:r}}
return o?{index:t,state:"following",report:r}:{index:-1,state:"held",report:r}}import{writeFileSync as er}from"node:fs";import{join as tr}from"node:path";import{existsSync as Xt}from"node:fs";import{join as Zt}from"node:path";var G=class extends y{};function Ut(s){let e=S(s),r=[[(e.provider??"generic")!=="generic",`provider: ${String(e.provider)}`],[e.serviceAccountName,"serviceAccountName"],[e.proxySecretRef,"proxySecretR\
ef"],[w(e,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([o])=>o);if(r)throw new y(`${p(s)} has ${r[1]}, which the gate does not support. Give it a \
secretRef, or leave it ungated.`)}async function Z(s){let e=new ke(s,{GIT_DIR:s});return Xt(Zt(s,"HEAD"))||await e.text(["init","--bare"]),{git:e,urls:[],shallow:!1}}function rr({source:s},e,t){let r=d=>{throw new y(`The Secret of ${p(s)} ${d}. The gate takes a username and password, a bearerToken, or an identity with known_hosts.`)};t.githubAppID&&r("is a GitHub \
App's");let o=U("login"),n=d=>{let m=tr(o,T(d));return d&&er(m,`${d.trimEnd()}
`,{mode:384}),d&&m};if(e.protocol==="ssh:")return(!t.identity||!t.known_hosts)&&r("lacks identity or known_hosts"),t.password&&r("has a key with a password"),{GIT_SSH_COMMAND:["ssh -F /dev/null",...["\
BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${n(t.known_hosts)}`,`IdentityFile=${n(t.identity)}`].map(m=>`-o ${xe(m)}`)].join(" ")};let{bearerToken:i,username:a=decodeURIComponent(
e.username),password:c=decodeURIComponent(e.password)}=t,f=Buffer.from(`${a}:${c}`).toString("base64"),u=i?`Bearer ${i.trim()}`:(a||c)&&`Basic ${f}`,R={GIT_SSL_CAINFO:t["ca.crt"]??t.caFile,GIT_SSL_CERT:t["\
tls.crt"],GIT_SSL_KEY:t["tls.key"]},g={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${e.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${u}`};return{...J(ve(R,n),Boolean),...u?g:{}}}async function It(s){
let{source:e,directory:t,seconds:r}=s,o=q(e),n=URL.parse(w(o,"url"));if(!n||!["http:","https:","ssh:"].includes(n.protocol))throw new y(`The URL of ${p(e)} is not http, https or ssh.`);let i={...ht,GIT_ALLOW_PROTOCOL:"\
http:https:ssh",...rr(s,n,await s.secretAt("secretRef"))};n.password="",n.protocol!=="ssh:"&&(n.username="");let a=await Z(t),c=async(g,...d)=>{let m=`git ${g[0]} of ${p(e)}`,{exitCode:h,stdout:v,stderr:b}=await pt(
"git",["--git-dir=.",...g,"--",n.href,...d],{label:m,seconds:r,cwd:t,env:i});if(h!==0)throw new y(`${m} failed: ${z(b,300)}`);return v},f=ft(o),u=Oe(async()=>{let g=await ut(f,d=>c(["ls-remote"],...d));
if(!g)throw new y(`The repository of ${p(e)} has no ${dt(f)}.`);return g}),R=async g=>(await Ke(a,[g]))[0]!==void 0;return{tip:async()=>(await u()).commit,async between(g,d){let m=["fetch","--no-tags",
"--no-write-fetch-head"];if(await R(d)||await c(m,`+${(await u()).name}:refs/gate/tip`),await R(g)||await c(m,g).catch(he),!await R(d))throw new W(`The branch of ${p(e)} was rewritten meanwhile, so it\
 is left for the next pass.`);if(!await R(g))throw new G(`The pinned commit ${g} is no longer on the server, so there is nothing to compare with.`);await a.git.text(["update-ref","refs/gate/pin",g]);let h=f.
type==="branch"?(await Ge(a,["--first-parent",d,`^${g}`])).reverse():[],v=h[0]?.parents[0]===g?h.map(({id:b})=>b):[d];return{repository:a,base:g,stops:v.map(b=>({revision:b,commit:b}))}}}}import{createHash as sr}from"node:crypto";import{rootCertificates as or}from"node:tls";var ir=["application/vnd.oci.image.manifest.v1+json","application/vnd.docker.distribution.manifest.v2+json"].join(", "),fe=s=>`sha256:${sr("sha256").update(s).digest("hex")}`;function nr(s,e){let[t]=ot(
e[".dockerconfigjson"]??"","the Secret").map(i=>_(i,"auths")),r=i=>i.replace(/^https?:\/\/|\/.*/g,"").replace(/^(index|registry-1)\.docker/,"docker"),[,o]=Object.entries(t??{}).find(([i])=>r(i)===r(s))??
[],n=w(o,"auth")||Buffer.from(`${w(o,"username")}:${w(o,"password")}`).toString("base64");return o?`Basic ${n}`:void 0}async function Lt({source:s,seconds:e,secretAt:t}){let r=S(s),[,o="",n]=/^oci:\/\/([^/]+)\/(.+?)\/?$/.
exec(w(r,"url"))??[];if(!n)throw new y(`The URL of ${p(s)} is not oci://HOST/NAME.`);let i=`${r.insecure===!0?"http":"https"}://${o.replace(/^docker\.io$/,"registry-1.docker.io")}/v2/${n}/`,a=nr(o,await t(
"secretRef")),c=await t("certSecretRef"),f=c["ca.crt"]??c.caFile,u={ca:f&&[...or,f],cert:c["tls.crt"],key:c["tls.key"]},R=(m,h)=>mt(m,{...u,headers:{accept:ir,...h?{authorization:h}:{}}},e);async function g(m){
let{realm:h,...v}=Object.fromEntries([...m.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([,l,O])=>[l,O]));if(!/^bearer/i.test(m))return a;let{status:b,body:j}=await R(new URL(`${h}?${new URLSearchParams(
v)}`),a),B=b===200?JSON.parse(j.toString()):{};return`Bearer ${w(B,"token")||w(B,"access_token")}`}let d;return async m=>{let h=new URL(m,i);if(h.origin!==new URL(i).origin)throw new y(`The registry o\
f ${p(s)} points at another host.`);let v=await R(h,d);if(v.status===401&&(d=await g(String(v.headers["www-authenticate"])),v=await R(h,d)),v.status===200||v.status===404)return v.status===200?v:void 0;
throw new y(`The registry of ${p(s)} answered ${v.status}. Check its secretRef.`)}}async function ar(s,e){let t=[];for(let o="tags/list";o&&t.length<1e5;){let n=await s(o);t.push(...Ue(JSON.parse(n?.body.toString()??"{}"),"tags")),o=/<([^>]+)>/.exec(String(n?.headers.link))?.[1]}let r=new RegExp(
w(e,"semverFilter"));return lt(t.filter(o=>r.test(o)),w(e,"semver"))}async function Bt(s,e,t,r,o){let n=async(m,h)=>{let v=await s(`${m}/${h}`);if(v&&fe(v.body)!==h)throw new y(`The registry gave othe\
r content for ${h}.`);return v?.body},i=JSON.parse((await n("manifests",r))?.toString()??"{}"),a=w(e,"layerSelector","mediaType"),c=I(i,"layers").find(m=>!a||w(m,"mediaType")===a),f=c?await n("blobs",
w(c,"digest")):void 0;if(!f)return;let u=await at(f,re.sourceBytes).catch(()=>{throw new y(`${r} is not a gzip archive of at most ${ye(re.sourceBytes)}.`)}),R=m=>[Buffer.from(`data ${m.length}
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
s);return{async tip(){let n=r.semver?await ar(o,r):w(r,"tag")||"latest",i=n?await o(`manifests/${n}`):void 0;if(!i)throw new y(`The registry of ${p(e)} has no tag ${n??w(r,"semver")}.`);return fe(i.body)},
async between(n,i){let a=await Z(U("artifacts")),c=await Bt(o,t,a,n);if(!c)throw new G(`The pinned artifact ${n} is no longer in the registry, so there is nothing to compare with.`);let f=await Bt(o,t,
a,i,c);if(!f)throw new y(`${i} has no layer that ${p(e)} selects.`);return{repository:a,base:c,stops:[{revision:i,commit:f}]}}}}var Ft=({owners:s,releases:e})=>T([...s,...e].map(({body:t})=>[$(t,"metadata","generation"),$(t,"status","observedGeneration"),$(t,"status","lastAppliedRevision"),$(t,"status","inventory")])),de=({body:s})=>w(
I(s,"status","conditions").find(e=>w(e,"type")==="Ready"),"status"),Nt=(s,e,t)=>St(w(s.body,"status",e))===L(t),cr=s=>de(s)==="True"&&$(s.body,"status","observedGeneration")===$(s.body,"metadata","gen\
eration"),le=({owners:s,releases:e},t)=>[...s.filter(r=>H(r)&&p(We(r))===p(t)&&!Nt(r,"lastAppliedRevision",t)),...e.filter(r=>de(r)!==""&&!cr(r))],Dt=(s,e)=>le(s,e).filter(t=>!ze(t)&&!(de(t)==="False"&&
(Fe(t)||Nt(t,"lastAttemptedRevision",e))));var Mt=(s,e)=>p(se(s,e,K));async function Jt(s,e){let[t,r,o,n,i,a,c]=await Promise.all([s.list(Ie,"Kustomization"),s.list(Le,"HelmRelease"),s.list(Ce,"ResourceSet"),s.list(Be,"ArtifactGenerator"),s.list(
K,"GitRepository",e.namespace),s.list(K,"HelmChart",e.namespace),s.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),f=n.filter(l=>I(S(l),"sources").some(O=>Mt(
l,O)===p(e))),u=i.filter(l=>e.kind==="GitRepository"&&ne(l,e)),R=a.filter(l=>[e,...u].some(O=>ne(l,O))),g=new Set([e,...u,...R].map(p)),d=l=>{let O=S(l),P=se(l,O.sourceRef??O.chartRef??$(O,"chart","sp\
ec","sourceRef"),K);return g.has(p(P))||P.kind==="ExternalArtifact"&&f.some(({namespace:x})=>x===P.namespace)},m=[...t,...r].filter(d),h=new Map([...t,...o].flatMap(l=>(S(l).kubeConfig?[]:wt(l)??[]).filter(
O=>De(O)&&k(O)!==k(l)).map(O=>[k(O),l]))),v=l=>{let O=new Set([l]);for(let C of O){let E=h.get(k(C));E&&(Ne(E)||d(E))&&O.add(E)}let P=[...O].findLast(d),x=O.has(h.get(k(P)))&&h.get(k(P))===l;return P!==
l&&!x},b=l=>{let O=new Set([l]);for(let x of O)O.add(h.get(k(x))??x);let P=[...O].findLast(H);return P?it(w(S(P),"path")):p(l)},j=new Map([e,...f,...u,...R].map(l=>[He("",l),l]));return{roots:m.filter(
l=>!v(l)).map(l=>({cluster:b(l),object:l,source:e,live:j})),owners:m,releases:r,fluxVersion:/^v(2\.\d+\.\d+)/.exec(c?Je(c,"app.kubernetes.io/version"):"")?.[1]}}async function ue(s,e){let r=(await s.list(
"image.toolkit.fluxcd.io","ImageUpdateAutomation")).find(o=>Mt(o,{kind:"GitRepository",..._(S(o),"sourceRef")})===p(e)&&!$(S(o),"git","checkout","ref"));if(r)throw new y(`${p(r)} would check out the p\
inned commit in place of the branch. Give it spec.git.checkout.ref first.`)}var mr={GitRepository:It,OCIRepository:Ct},Ht=600,ee=class{#t;#r;#e;#s;#c=U("upstream");#o;#i;constructor(e,t,r,o){this.#t=e,this.#r=t,this.#e=r,this.#s=o}pass(){let e=t=>({source:p(this.#s),state:"fa\
iling",message:z(oe(t),2e3)});return Te({},()=>(this.#r.release?this.#m():this.#f()).catch(e))}async#a(){let e=await this.#e.read(this.#s);if(!e)throw new y(`${p(this.#s)} is not in the cluster.`);return e}async#m(){
return await Q(this.#e,await this.#a(),{}),{source:p(this.#s),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#p(e){let t=async o=>{let n={group:"",
kind:"Secret",namespace:e.namespace,name:w(S(e),o,"name")},i=n.name?await this.#e.read(n):void 0;if(n.name&&!i)throw new y(`${p(n)}, which ${p(e)} names, is not in the cluster.`);let a=i?gt(i):{};return Ve(
Object.entries(a).flatMap(([c,f])=>c==="username"?[]:f)),a},r=mr[e.kind];return r({source:e,directory:this.#c,seconds:this.#t.seconds,secretAt:t})}async#f(){let e=await this.#a();$t(e),Ut(e);let t=await this.#p(
e),r=await t.tip();if(!L(e)){if(await ue(this.#e,e),!me(e))throw new y(`${p(e)} serves no revision yet, so there is none to pin.`);await Q(this.#e,e,{pin:me(e)}),e=await this.#a()}let o=L(e);if(r===o)
return this.#n(e,{pin:o},{state:"following",message:`The source is at ${o}.`,tip:r});await ue(this.#e,e);let n=await Jt(this.#e,e),i=Y(e),c=Date.now()-Date.parse(i.stepping??"")<Ht*1e3?Dt(n,e):[];if(c.
length>0)return this.#n(e,i,{state:"stepping",message:`Waiting for ${Ae(c.map(p))} to apply ${o}.`,tip:r});let f=T(o,r,S(e),Me(e,D),Ft(n));if(this.#i?.key===f&&Date.now()<this.#i.until&&i.held)return this.#i.
result;let u=await this.#l(e,r,t,n);return this.#i=u.state==="held"&&!this.#o?{key:f,until:Date.now()+Ht*1e3,result:u}:void 0,u}async#d(e,t,r,o){let n=L(e);try{let i=await r.between(n,t),a=await Et(i.
stops.length,await this.#t.judgeFor(e,o,i));return{...a,pin:i.stops[a.index]?.revision??n}}catch(i){if(!(i instanceof G))throw i;let a=V(e,t);return{index:-1,state:a?"following":"held",pin:a?t:n,report:et(
i.message)}}}async#l(e,t,r,o){let{state:n,pin:i,report:a}=await this.#d(e,t,r,o),f=n==="following"&&Xe[a.verdict]>0?tt(a,`The annotation ${D} lets ${t} through.`):a;if(n!=="held"){let m=n==="stepping"?
new Date().toISOString():void 0;return this.#n(e,{pin:i,stepping:m},{state:n,message:`The pin moves to ${i}${m?", and goes on once Flux has applied that":""}.`,tip:t,report:f})}let u=Tt(e,t,f),R=!Y(e).
held?.startsWith(t),d=await(async()=>{R&&(this.#o=t,await _t(this.#e,e,t,u)),this.#o===t&&await Kt(this.#r.eventsAddress,e,t,u),this.#o=void 0})().catch(oe);return this.#n(e,{pin:i,held:u},{state:n,message:d?
`${u} It could not be announced: ${d}`:u,tip:t,report:f})}async#n(e,t,r){return JSON.stringify(Y(e))!==JSON.stringify(t)&&await Q(this.#e,e,t),{source:p(e),pin:t.pin,...r}}};async function zt(s,e,t,r,o){let{repository:n,base:i,stops:a}=o,c=new rt(n),f=b=>a[b]?.commit??i,u=await c.tree(i),R=await Rt(u,{...u,files:new Map}),g=J(R.policy.sources??{},b=>st(u).has(Pe("",b)??"\0")),
d={fluxVersion:r.fluxVersion,...R.policy,...s.limits,sources:{...g,[p(t)]:"."}},m=await vt(s,c,{...R,policy:d});async function h(b,j,B){let l={workspace:m,live:B,roots:r.roots,buildAll:s.buildAll},O=ie(
{errors:[`No Kustomization or HelmRelease reads ${p(t)}, so nothing can be checked. Release it.`]}),P=async A=>r.roots.length>0?ae(l,b,A).catch(ce):O,x={plan:()=>c.tree(j).then(A=>Ot(A,void 0)).then(()=>P(
j),ce),planBetween:(A,M)=>ae({...l,live:void 0},A,M),async planAt(A,M){let Vt=be([A,await _e(n,A,M)??A]).filter(F=>F!==b),[ge,qt]=await Promise.all([P(M),Promise.all(Vt.map(P))]),Yt=new Set(qt.flatMap(
({removals:F})=>F).map(N));return{...ge,removals:ge.removals.filter(F=>!Yt.has(N(F)))}}},C=ie(await x.plan(),{concerns:R.concerns,notes:Qe(d,r.roots.map(({cluster:A})=>A))}),E=await Pt(C,d,x,Ee(n,{base:b,
head:j,merged:j}));return{report:qe(Ze(C,d,E),je().secrets),protects:C.protections.length>0}}let v=new bt(e,{unapplied:le(r,t)});return{fromPin:b=>h(i,f(b),v),onItsOwn:async b=>(await h(f(b-1),f(b))).
report,isAllowed:b=>V(t,a[b]?.revision??"")}}import{createServer as pr}from"node:http";var te=class{#t=new Map;#r=Date.now();record({source:e,state:t,tip:r}){let o=this.#t.get(e)??{held:0,failing:0,holds:0,succeeded:0},n=+(t==="held"),i=o.holds+Number(n&&(!o.held||o.tip!==r));this.#t.set(
e,t==="failing"?{...o,failing:1}:{held:n,failing:0,holds:i,succeeded:Math.floor(Date.now()/1e3),tip:r}),this.#r=Date.now()}#e(){return[["held","held","gauge","1 while a revision is held."],["failing",
"failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held since the gate started."],["succeeded","last_pass_timestamp_seco\
nds","gauge","When a pass last succeeded."]].flatMap(([t,r,o,n])=>[`# HELP flux_prune_guard_${r} ${n}
# TYPE flux_prune_guard_${r} ${o}
`,...[...this.#t].map(([i,a])=>`flux_prune_guard_${r}{source="${i}"} ${a[t]}
`)]).join("")}serve(e,t){let r=pr(({url:o},n)=>{let i={"/metrics":!0,"/healthz":Date.now()-this.#r<t*1e3,"/readyz":this.#t.size>0}[o??""];n.writeHead(i===void 0?404:i?200:503,{"content-type":"text/pla\
in; version=0.0.4"}),n.end(o==="/metrics"?this.#e():"")});return new Promise((o,n)=>{r.on("error",i=>n(new y(`The gate cannot listen on ${e.host}: ${i.message}`))),r.listen(Number(e.port||80),e.hostname,
()=>o(r))})}};var dr=30;function Wt(s,e){let t=new yt(s.context,Math.min(s.seconds,dr)),r={seconds:s.seconds,judgeFor:(...o)=>zt(s,t,...o)};return e.sources.map(o=>new ee(r,e,t,o))}var Po=(s,e)=>Promise.all(Wt(s,e).
map(t=>t.pass()));async function So(s,e,t){let r=Wt(s,e),o=new te;return e.listen&&await o.serve(e.listen,3*e.seconds+3600),Promise.race(r.map(async n=>{for(let i="";;){let a=fr(e.seconds*1e3),c=await n.
pass();o.record(c),c.message!==i&&t(c),c.message!==i&&await At(),i=c.message,await a}}))}export{So as gateForever,Po as gateOnce};
