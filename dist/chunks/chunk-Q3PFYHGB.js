import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as L,b as re}from"./chunk-YJ34ZMYA.js";import{i as F,k as B}from"./chunk-DTFZHE2M.js";import{K as N,N as _,P as b,Rb as H,Ub as V,Wb as h,Xb as k,Y as q,Z as U,Zc as J,_c as X,ab as O,
ac as W,gc as E,hc as $,kc as Y,mc as K,oc as T,pc as S,pe as x,qc as Q,qe as j,re as ee,se as v,te as M,uc as C,vc as d,ve as te,wb as P,wc as R,xc as Z,yc as g,zc as z}from"./chunk-EDTXOITE.js";import{existsSync as we}from"node:fs";var ye={retries:2,minTimeout:1e3,factor:4},oe=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,ie=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
A=/^([0-9a-f]{40}|[0-9a-f]{64})$/,G=class{#e;#t;#r;#s;#i=J(1);#m=new Map;#a=[];#o;constructor(t,{url:r,quietSeconds:o},i){this.#s=o,this.#e=t,this.#t=r.replace(/\/\/[^/@]*@/,"//"),this.#r=this.#o=i}async#n(t,r){
let o=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],i=this.#r?["--filter=blob:none"]:[],n=[...t,...o,...i,"--stdin","origin"],s=()=>this.#e.transfer(n,`${r.
join(`
`)}
`,this.#s);try{return await X(s,{...ye,shouldRetry:({error:a})=>a instanceof T&&![oe,ie].some(c=>c.test(a.message))}),!0}catch(a){if(a instanceof k)throw new k(`${this.#t} cannot be fetched. ${a.message}`);
if(!(a instanceof T))throw a;if(oe.test(a.message))return!1;let c=ie.test(a.message)?"The job's token needs the permission contents: read.":"Run the job again.";throw new k(`${this.#t} cannot be fetch\
ed. ${c} ${a.message}`)}}history=b(()=>this.#i(async()=>{if(this.#o&&await this.#e.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#n(["fetch","--unshallow"],this.#a))throw new h(`${this.#t}\
 changed while it was being fetched. Run the job again.`);this.#o=!1}));async#c(t){return this.#r||!A.test(t)?!1:(await d({git:this.#e},[t]))[0]!==void 0}revision(t){return!t.startsWith("refs/")&&!A.test(
t)?this.history():U(this.#m,t,()=>this.#i(async()=>{if(await this.#c(t))return;let r=`+${t}:${A.test(t)?`refs/fetched/${t}`:t}`;await this.#n(["fetch",...this.#o?["--depth=2"]:[]],[r])&&this.#a.push(r)}))}async blobs(t,r){
this.#r&&await this.#i(async()=>{let o=new Set(await this.#e.lines(["rev-list","--objects","--missing=print",`${t}^{tree}`])),i=r.filter(n=>o.has(`?${n}`));i.length>0&&await this.#n(["-c","fetch.negot\
iationAlgorithm=noop","fetch"],i)})}};async function ge(e,{git:t}){let r=await new S(t.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);K(e.directory,[["objects/info/alte\
rnates",`${r}
`]])}async function ne(e,t){let{url:r,config:o,sha256:i}=e,n=[["remote.origin.url",r],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...o],s=Object.fromEntries([["GIT_CONFIG_COUNT",String(n.length)],
...n.flatMap(([c,m],p)=>[[`GIT_CONFIG_KEY_${p}`,c],[`GIT_CONFIG_VALUE_${p}`,m]])]);await Q();let a=new S(Y("clone"),s);return await a.text(["init","--bare",...i?["--object-format=sha256"]:[]]),t&&await ge(
a,t),{git:a,urls:[r],shallow:!1,remote:new G(a,e,!t)}}async function se({git:e},t){let[r=""]=(await e.text(["cat-file","commit",t])).split(`

`);return[...r.matchAll(/^parent (\w+)$/gm)].map(([,o=""])=>o)}var ae=e=>R(e).split("/")[0];function be({url:e,login:t}){if(!t)return[];let r=`http.${new URL(e).origin}/.extraheader`;return[[r,""],[r,`AUTHORIZATION: basic ${t}`]]}async function I(e,t,r){if(!we(t))
throw new h(`The working directory ${t} does not exist.`);let o=await C(t).catch(p=>{if(!(p instanceof h))throw p}),i=e.url,[n=i]=o?.urls??[],s=ae(n)!==ae(i),a=s||R(n)===R(i),c=await ne({url:s?n:i,config:be(
e),sha256:e.sha.length===64,quietSeconds:Math.min(r,V.fetchSeconds)},o&&a&&!o.shallow&&!o.partial?o:void 0),[m]=o?await d(o,["HEAD"]):[];return{repository:{...c,urls:[i,...c.urls],workTree:o?.workTree},
checkedOut:m}}async function u(e,t){return await e.remote?.revision(t),(await d(e,[t]))[0]}async function l(e,t,r){let o=await u(e,t);if(o)return o;throw new h(`${r}, ${t}, is not on the server. If it\
 was force-pushed away, push again.`)}async function w(e,t,r,o){let[,i="",n]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(o)??[],s=i==="HEAD"?t.sha:/^refs\/|^[0-9a-f]{7,}$/.test(i)?i:void 0;for(let a of s?
[s]:i?[`refs/heads/${i}`,`refs/tags/${i}`]:[]){let c=await u(e,a);if(c&&!n)return{commit:c,branch:re(a)};c&&await e.remote?.history();let[m]=c?await d(e,[`${c}${n}`]):[];if(m)return{commit:m}}throw new h(
`The input ${r}, "${o}", is no branch, tag or commit of this repository.`)}var Pe=({verdict:e,findings:t})=>e!=="pass"||t.some(({rule:r})=>r!=="unseen-change");async function me(e,t,r,o,i){let n=`<!-- flux-prune-guard ${r} -->`,s=await e.ownComment(t,n),a=`${n}
${B(o,F,i)}`;(s?s.body.trim()!==a.trim():Pe(o))&&await e.writeComment(t,a,s?.id)}var D=(e,t)=>l(e,`refs/heads/${t}`,"The base branch");async function ke(e,t,r){let o=await D(e,t);return o===r||await $(e,o,r)===r}async function Ce(e,t,{pull:r,branch:o,testMerge:i}){let n=i==="stale"?
void 0:await u(e,t.sha),[s,a]=n?await se(e,n):[];if(n&&s&&a===r.head&&(i==="fresh"||await ke(e,o,s)))return{base:s,head:a,merged:n,branch:o};let c=await D(e,o);return await l(e,r.head,"The pull reques\
t's head"),{base:c,head:r.head,merged:await g(e,c,r.head),branch:o}}async function Re(e,t,{before:r,after:o,branch:i,defaultBranch:n}){let s=await l(e,o??t.sha,"The pushed commit");if(!o)return{base:s,
head:s,merged:s};if(r)return{base:await l(e,r,"The commit before the push"),head:s,merged:s,branch:i};let a=n&&await $(e,await D(e,n),s);if(!a)throw new h("This is a first push, with no commit in comm\
on with the default branch. Set the input base.");return{base:a,head:s,merged:s,branch:i}}async function ve(e,t,r){if(r.type==="pull")return Ce(e,t,r);if(r.type==="push")return Re(e,t,r);if(r.type==="\
dispatch")throw new h("A workflow_dispatch run has nothing to compare with. Set the input base to the branch that this one merges into.");let o=await l(e,r.head,"The queue's commit");return{base:await l(
e,r.base,"The queue's base"),head:o,merged:o,branch:r.branch}}async function ce(e,t,r,o){if(!o.base){if(o.head)throw new h("The input head needs the input base.");let c=await ve(e,t,r);return{...c,branch:o.
branch??c.branch}}let{commit:i}=await w(e,t,"head",o.head??(r.type==="pull"?r.pull.head:"HEAD")),{commit:n,branch:s}=await w(e,t,"base",o.base);if(n===i)throw new h(`The input base, "${o.base}", is th\
e very commit being checked, so there is nothing to compare. Name an earlier one, such as HEAD^, or leave it out.`);let a=r.type==="dispatch"?void 0:r.branch;return{base:n,head:i,merged:await g(e,n,i),
branch:o.branch??s??a}}import{join as Oe}from"node:path";async function pe(e,t,r,o){let i=await(o.head?z(t,o.head,"--head"):Z(t)),{commit:n,branch:s}=await w(e,r,"base",o.base),a=r.event(),c=[n,r.sha,...a.type==="pull"?[a.pull.head]:[]],m=await Promise.all(
c.map(async f=>f===n?f:u(e,f))),p=(await d(t,c)).filter((f,y)=>f&&m[y]);return await e.remote?.history(),await t.git.text(["pack-objects","--revs","--quiet",Oe(e.git.directory,"objects/pack/pack")],{input:[
i,...p.map(f=>`^${f}`),""].join(`
`)}),{base:n,head:i,branch:o.branch??s}}var fe=(e,t)=>e.replace(/^@/,"").toLowerCase()===t?.toLowerCase();async function he({head:e,author:t},r,o,i){let n=r.filter(({state:m})=>m!=="COMMENTED"&&m!=="PENDING"),s=_(n.toReversed(),({user:m})=>m.
toLowerCase()).filter(({user:m,state:p,commit:f})=>p==="APPROVED"&&f===e&&!fe(m,t)).map(({user:m})=>m),[a,c]=N(o,m=>m.includes("/"));if(s.some(m=>c.some(p=>fe(p,m))))return!0;for(let m of a)for(let p of s)
if(await i(m.slice(1),p))return!0;return!1}function ue(e){let t=new Set;return e.toReversed().flatMap(({user:r,state:o,commit:i,body:n})=>{o==="CHANGES_REQUESTED"&&t.add(r);let a=["APPROVED","COMMENTE\
D"].includes(o)&&!t.has(r)?P(n.replace(/^[ \t]*>.*/gm,"")):void 0;return a&&i?[{marker:a,commit:i,user:r}]:[]})}var Ee=50;async function $e({event:e,forge:t},r){if(e.type==="queue"){let i=e.pullNumber??j(r);return i?t().pull(i):void 0}return(await t().pullsThatLanded(r.id)).find(({number:i})=>e.type!=="pull"||i!==
e.pull.number)}async function Te(e,t){let r=[];for(let o of t)for(let[i,n]of o.commits.entries()){if((o.onto||i>=Ee)&&!j(n)&&!P(n.message))continue;let s=await $e(e,n);s&&!r.some(a=>a.pull.number===s.
number&&a.line!==o)&&r.push({pull:s,commit:n,line:o})}return[...q(r,({pull:o})=>String(o.number)).values()].map(([o,...i])=>({pull:o.pull,commits:[o.commit,...i.map(({commit:n})=>n)]}))}async function de({
repository:e,policy:t,forge:r,warn:o},i,n,s){let a=b(async()=>{try{return await r().reviews(i.number)}catch(m){if(!(m instanceof L))throw m;return o(`${m.message} Until the reviews can be read, none c\
ounts.`),[]}}),c=[...s];for(let{marker:m,commit:p,user:f}of t.reviewsCanDeclare?ue(await a()):[])await r().canWrite(f)&&await u(e,p)&&c.push({marker:m,commit:p,base:n});return c.map(m=>({...m,approvedBy:async p=>he(
i,await a(),p,(f,y)=>r().isInTeam(f,y))}))}async function Se(e,{pull:t,commits:r}){let{repository:o}=e,[i=""]=r.at(-1)?.parents??[],n=await u(o,t.head),s=n?v(await E(o,i,n),i,n):[];return de(e,t,i,s.length>
0?s:v(r,i,r[0].id))}async function le(e,{base:t,head:r}){let{repository:o,event:i,policy:n}=e,s=await E(o,t,r),a=await Te(e,ee(s,r)).catch(p=>{if(!(p instanceof L)||i.type!=="pull"&&[n,...n.overrides??
[]].some(({approvers:f})=>f?.length))throw p;return e.warn(`${p.message} Markers are read from the change's own commits alone.`),[]}),c=new Set(a.flatMap(p=>p.commits.map(({id:f})=>f))),m=v(s,t,r).filter(
({commit:p})=>!c.has(p)).map(p=>({...p,approvedBy:async()=>!1}));for(let p of a)m.push(...await Se(e,p));return i.type==="pull"?de(e,i.pull,t,m):m}async function jt(e,t,r){let{repository:o,checkedOut:i}=await I(t,e.directory,e.seconds),n=await ce(o,t,t.event(),r);if(e.targets.length>0&&e.diff===void 0&&i!==n.head&&i!==n.merged)throw new h(`flux \
diff reads the checkout, which ${i?"is not at the change":"is missing"}. Run actions/checkout first, with no ref. If the base branch has just changed, push again.`);return M(o,n)}async function Mt(e,t,r){
let o=await C(e.directory),{repository:i,checkedOut:n}=await I(t,e.directory,e.seconds),s=await pe(i,o,t,r);return W(e)?te(e,i,s,r.head,n):M(i,{...s,merged:await g(i,s.base,s.head)})}async function xe(e,t,r,o){
if(!o)return{report:await x(e,void 0)};let{repository:i,change:n}=o,{forge:s,warn:a,sha:c,filesAt:m}=t;return{report:await x(e,{repository:i,change:n,markers:y=>le({repository:i,event:r,policy:y,forge:s,
warn:a},n)}),links:{base:m(n.base),head:m(n.merged===c?c:n.head)}}}async function Lt(e,t,r,o){let i=t.event(),n=await r().then(s=>xe(e,t,i,s)).catch(s=>({report:H(O(s))}));if(i.type!=="pull"||i.closed||
!o)return n;try{await me(t.forge(),i.pull.number,o,n.report,n.links)}catch(s){t.warn(`The comment was not written. ${O(s)}`)}return n}export{I as a,w as b,jt as c,Mt as d,Lt as e};
