import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as A,b as oe}from"./chunk-VAAW5SN5.js";import{i as F,k as B}from"./chunk-RWBTQKAI.js";import{$e as re,Cc as E,Dc as $,Gc as K,Ic as Q,Kb as b,Mc as T,Nc as S,Oc as Z,Sc as k,Tc as u,
Uc as C,Vc as z,Ve as x,Wc as g,We as j,Xc as J,Xe as te,Ye as R,Ze as M,da as q,ea as U,eb as O,g as N,k as _,lc as H,o as w,oc as V,qc as p,rc as P,tc as W,vd as X,wc as Y,wd as ee}from"./chunk-5BWEENW6.js";import{existsSync as we}from"node:fs";var ye={retries:2,minTimeout:1e3,factor:4},ie=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,ne=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
L=/^([0-9a-f]{40}|[0-9a-f]{64})$/,G=class{#e;#t;#r;#s;#i=X(1);#c=new Map;#a=[];#o;constructor(e,{url:r,quietSeconds:o},i){this.#s=o,this.#e=e,this.#t=r.replace(/\/\/[^/@]*@/,"//"),this.#r=this.#o=i}async#n(e,r){
let o=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],i=this.#r?["--filter=blob:none"]:[],n=[...e,...o,...i,"--stdin","origin"],s=()=>this.#e.transfer(n,`${r.
join(`
`)}
`,this.#s);try{return await ee(s,{...ye,shouldRetry:({error:a})=>a instanceof T&&![ie,ne].some(m=>m.test(a.message))}),!0}catch(a){if(a instanceof P)throw new P(`${this.#t} cannot be fetched. ${a.message}`);
if(!(a instanceof T))throw a;if(ie.test(a.message))return!1;let m=ne.test(a.message)?"The job's token needs the permission contents: read.":"Run the job again.";throw new P(`${this.#t} cannot be fetch\
ed. ${m} ${a.message}`)}}history=w(()=>this.#i(async()=>{if(this.#o&&await this.#e.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#n(["fetch","--unshallow"],this.#a))throw new p(`${this.#t}\
 changed while it was being fetched. Run the job again.`);this.#o=!1}));async#m(e){return this.#r||!L.test(e)?!1:(await u({git:this.#e},[e]))[0]!==void 0}revision(e){return!e.startsWith("refs/")&&!L.test(
e)?this.history():U(this.#c,e,()=>this.#i(async()=>{if(await this.#m(e))return;let r=`+${e}:${L.test(e)?`refs/fetched/${e}`:e}`;await this.#n(["fetch",...this.#o?["--depth=2"]:[]],[r])&&this.#a.push(r)}))}async blobs(e,r){
this.#r&&await this.#i(async()=>{let o=e&&new Set(await this.#e.lines(["rev-list","--objects","--missing=print",`${e}^{tree}`])),i=r.filter(n=>!o||o.has(`?${n}`));i.length>0&&await this.#n(["-c","fetc\
h.negotiationAlgorithm=noop","fetch"],i)})}};async function ge(t,{git:e}){let r=await new S(e.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);Q(t.directory,[["objects/in\
fo/alternates",`${r}
`]])}async function se(t,e){let{url:r,config:o,sha256:i}=t,n=[["remote.origin.url",r],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...o],s=Object.fromEntries([["GIT_CONFIG_COUNT",String(n.length)],
...n.flatMap(([m,c],h)=>[[`GIT_CONFIG_KEY_${h}`,m],[`GIT_CONFIG_VALUE_${h}`,c]])]);await Z();let a=new S(K("clone"),s);return await a.text(["init","--bare",...i?["--object-format=sha256"]:[]]),e&&await ge(
a,e),{git:a,urls:[r],shallow:!1,remote:new G(a,t,!e)}}async function ae({git:t},e){let[r=""]=(await t.text(["cat-file","commit",e])).split(`

`);return[...r.matchAll(/^parent (\w+)$/gm)].map(([,o=""])=>o)}var ce=t=>C(t).split("/")[0];function be({url:t,login:e}){if(!e)return[];let r=`http.${new URL(t).origin}/.extraheader`;return[[r,""],[r,`AUTHORIZATION: basic ${e}`]]}async function I(t,e,r){if(!we(e))
throw new p(`The working directory ${e} does not exist.`);let o=await k(e).catch(W),i=t.url,[n=i]=o?.urls??[],s=ce(n)!==ce(i),a=s||C(n)===C(i),m=await se({url:s?n:i,config:be(t),sha256:t.sha.length===
64,quietSeconds:Math.min(r,V.fetchSeconds)},o&&a&&!o.shallow&&!o.partial?o:void 0),[c]=o?await u(o,["HEAD"]):[];return{repository:{...m,urls:[i,...m.urls],workTree:o?.workTree},checkedOut:c}}async function d(t,e){
return await t.remote?.revision(e),(await u(t,[e]))[0]}async function l(t,e,r){let o=await d(t,e);if(o)return o;throw new p(`${r}, ${e}, is not on the server. If it was force-pushed away, push again.`)}
async function v(t,e,r,o){let[,i="",n]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(o)??[],s=i==="HEAD"?e.sha:/^refs\/|^[0-9a-f]{7,}$/.test(i)?i:void 0;for(let a of s?[s]:i?[`refs/heads/${i}`,
`refs/tags/${i}`]:[]){let m=await d(t,a);if(m&&!n)return{commit:m,branch:oe(a)};m&&await t.remote?.history();let[c]=m?await u(t,[`${m}${n}`]):[];if(c)return{commit:c}}throw new p(`The input ${r}, "${o}\
", is no branch, tag or commit of this repository.`)}import{join as Pe}from"node:path";var D=(t,e)=>l(t,`refs/heads/${e}`,"The base branch");async function ke(t,e,r){let o=await D(t,e);return o===r||await $(t,o,r)===r}async function Ce(t,e,{pull:r,branch:o,testMerge:i}){let n=i==="stale"?
void 0:await d(t,e.sha),[s,a]=n?await ae(t,n):[];if(n&&s&&a===r.head&&(i==="fresh"||await ke(t,o,s)))return{base:s,head:a,merged:n,branch:o};let m=await D(t,o);return await l(t,r.head,"The pull reques\
t's head"),{base:m,head:r.head,merged:await g(t,m,r.head),branch:o}}async function Re(t,e,{before:r,after:o,branch:i,defaultBranch:n}){let s=await l(t,o??e.sha,"The pushed commit");if(!o)return{base:s,
head:s,merged:s};if(r)return{base:await l(t,r,"The commit before the push"),head:s,merged:s,branch:i};let a=n&&await $(t,await D(t,n),s);if(!a)throw new p("This is a first push, with no commit in comm\
on with the default branch. Set the input base.");return{base:a,head:s,merged:s,branch:i}}async function ve(t,e,r){if(r.type==="pull")return Ce(t,e,r);if(r.type==="push")return Re(t,e,r);if(r.type==="\
dispatch")throw new p("A workflow_dispatch run has nothing to compare with. Set the input base to the branch that this one merges into.");let o=await l(t,r.head,"The queue's commit");return{base:await l(
t,r.base,"The queue's base"),head:o,merged:o,branch:r.branch}}async function me(t,e,r,o){if(!o.base){if(o.head)throw new p("The input head needs the input base.");let m=await ve(t,e,r);return{...m,branch:o.
branch??m.branch}}let{commit:i}=await v(t,e,"head",o.head??(r.type==="pull"?r.pull.head:"HEAD")),{commit:n,branch:s}=await v(t,e,"base",o.base);if(n===i)throw new p(`The input base, "${o.base}", is th\
e very commit being checked, so there is nothing to compare. Name an earlier one, such as HEAD^, or leave it out.`);let a=r.type==="dispatch"?void 0:r.branch;return{base:n,head:i,merged:await g(t,n,i),
branch:o.branch??s??a}}async function he(t,e,r,o){let i=await(o.head?J(e,o.head,"--head"):z(e)),{commit:n,branch:s}=await v(t,r,"base",o.base),a=r.event(),m=[n,r.sha,...a.type==="pull"?[a.pull.head]:[]],
c=await Promise.all(m.map(async f=>f===n?f:d(t,f))),h=(await u(e,m)).filter((f,y)=>f&&c[y]);return await t.remote?.history(),await e.git.text(["pack-objects","--revs","--quiet",Pe(t.git.directory,"obj\
ects/pack/pack")],{input:[i,...h.map(f=>`^${f}`),""].join(`
`)}),{base:n,head:i,branch:o.branch??s}}var fe=(t,e)=>t.replace(/^@/,"").toLowerCase()===e?.toLowerCase();async function pe({head:t,author:e},r,o,i){let n=r.filter(({state:c})=>c!=="COMMENTED"&&c!=="PENDING"),s=_(n.toReversed(),({user:c})=>c.
toLowerCase()).filter(({user:c,state:h,commit:f})=>h==="APPROVED"&&f===t&&!fe(c,e)).map(({user:c})=>c),[a,m]=N(o,c=>c.includes("/"));if(s.some(c=>m.some(h=>fe(h,c))))return!0;for(let c of a)for(let h of s)
if(await i(c.slice(1),h))return!0;return!1}function ue(t){let e=new Set;return t.toReversed().flatMap(({user:r,state:o,commit:i,body:n})=>{o==="CHANGES_REQUESTED"&&e.add(r);let a=["APPROVED","COMMENTE\
D"].includes(o)&&!e.has(r)?b(n.replace(/^[ \t]*>.*/gm,"")):void 0;return a&&i?[{marker:a,commit:i,user:r}]:[]})}var Oe=50;async function Ee({event:t,forge:e},r){if(t.type==="queue"){let i=t.pullNumber??j(r);return i?e().pull(i):void 0}return(await e().pullsThatLanded(r.id)).find(({number:i})=>t.type!=="pull"||i!==
t.pull.number)}async function $e(t,e){let r=[];for(let o of e)for(let[i,n]of o.commits.entries()){if((o.onto||i>=Oe)&&!j(n)&&!b(n.message))continue;let s=await Ee(t,n);s&&!r.some(a=>a.pull.number===s.
number&&a.line!==o)&&r.push({pull:s,commit:n,line:o})}return[...q(r,({pull:o})=>String(o.number)).values()].map(([o,...i])=>({pull:o.pull,commits:[o.commit,...i.map(({commit:n})=>n)]}))}async function de({
repository:t,policy:e,forge:r,warn:o},i,n,s){let a=w(async()=>{try{return await r().reviews(i.number)}catch(c){if(!(c instanceof A))throw c;return o(`${c.message} Until the reviews can be read, none c\
ounts.`),[]}}),m=[...s];for(let{marker:c,commit:h,user:f}of e.reviewsCanDeclare?ue(await a()):[])await r().canWrite(f)&&await d(t,h)&&m.push({marker:c,commit:h,base:n});return m.map(c=>({...c,approvedBy:async h=>pe(
i,await a(),h,(f,y)=>r().isInTeam(f,y))}))}async function Te(t,{pull:e,commits:r}){let{repository:o}=t,[i=""]=r.at(-1)?.parents??[],n=await d(o,e.head),s=n?R(await E(o,i,n),i,n):[];return de(t,e,i,s.length>
0?s:R(r,i,r[0].id))}async function le(t,{base:e,head:r}){let{repository:o,event:i,policy:n}=t,s=await E(o,e,r),a=await $e(t,te(s,r)).catch(h=>{if(!(h instanceof A)||i.type!=="pull"&&[n,...n.overrides??
[]].some(({approvers:f})=>f?.length))throw h;return t.warn(`${h.message} Markers are read from the change's own commits alone.`),[]}),m=new Set(a.flatMap(h=>h.commits.map(({id:f})=>f))),c=R(s,e,r).filter(
({commit:h})=>!m.has(h)).map(h=>({...h,approvedBy:async()=>!1}));for(let h of a)c.push(...await Te(t,h));return i.type==="pull"?de(t,i.pull,e,c):c}async function Et(t,e,r){let{repository:o,checkedOut:i}=await I(e,t.directory,t.seconds),n=await me(o,e,e.event(),r);if(t.targets.length>0&&t.diff===void 0&&i!==n.head&&i!==n.merged)throw new p(`flux \
diff reads the checkout, which ${i?"is not at the change":"is missing"}. Run actions/checkout first, with no ref. If the base branch has just changed, push again.`);return M(o,n)}async function $t(t,e,r){
let o=await k(t.directory),{repository:i,checkedOut:n}=await I(e,t.directory,t.seconds),s=await he(i,o,e,r);return Y(t)?re(t,i,s,r.head,n):M(i,{...s,merged:await g(i,s.base,s.head)})}async function Se(t,e,r,o){
if(!o)return{report:await x(t,void 0)};let{repository:i,change:n}=o,{forge:s,warn:a,sha:m,filesAt:c}=e;return{report:await x(t,{repository:i,change:n,markers:y=>le({repository:i,event:r,policy:y,forge:s,
warn:a},n)}),links:{base:c(n.base),head:c(n.merged===m?m:n.head)}}}var xe=({verdict:t,findings:e})=>t!=="pass"||e.some(({rule:r,holdsData:o})=>r!=="unseen-change"||o);async function je(t,e,r,{report:o,
links:i}){let n=`<!-- flux-prune-guard ${r} -->`,s=await t.ownComment(e,n),a=`${n}
${B(o,F,i)}`;(s?s.body.trim()!==a.trim():xe(o))&&await t.writeComment(e,a,s?.id)}async function Tt(t,e,r,o){let i=e.event(),n=await r().then(s=>Se(t,e,i,s)).catch(s=>({report:H(O(s))}));if(i.type!=="p\
ull"||i.closed||!o)return n;try{await je(e.forge(),i.pull.number,o,n)}catch(s){e.warn(`The comment was not written. ${O(s)}`)}return n}export{I as a,v as b,Et as c,$t as d,Tt as e};
