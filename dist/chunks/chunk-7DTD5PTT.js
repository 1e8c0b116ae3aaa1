import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as G,b as ie}from"./chunk-UTG77H4K.js";import{i as H,k as V}from"./chunk-GGKNHTWM.js";import{Dc as T,Ec as S,Hc as Q,Jc as Z,Kb as P,Lb as W,Nc as x,Oc as j,Pc as z,Tc as k,Uc as u,
Vc as R,Wc as X,We as M,Xc as g,Xe as A,Yc as ee,Ye as oe,Ze as O,_e as L,af as ne,da as F,ea as B,eb as b,g as q,k as U,mc as $,o as w,pc as Y,rc as p,sc as C,uc as J,wd as te,xc as K,xd as re}from"./chunk-JCOZPJRG.js";import{existsSync as Pe}from"node:fs";var we={retries:2,minTimeout:1e3,factor:4},se=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,ae=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
I=/^([0-9a-f]{40}|[0-9a-f]{64})$/,N=class{#e;#t;#r;#s;#n=te(1);#c=new Map;#a=[];#o;constructor(e,{url:r,quietSeconds:o},n){this.#s=o,this.#e=e,this.#t=r.replace(/\/\/[^/@]*@/,"//"),this.#r=this.#o=n}async#i(e,r){
let o=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],n=this.#r?["--filter=blob:none"]:[],i=[...e,...o,...n,"--stdin","origin"],s=()=>this.#e.transfer(i,`${r.
join(`
`)}
`,this.#s);try{return await re(s,{...we,shouldRetry:({error:a})=>a instanceof x&&![se,ae].some(m=>m.test(a.message))}),!0}catch(a){if(a instanceof C)throw new C(`${this.#t} cannot be fetched. ${a.message}`);
if(!(a instanceof x))throw a;if(se.test(a.message))return!1;let m=ae.test(a.message)?"The job's token needs the permission contents: read.":"Run the job again.";throw new C(`${this.#t} cannot be fetch\
ed. ${m} ${a.message}`)}}history=w(()=>this.#n(async()=>{if(this.#o&&await this.#e.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#i(["fetch","--unshallow"],this.#a))throw new p(`${this.#t}\
 changed while it was being fetched. Run the job again.`);this.#o=!1}));async#m(e){return this.#r||!I.test(e)?!1:(await u({git:this.#e},[e]))[0]!==void 0}revision(e){return!e.startsWith("refs/")&&!I.test(
e)?this.history():B(this.#c,e,()=>this.#n(async()=>{if(await this.#m(e))return;let r=`+${e}:${I.test(e)?`refs/fetched/${e}`:e}`;await this.#i(["fetch",...this.#o?["--depth=2"]:[]],[r])&&this.#a.push(r)}))}async blobs(e,r){
this.#r&&await this.#n(async()=>{let o=e&&new Set(await this.#e.lines(["rev-list","--objects","--missing=print",`${e}^{tree}`])),n=r.filter(i=>!o||o.has(`?${i}`));n.length>0&&await this.#i(["-c","fetc\
h.negotiationAlgorithm=noop","fetch"],n)})}};async function be(t,{git:e}){let r=await new j(e.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);Z(t.directory,[["objects/in\
fo/alternates",`${r}
`]])}async function ce(t,e){let{url:r,config:o,sha256:n}=t,i=[["remote.origin.url",r],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...o],s=Object.fromEntries([["GIT_CONFIG_COUNT",String(i.length)],
...i.flatMap(([m,c],h)=>[[`GIT_CONFIG_KEY_${h}`,m],[`GIT_CONFIG_VALUE_${h}`,c]])]);await z();let a=new j(Q("clone"),s);return await a.text(["init","--bare",...n?["--object-format=sha256"]:[]]),e&&await be(
a,e),{git:a,urls:[r],shallow:!1,remote:new N(a,t,!e)}}async function me({git:t},e){let[r=""]=(await t.text(["cat-file","commit",e])).split(`

`);return[...r.matchAll(/^parent (\w+)$/gm)].map(([,o=""])=>o)}var he=t=>R(t).split("/")[0];function Ce({url:t,login:e}){if(!e)return[];let r=`http.${new URL(t).origin}/.extraheader`;return[[r,""],[r,`AUTHORIZATION: basic ${e}`]]}async function D(t,e,r){if(!Pe(e))
throw new p(`The working directory ${e} does not exist.`);let o=await k(e).catch(J),n=t.url,[i=n]=o?.urls??[],s=he(i)!==he(n),a=s||R(i)===R(n),m=await ce({url:s?i:n,config:Ce(t),sha256:t.sha.length===
64,quietSeconds:Math.min(r,Y.fetchSeconds)},o&&a&&!o.shallow&&!o.partial?o:void 0),[c]=o?await u(o,["HEAD"]):[];return{repository:{...m,urls:[n,...m.urls],workTree:o?.workTree},checkedOut:c}}async function d(t,e){
return await t.remote?.revision(e),(await u(t,[e]))[0]}async function l(t,e,r){let o=await d(t,e);if(o)return o;throw new p(`${r}, ${e}, is not on the server. If it was force-pushed away, push again.`)}
async function v(t,e,r,o){let[,n="",i]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(o)??[],s=n==="HEAD"?e.sha:/^refs\/|^[0-9a-f]{7,}$/.test(n)?n:void 0;for(let a of s?[s]:n?[`refs/heads/${n}`,
`refs/tags/${n}`]:[]){let m=await d(t,a);if(m&&!i)return{commit:m,branch:ie(a)};m&&await t.remote?.history();let[c]=m?await u(t,[`${m}${i}`]):[];if(c)return{commit:c}}throw new p(`The input ${r}, "${o}\
", is no branch, tag or commit of this repository.`)}import{join as ke}from"node:path";var _=(t,e)=>l(t,`refs/heads/${e}`,"The base branch");async function Re(t,e,r){let o=await _(t,e);return o===r||await S(t,o,r)===r}async function Oe(t,e,{pull:r,branch:o,testMerge:n}){let i=n==="stale"?
void 0:await d(t,e.sha),[s,a]=i?await me(t,i):[];if(i&&s&&a===r.head&&(n==="fresh"||await Re(t,o,s)))return{base:s,head:a,merged:i,branch:o};let m=await _(t,o);return await l(t,r.head,"The pull reques\
t's head"),{base:m,head:r.head,merged:await g(t,m,r.head),branch:o}}async function ve(t,e,{before:r,after:o,branch:n,defaultBranch:i}){let s=await l(t,o??e.sha,"The pushed commit");if(!o)return{base:s,
head:s,merged:s};if(r)return{base:await l(t,r,"The commit before the push"),head:s,merged:s,branch:n};let a=i&&await S(t,await _(t,i),s);if(!a)throw new p("This is a first push, with no commit in comm\
on with the default branch. Set the input base.");return{base:a,head:s,merged:s,branch:n}}async function Ee(t,e,r){if(r.type==="pull")return Oe(t,e,r);if(r.type==="push")return ve(t,e,r);if(r.type==="\
dispatch")throw new p("A workflow_dispatch run has nothing to compare with. Set the input base to the branch that this one merges into.");let o=await l(t,r.head,"The queue's commit");return{base:await l(
t,r.base,"The queue's base"),head:o,merged:o,branch:r.branch}}async function fe(t,e,r,o){if(!o.base){if(o.head)throw new p("The input head needs the input base.");let m=await Ee(t,e,r);return{...m,branch:o.
branch??m.branch}}let{commit:n}=await v(t,e,"head",o.head??(r.type==="pull"?r.pull.head:"HEAD")),{commit:i,branch:s}=await v(t,e,"base",o.base);if(i===n)throw new p(`The input base, "${o.base}", is th\
e very commit being checked, so there is nothing to compare. Name an earlier one, such as HEAD^, or leave it out.`);let a=r.type==="dispatch"?void 0:r.branch;return{base:i,head:n,merged:await g(t,i,n),
branch:o.branch??s??a}}async function pe(t,e,r,o){let n=await(o.head?ee(e,o.head,"--head"):X(e)),{commit:i,branch:s}=await v(t,r,"base",o.base),a=r.event(),m=[i,r.sha,...a.type==="pull"?[a.pull.head]:
[]],c=await Promise.all(m.map(async f=>f===i?f:d(t,f))),h=(await u(e,m)).filter((f,y)=>f&&c[y]);return await t.remote?.history(),await e.git.text(["pack-objects","--revs","--quiet",ke(t.git.directory,
"objects/pack/pack")],{input:[n,...h.map(f=>`^${f}`),""].join(`
`)}),{base:i,head:n,branch:o.branch??s}}var ue=(t,e)=>t.replace(/^@/,"").toLowerCase()===e?.toLowerCase();async function de({head:t,author:e},r,o,n){let i=r.filter(({state:c})=>c!=="COMMENTED"&&c!=="PENDING"),s=U(i.toReversed(),({user:c})=>c.
toLowerCase()).filter(({user:c,state:h,commit:f})=>h==="APPROVED"&&f===t&&!ue(c,e)).map(({user:c})=>c),[a,m]=q(o,c=>c.includes("/"));if(s.some(c=>m.some(h=>ue(h,c))))return!0;for(let c of a)for(let h of s)
if(await n(c.slice(1),h))return!0;return!1}function le(t){let e=new Set;return t.toReversed().flatMap(({user:r,state:o,commit:n,body:i})=>{o==="CHANGES_REQUESTED"&&e.add(r);let a=["APPROVED","COMMENTE\
D"].includes(o)&&!e.has(r)?P(i.replace(/^[ \t]*>.*/gm,"")):void 0;return a&&n?[{marker:a,commit:n,user:r}]:[]})}var $e=50;async function Te({event:t,forge:e},r){if(t.type==="queue"){let n=t.pullNumber??A(r);return n?e().pull(n):void 0}return(await e().pullsThatLanded(r.id)).find(({number:n})=>t.type!=="pull"||n!==
t.pull.number)}async function Se(t,e){let r=[];for(let o of e)for(let[n,i]of o.commits.entries()){if((o.onto||n>=$e)&&!A(i)&&!P(i.message))continue;let s=await Te(t,i);s&&!r.some(a=>a.pull.number===s.
number&&a.line!==o)&&r.push({pull:s,commit:i,line:o})}return[...F(r,({pull:o})=>String(o.number)).values()].map(([o,...n])=>({pull:o.pull,commits:[o.commit,...n.map(({commit:i})=>i)]}))}async function ye({
repository:t,policy:e,forge:r,warn:o},n,i,s){let a=w(async()=>{try{return await r().reviews(n.number)}catch(c){if(!(c instanceof G))throw c;return o(`${c.message} Until the reviews can be read, none c\
ounts.`),[]}}),m=[...s];for(let{marker:c,commit:h,user:f}of e.reviewsCanDeclare?le(await a()):[])await r().canWrite(f)&&await d(t,h)&&m.push({marker:c,commit:h,base:i,author:f});return m.map(c=>({...c,
approvedBy:async h=>de(n,await a(),h,(f,y)=>r().isInTeam(f,y))}))}async function xe(t,{pull:e,commits:r}){let{repository:o}=t,[n=""]=r.at(-1)?.parents??[],i=await d(o,e.head),s=i?O(await T(o,n,i),n,i):
[];return ye(t,e,n,s.length>0?s:O(r,n,r[0].id))}async function ge(t,{base:e,head:r}){let{repository:o,event:n,policy:i}=t,s=await T(o,e,r),a=await Se(t,oe(s,r)).catch(h=>{if(!(h instanceof G)||n.type!==
"pull"&&[i,...i.overrides??[]].some(({approvers:f})=>f?.length))throw h;return t.warn(`${h.message} Markers are read from the change's own commits alone.`),[]}),m=new Set(a.flatMap(h=>h.commits.map(({
id:f})=>f))),c=O(s,e,r).filter(({commit:h})=>!m.has(h)).map(h=>({...h,approvedBy:async()=>!1}));for(let h of a)c.push(...await xe(t,h));return n.type==="pull"?ye(t,n.pull,e,c):c}async function xt(t,e,r){let{repository:o,checkedOut:n}=await D(e,t.directory,t.seconds),i=await fe(o,e,e.event(),r);if(t.targets.length>0&&t.diff===void 0&&n!==i.head&&n!==i.merged)throw new p(`flux \
diff reads the checkout, which ${n?"is not at the change":"is missing"}. Run actions/checkout first, with no ref. If the base branch has just changed, push again.`);return L(o,i)}async function jt(t,e,r){
let o=await k(t.directory),{repository:n,checkedOut:i}=await D(e,t.directory,t.seconds),s=await pe(n,o,e,r);return K(t)?ne(t,n,s,r.head,i):L(n,{...s,merged:await g(n,s.base,s.head)})}async function je(t,e,r,o){
if(!o)return{report:await M(t,void 0)};let{repository:n,change:i}=o,{forge:s,warn:a,sha:m,filesAt:c}=e,f=await M(t,{repository:n,change:i,markers:E=>ge({repository:n,event:r,policy:E,forge:s,warn:a},i)}).
catch(E=>$(b(E))),y=f.declareCommand&&r.type==="pull"?W(r.text):[];return{report:{...f,notes:[...y,...f.notes]},change:i,links:{base:c(i.base),head:c(i.merged===m?m:i.head)}}}var Me=({verdict:t,findings:e})=>t!==
"pass"||e.some(({rule:r,holdsData:o})=>r!=="unseen-change"||o);async function Ae(t,e,r,{report:o,links:n,change:i}){let s=`<!-- flux-prune-guard ${r} -->`,a=await t.ownComment(e,s),m=i?[`Judged the he\
ad ${i.head.slice(0,8)} against the base ${i.base.slice(0,8)}.`]:[],c=`${s}
${V({...o,notes:[...o.notes,...m]},H,n)}`;(a?a.body.trim()!==c.trim():Me(o))&&await t.writeComment(e,c,a?.id)}async function Mt(t,e,r,o){let n=e.event(),i=await r().then(s=>je(t,e,n,s)).catch(s=>({report:$(
b(s))}));if(n.type!=="pull"||n.closed||!o)return i;try{await Ae(e.forge(),n.pull.number,o,i)}catch(s){e.warn(`The comment was not written. ${b(s)}`)}return i}export{D as a,v as b,xt as c,jt as d,Mt as e};
