import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as K}from"./chunk-5YVHONLJ.js";import{a as T,b as Y}from"./chunk-2HBO4NR6.js";import{i as H,k as V}from"./chunk-HSKGNNXH.js";import{$d as $,Aa as q,C as R,D as v,L as N,O as _,
Q as g,Yc as W,Zb as B,a as p,b as k,g as M,i as A,ma as U,na as d,oa as w,pa as O,ra as y,sa as E,ta as F,u as L,ua as b,v as G,w as D,x as C,y as I}from"./chunk-DLTZOSQG.js";import{existsSync as pe}from"node:fs";var me={retries:2,minTimeout:1e3,factor:4},Q=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,Z=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
z=/^([0-9a-f]{40}|[0-9a-f]{64})$/,x=class{#e;#o;#t;#i=W(1);#a=new Map;#s=[];#r;constructor(e,t,o){this.#e=e,this.#o=t.replace(/\/\/[^/@]*@/,"//"),this.#t=this.#r=o}async#n(e,t){let o=["--no-tags","--n\
o-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--verbose"],i=this.#t?["--filter=blob:none"]:[],n=()=>this.#e.text([...e,...o,...i,"--stdin","origin"],{input:`${t.join(`
`)}
`});try{return await K(n,{...me,shouldRetry:({error:s})=>![Q,Z].some(a=>a.test(s.message))}),!0}catch(s){if(!(s instanceof D))throw s;if(Q.test(s.message))return!1;let a=Z.test(s.message)?"The job's t\
oken needs the permission contents: read.":"Run the job again.";throw new p(`${this.#o} cannot be fetched. ${a} ${s.message}`)}}history=g(()=>this.#i(async()=>{if(this.#r&&await this.#e.text(["rev-par\
se","--is-shallow-repository"])==="true"&&!await this.#n(["fetch","--unshallow"],this.#s))throw new p(`${this.#o} changed while it was being fetched. Run the job again.`);this.#r=!1}));async#c(e){return this.#t?
!1:e.endsWith("*")?(await this.#e.lines(["for-each-ref","--count=1",e])).length>0:(await d({git:this.#e},[e]))[0]!==void 0}revision(e){return!e.startsWith("refs/")&&!z.test(e)?this.history():G(this.#a,
e,()=>this.#i(async()=>{if(await this.#c(e))return;let t=`+${e}:${z.test(e)?`refs/fetched/${e}`:e}`;await this.#n(["fetch",...this.#r?["--depth=2"]:[]],[t])&&this.#s.push(t)}))}async blobs(e,t){this.#t&&
await this.#i(async()=>{let o=new Set(await this.#e.lines(["rev-list","--objects","--missing=print",`${e}^{tree}`])),i=t.filter(n=>o.has(`?${n}`));i.length>0&&await this.#n(["-c","fetch.negotiationAlg\
orithm=noop","fetch"],i)})}};async function fe(r,{git:e}){let t=await new C(e.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);A(r.directory,[["objects/info/alternates",`${t}\

`]]);let i=await e.lines(["for-each-ref","--format=%(objectname) %(refname)","refs/heads","refs/remotes/origin","refs/tags"]),n=new Map(i.map(s=>s.replace(" refs/remotes/origin/"," refs/heads/").split(
" ").reverse()));n.delete("refs/heads/HEAD"),await r.text(["update-ref","--stdin"],{input:[...n].map(([s,a])=>`create ${s} ${a}
`).join("")})}async function J({url:r,config:e,sha256:t},o){let i=[["remote.origin.url",r],["safe.bareRepository","all"],...e],n=Object.fromEntries([["GIT_CONFIG_COUNT",String(i.length)],...i.flatMap(
([a,m],c)=>[[`GIT_CONFIG_KEY_${c}`,a],[`GIT_CONFIG_VALUE_${c}`,m]])]);await I();let s=new C(M("clone"),n);return await s.text(["init","--bare",...t?["--object-format=sha256"]:[]]),o&&await fe(s,o),{git:s,
urls:[r],shallow:!1,remote:new x(s,r,!o)}}async function X({git:r},e){let[t=""]=(await r.text(["cat-file","commit",e])).split(`

`);return[...t.matchAll(/^parent (\w+)$/gm)].map(([,o=""])=>o)}var ee=r=>w(r).split("/")[0];function he({url:r,login:e}){if(!e)return[];let t=`http.${new URL(r).origin}/.extraheader`;return[[t,""],[t,`AUTHORIZATION: basic ${e}`]]}async function te(r,e){if(!pe(e))
throw new p(`The working directory ${e} does not exist.`);let t=await U(e).catch(c=>{if(!(c instanceof p))throw c}),o=r.url,[i=o]=t?.urls??[],n=ee(i)!==ee(o),s=n||w(i)===w(o),a=await J({url:n?i:o,config:he(
r),sha256:r.sha.length===64},t&&s&&!t.shallow&&!t.partial?t:void 0),[m]=t?await d(t,["HEAD"]):[];return{repository:{...a,urls:[o,...a.urls],workTree:t?.workTree},checkedOut:m}}async function l(r,e){return await r.
remote?.revision(e),(await d(r,[e]))[0]}async function u(r,e,t){let o=await l(r,e);if(o)return o;throw new p(`${t}, ${e}, is not on the server. If it was force-pushed away, push again.`)}async function S(r,e,t,o){
let[,i="",n]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(o)??[],s=i==="HEAD"?e.sha:/^refs\/|^[0-9a-f]{7,}$/.test(i)?i:void 0;for(let a of s?[s]:i?[`refs/heads/${i}`,`refs/tags/${i}`]:[]){let m=await l(
r,a);if(m&&!n)return{commit:m,branch:Y(a)};m&&await r.remote?.history();let[c]=m?await d(r,[`${m}${n}`]):[];if(c)return{commit:c}}throw new p(`The input ${t}, "${o}", is no branch, tag or commit of th\
is repository.`)}var le=({verdict:r,findings:e})=>r!=="pass"||e.some(({rule:t})=>t!=="unseen-change");async function re(r,e,t,o,i){let n=`<!-- flux-prune-guard ${t} -->`,s=await r.ownComment(e,n),a=`${n}
${V(o,H,i)}`;(s?s.body.trim()!==a.trim():le(o))&&await r.writeComment(e,a,s?.id)}var j=(r,e)=>u(r,`refs/heads/${e}`,"The base branch");async function ue(r,e,t){let o=await j(r,e);return o===t||await v(r,o,t)===t}async function de(r,e,{pull:t,branch:o,testMerge:i}){let n=i==="stale"?
void 0:await l(r,e.sha),[s,a]=n?await X(r,n):[];if(n&&s&&a===t.head&&(i==="fresh"||await ue(r,o,s)))return{base:s,head:a,merged:n,branch:o};let m=await j(r,o);return await u(r,t.head,"The pull request\
's head"),{base:m,head:t.head,merged:await O(r,m,t.head),branch:o}}async function ge(r,e,{before:t,after:o,branch:i,defaultBranch:n}){let s=await u(r,o??e.sha,"The pushed commit");if(!o)return{base:s,
head:s,merged:s};if(t)return{base:await u(r,t,"The commit before the push"),head:s,merged:s,branch:i};let a=n&&await v(r,await j(r,n),s);if(!a)throw new p("This is a first push, with no commit in comm\
on with the default branch. Set the input base.");return{base:a,head:s,merged:s,branch:i}}async function we(r,e,t){if(t.type==="pull")return de(r,e,t);if(t.type==="push")return ge(r,e,t);if(t.type==="\
dispatch")throw new p("A workflow_dispatch run has nothing to compare with. Set the input base to the branch that this one merges into.");let o=await u(r,t.head,"The queue's commit");return{base:await u(
r,t.base,"The queue's base"),head:o,merged:o,branch:t.branch}}async function oe(r,e,t,o){if(!o.base){if(o.head)throw new p("The input head needs the input base.");let m=await we(r,e,t);return{...m,branch:o.
branch??m.branch}}let{commit:i}=await S(r,e,"head",o.head??(t.type==="pull"?t.pull.head:"HEAD")),{commit:n,branch:s}=await S(r,e,"base",o.base);if(n===i)throw new p(`The input base, "${o.base}", is th\
e very commit being checked, so there is nothing to compare. Name an earlier one, such as HEAD^, or leave it out.`);let a=t.type==="dispatch"?void 0:t.branch;return{base:n,head:i,merged:await O(r,n,i),
branch:o.branch??s??a}}var ie=(r,e)=>r.replace(/^@/,"").toLowerCase()===e?.toLowerCase();async function ne({head:r,author:e},t,o,i){let n=t.filter(({state:c})=>c!=="COMMENTED"&&c!=="PENDING"),s=_(n.toReversed(),({user:c})=>c.
toLowerCase()).filter(({user:c,state:f,commit:h})=>f==="APPROVED"&&h===r&&!ie(c,e)).map(({user:c})=>c),[a,m]=N(o,c=>c.includes("/"));if(s.some(c=>m.some(f=>ie(f,c))))return!0;for(let c of a)for(let f of s)
if(await i(c.slice(1),f))return!0;return!1}function se(r){let e=new Set;return r.toReversed().flatMap(({user:t,state:o,commit:i,body:n})=>{o==="CHANGES_REQUESTED"&&e.add(t);let a=["APPROVED","COMMENTE\
D"].includes(o)&&!e.has(t)?y(n.replace(/^[ \t]*>.*/gm,"")):void 0;return a&&i?[{marker:a,commit:i,user:t}]:[]})}var ye=50;async function be({event:r,forge:e},t){if(r.type==="queue"){let i=r.pullNumber??E(t);return i?e().pull(i):void 0}return(await e().pullsThatLanded(t.id)).find(({number:i})=>r.type!=="pull"||i!==
r.pull.number)}async function Pe(r,e){let t=[];for(let o of e)for(let[i,n]of o.commits.entries()){if((o.onto||i>=ye)&&!E(n)&&!y(n.message))continue;let s=await be(r,n);s&&!t.some(a=>a.pull.number===s.
number&&a.line!==o)&&t.push({pull:s,commit:n,line:o})}return[...L(t,({pull:o})=>String(o.number)).values()].map(([o,...i])=>({pull:o.pull,commits:[o.commit,...i.map(({commit:n})=>n)]}))}async function ae({
repository:r,policy:e,forge:t,warn:o},i,n,s){let a=g(async()=>{try{return await t().reviews(i.number)}catch(c){if(!(c instanceof T))throw c;return o(`${c.message} Until the reviews can be read, none c\
ounts.`),[]}}),m=[...s];for(let{marker:c,commit:f,user:h}of e.reviewsCanDeclare?se(await a()):[])await t().canWrite(h)&&await l(r,f)&&m.push({marker:c,commit:f,base:n});return m.map(c=>({...c,approvedBy:async f=>ne(
i,await a(),f,(h,P)=>t().isInTeam(h,P))}))}async function ke(r,{pull:e,commits:t}){let{repository:o}=r,[i=""]=t.at(-1)?.parents??[],n=await l(o,e.head),s=n?b(await R(o,i,n),i,n):[];return ae(r,e,i,s.length>
0?s:b(t,i,t[0].id))}async function ce(r,{base:e,head:t}){let{repository:o,event:i,policy:n}=r,s=await R(o,e,t),a=await Pe(r,F(s,t)).catch(f=>{if(!(f instanceof T)||i.type!=="pull"&&[n,...n.overrides??
[]].some(({approvers:h})=>h?.length))throw f;return r.warn(`${f.message} Markers are read from the change's own commits alone.`),[]}),m=new Set(a.flatMap(f=>f.commits.map(({id:h})=>h))),c=b(s,e,t).filter(
({commit:f})=>!m.has(f)).map(f=>({...f,approvedBy:async()=>!1}));for(let f of a)c.push(...await ke(r,f));return i.type==="pull"?ae(r,i.pull,e,c):c}async function ht(r,e,t){let{repository:o,checkedOut:i}=await te(e,r.directory),n=await oe(o,e,e.event(),t);if(r.targets.length>0&&r.diff===void 0&&i!==n.head&&i!==n.merged)throw new p(`flux diff read\
s the checkout, which ${i?"is not at the change":"is missing"}. Run actions/checkout first, with no ref. If the base branch has just changed, push again.`);return q(o,n)}async function Ce(r,e,t,o){if(!o)
return{report:await $(r,void 0)};let{repository:i,change:n}=o,{forge:s,warn:a,sha:m,filesAt:c}=e;return{report:await $(r,{repository:i,change:n,markers:P=>ce({repository:i,event:t,policy:P,forge:s,warn:a},
n)}),links:{base:c(n.base),head:c(n.merged===m?m:n.head)}}}async function lt(r,e,t,o){let i=e.event(),n=await t().then(s=>Ce(r,e,i,s)).catch(s=>({report:B(k(s))}));if(i.type!=="pull"||i.closed||!o)return n;
try{await re(e.forge(),i.pull.number,o,n.report,n.links)}catch(s){e.warn(`The comment was not written. ${k(s)}`)}return n}export{te as a,S as b,ht as c,lt as d};
