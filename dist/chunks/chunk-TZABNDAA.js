import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as A,b as oe}from"./chunk-7EKPDJ4X.js";import{i as F,k as B}from"./chunk-RQHQYPPE.js";import{Rb as H,Ub as V,Wb as p,Xb as P,Y as q,Z as U,Zb as W,Zc as X,_c as ee,ab as O,ac as Y,
f as N,gc as E,hc as $,i as _,k as w,kc as K,mc as Q,oc as T,pc as S,pe as x,qc as Z,qe as j,re as te,se as R,te as M,uc as k,vc as u,ve as re,wb as b,wc as C,xc as z,yc as g,zc as J}from"./chunk-VJT6PKLA.js";import{existsSync as we}from"node:fs";var ye={retries:2,minTimeout:1e3,factor:4},ie=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,ne=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
L=/^([0-9a-f]{40}|[0-9a-f]{64})$/,G=class{#e;#t;#r;#s;#i=X(1);#c=new Map;#a=[];#o;constructor(t,{url:r,quietSeconds:o},i){this.#s=o,this.#e=t,this.#t=r.replace(/\/\/[^/@]*@/,"//"),this.#r=this.#o=i}async#n(t,r){
let o=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],i=this.#r?["--filter=blob:none"]:[],n=[...t,...o,...i,"--stdin","origin"],s=()=>this.#e.transfer(n,`${r.
join(`
`)}
`,this.#s);try{return await ee(s,{...ye,shouldRetry:({error:a})=>a instanceof T&&![ie,ne].some(m=>m.test(a.message))}),!0}catch(a){if(a instanceof P)throw new P(`${this.#t} cannot be fetched. ${a.message}`);
if(!(a instanceof T))throw a;if(ie.test(a.message))return!1;let m=ne.test(a.message)?"The job's token needs the permission contents: read.":"Run the job again.";throw new P(`${this.#t} cannot be fetch\
ed. ${m} ${a.message}`)}}history=w(()=>this.#i(async()=>{if(this.#o&&await this.#e.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#n(["fetch","--unshallow"],this.#a))throw new p(`${this.#t}\
 changed while it was being fetched. Run the job again.`);this.#o=!1}));async#m(t){return this.#r||!L.test(t)?!1:(await u({git:this.#e},[t]))[0]!==void 0}revision(t){return!t.startsWith("refs/")&&!L.test(
t)?this.history():U(this.#c,t,()=>this.#i(async()=>{if(await this.#m(t))return;let r=`+${t}:${L.test(t)?`refs/fetched/${t}`:t}`;await this.#n(["fetch",...this.#o?["--depth=2"]:[]],[r])&&this.#a.push(r)}))}async blobs(t,r){
this.#r&&await this.#i(async()=>{let o=new Set(await this.#e.lines(["rev-list","--objects","--missing=print",`${t}^{tree}`])),i=r.filter(n=>o.has(`?${n}`));i.length>0&&await this.#n(["-c","fetch.negot\
iationAlgorithm=noop","fetch"],i)})}};async function ge(e,{git:t}){let r=await new S(t.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);Q(e.directory,[["objects/info/alte\
rnates",`${r}
`]])}async function se(e,t){let{url:r,config:o,sha256:i}=e,n=[["remote.origin.url",r],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...o],s=Object.fromEntries([["GIT_CONFIG_COUNT",String(n.length)],
...n.flatMap(([m,c],h)=>[[`GIT_CONFIG_KEY_${h}`,m],[`GIT_CONFIG_VALUE_${h}`,c]])]);await Z();let a=new S(K("clone"),s);return await a.text(["init","--bare",...i?["--object-format=sha256"]:[]]),t&&await ge(
a,t),{git:a,urls:[r],shallow:!1,remote:new G(a,e,!t)}}async function ae({git:e},t){let[r=""]=(await e.text(["cat-file","commit",t])).split(`

`);return[...r.matchAll(/^parent (\w+)$/gm)].map(([,o=""])=>o)}var ce=e=>C(e).split("/")[0];function be({url:e,login:t}){if(!t)return[];let r=`http.${new URL(e).origin}/.extraheader`;return[[r,""],[r,`AUTHORIZATION: basic ${t}`]]}async function I(e,t,r){if(!we(t))
throw new p(`The working directory ${t} does not exist.`);let o=await k(t).catch(W),i=e.url,[n=i]=o?.urls??[],s=ce(n)!==ce(i),a=s||C(n)===C(i),m=await se({url:s?n:i,config:be(e),sha256:e.sha.length===
64,quietSeconds:Math.min(r,V.fetchSeconds)},o&&a&&!o.shallow&&!o.partial?o:void 0),[c]=o?await u(o,["HEAD"]):[];return{repository:{...m,urls:[i,...m.urls],workTree:o?.workTree},checkedOut:c}}async function d(e,t){
return await e.remote?.revision(t),(await u(e,[t]))[0]}async function l(e,t,r){let o=await d(e,t);if(o)return o;throw new p(`${r}, ${t}, is not on the server. If it was force-pushed away, push again.`)}
async function v(e,t,r,o){let[,i="",n]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(o)??[],s=i==="HEAD"?t.sha:/^refs\/|^[0-9a-f]{7,}$/.test(i)?i:void 0;for(let a of s?[s]:i?[`refs/heads/${i}`,
`refs/tags/${i}`]:[]){let m=await d(e,a);if(m&&!n)return{commit:m,branch:oe(a)};m&&await e.remote?.history();let[c]=m?await u(e,[`${m}${n}`]):[];if(c)return{commit:c}}throw new p(`The input ${r}, "${o}\
", is no branch, tag or commit of this repository.`)}import{join as Pe}from"node:path";var D=(e,t)=>l(e,`refs/heads/${t}`,"The base branch");async function ke(e,t,r){let o=await D(e,t);return o===r||await $(e,o,r)===r}async function Ce(e,t,{pull:r,branch:o,testMerge:i}){let n=i==="stale"?
void 0:await d(e,t.sha),[s,a]=n?await ae(e,n):[];if(n&&s&&a===r.head&&(i==="fresh"||await ke(e,o,s)))return{base:s,head:a,merged:n,branch:o};let m=await D(e,o);return await l(e,r.head,"The pull reques\
t's head"),{base:m,head:r.head,merged:await g(e,m,r.head),branch:o}}async function Re(e,t,{before:r,after:o,branch:i,defaultBranch:n}){let s=await l(e,o??t.sha,"The pushed commit");if(!o)return{base:s,
head:s,merged:s};if(r)return{base:await l(e,r,"The commit before the push"),head:s,merged:s,branch:i};let a=n&&await $(e,await D(e,n),s);if(!a)throw new p("This is a first push, with no commit in comm\
on with the default branch. Set the input base.");return{base:a,head:s,merged:s,branch:i}}async function ve(e,t,r){if(r.type==="pull")return Ce(e,t,r);if(r.type==="push")return Re(e,t,r);if(r.type==="\
dispatch")throw new p("A workflow_dispatch run has nothing to compare with. Set the input base to the branch that this one merges into.");let o=await l(e,r.head,"The queue's commit");return{base:await l(
e,r.base,"The queue's base"),head:o,merged:o,branch:r.branch}}async function me(e,t,r,o){if(!o.base){if(o.head)throw new p("The input head needs the input base.");let m=await ve(e,t,r);return{...m,branch:o.
branch??m.branch}}let{commit:i}=await v(e,t,"head",o.head??(r.type==="pull"?r.pull.head:"HEAD")),{commit:n,branch:s}=await v(e,t,"base",o.base);if(n===i)throw new p(`The input base, "${o.base}", is th\
e very commit being checked, so there is nothing to compare. Name an earlier one, such as HEAD^, or leave it out.`);let a=r.type==="dispatch"?void 0:r.branch;return{base:n,head:i,merged:await g(e,n,i),
branch:o.branch??s??a}}async function he(e,t,r,o){let i=await(o.head?J(t,o.head,"--head"):z(t)),{commit:n,branch:s}=await v(e,r,"base",o.base),a=r.event(),m=[n,r.sha,...a.type==="pull"?[a.pull.head]:[]],
c=await Promise.all(m.map(async f=>f===n?f:d(e,f))),h=(await u(t,m)).filter((f,y)=>f&&c[y]);return await e.remote?.history(),await t.git.text(["pack-objects","--revs","--quiet",Pe(e.git.directory,"obj\
ects/pack/pack")],{input:[i,...h.map(f=>`^${f}`),""].join(`
`)}),{base:n,head:i,branch:o.branch??s}}var fe=(e,t)=>e.replace(/^@/,"").toLowerCase()===t?.toLowerCase();async function pe({head:e,author:t},r,o,i){let n=r.filter(({state:c})=>c!=="COMMENTED"&&c!=="PENDING"),s=_(n.toReversed(),({user:c})=>c.
toLowerCase()).filter(({user:c,state:h,commit:f})=>h==="APPROVED"&&f===e&&!fe(c,t)).map(({user:c})=>c),[a,m]=N(o,c=>c.includes("/"));if(s.some(c=>m.some(h=>fe(h,c))))return!0;for(let c of a)for(let h of s)
if(await i(c.slice(1),h))return!0;return!1}function ue(e){let t=new Set;return e.toReversed().flatMap(({user:r,state:o,commit:i,body:n})=>{o==="CHANGES_REQUESTED"&&t.add(r);let a=["APPROVED","COMMENTE\
D"].includes(o)&&!t.has(r)?b(n.replace(/^[ \t]*>.*/gm,"")):void 0;return a&&i?[{marker:a,commit:i,user:r}]:[]})}var Oe=50;async function Ee({event:e,forge:t},r){if(e.type==="queue"){let i=e.pullNumber??j(r);return i?t().pull(i):void 0}return(await t().pullsThatLanded(r.id)).find(({number:i})=>e.type!=="pull"||i!==
e.pull.number)}async function $e(e,t){let r=[];for(let o of t)for(let[i,n]of o.commits.entries()){if((o.onto||i>=Oe)&&!j(n)&&!b(n.message))continue;let s=await Ee(e,n);s&&!r.some(a=>a.pull.number===s.
number&&a.line!==o)&&r.push({pull:s,commit:n,line:o})}return[...q(r,({pull:o})=>String(o.number)).values()].map(([o,...i])=>({pull:o.pull,commits:[o.commit,...i.map(({commit:n})=>n)]}))}async function de({
repository:e,policy:t,forge:r,warn:o},i,n,s){let a=w(async()=>{try{return await r().reviews(i.number)}catch(c){if(!(c instanceof A))throw c;return o(`${c.message} Until the reviews can be read, none c\
ounts.`),[]}}),m=[...s];for(let{marker:c,commit:h,user:f}of t.reviewsCanDeclare?ue(await a()):[])await r().canWrite(f)&&await d(e,h)&&m.push({marker:c,commit:h,base:n});return m.map(c=>({...c,approvedBy:async h=>pe(
i,await a(),h,(f,y)=>r().isInTeam(f,y))}))}async function Te(e,{pull:t,commits:r}){let{repository:o}=e,[i=""]=r.at(-1)?.parents??[],n=await d(o,t.head),s=n?R(await E(o,i,n),i,n):[];return de(e,t,i,s.length>
0?s:R(r,i,r[0].id))}async function le(e,{base:t,head:r}){let{repository:o,event:i,policy:n}=e,s=await E(o,t,r),a=await $e(e,te(s,r)).catch(h=>{if(!(h instanceof A)||i.type!=="pull"&&[n,...n.overrides??
[]].some(({approvers:f})=>f?.length))throw h;return e.warn(`${h.message} Markers are read from the change's own commits alone.`),[]}),m=new Set(a.flatMap(h=>h.commits.map(({id:f})=>f))),c=R(s,t,r).filter(
({commit:h})=>!m.has(h)).map(h=>({...h,approvedBy:async()=>!1}));for(let h of a)c.push(...await Te(e,h));return i.type==="pull"?de(e,i.pull,t,c):c}async function Et(e,t,r){let{repository:o,checkedOut:i}=await I(t,e.directory,e.seconds),n=await me(o,t,t.event(),r);if(e.targets.length>0&&e.diff===void 0&&i!==n.head&&i!==n.merged)throw new p(`flux \
diff reads the checkout, which ${i?"is not at the change":"is missing"}. Run actions/checkout first, with no ref. If the base branch has just changed, push again.`);return M(o,n)}async function $t(e,t,r){
let o=await k(e.directory),{repository:i,checkedOut:n}=await I(t,e.directory,e.seconds),s=await he(i,o,t,r);return Y(e)?re(e,i,s,r.head,n):M(i,{...s,merged:await g(i,s.base,s.head)})}async function Se(e,t,r,o){
if(!o)return{report:await x(e,void 0)};let{repository:i,change:n}=o,{forge:s,warn:a,sha:m,filesAt:c}=t;return{report:await x(e,{repository:i,change:n,markers:y=>le({repository:i,event:r,policy:y,forge:s,
warn:a},n)}),links:{base:c(n.base),head:c(n.merged===m?m:n.head)}}}var xe=({verdict:e,findings:t})=>e!=="pass"||t.some(({rule:r})=>r!=="unseen-change");async function je(e,t,r,{report:o,links:i}){let n=`\
<!-- flux-prune-guard ${r} -->`,s=await e.ownComment(t,n),a=`${n}
${B(o,F,i)}`;(s?s.body.trim()!==a.trim():xe(o))&&await e.writeComment(t,a,s?.id)}async function Tt(e,t,r,o){let i=t.event(),n=await r().then(s=>Se(e,t,i,s)).catch(s=>({report:H(O(s))}));if(i.type!=="p\
ull"||i.closed||!o)return n;try{await je(t.forge(),i.pull.number,o,n)}catch(s){t.warn(`The comment was not written. ${O(s)}`)}return n}export{I as a,v as b,Et as c,$t as d,Tt as e};
