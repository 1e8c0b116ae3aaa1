import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as vt,b as H,c as B,d as F,e as L,f as xt}from"./chunk-2WUJA5MF.js";import{p as ht}from"./chunk-4CPLX2TI.js";import{f as E}from"./chunk-GS6NBR7I.js";import{$c as mt,Ca as rt,
Kc as at,P as Y,Q as Z,R as x,Rc as st,S as K,T as tt,Te as gt,W as et,Wc as it,We as wt,Xc as pt,Xe as yt,Ye as Rt,Ze as D,_c as ct,bd as lt,cd as ft,eb as _,ed as dt,k as v,l as Q,ld as ut,oc as nt,
qb as T,ub as C,uc as P,zb as ot}from"./chunk-AIPVOPQB.js";import{join as Pt}from"node:path";var Mt=async({git:t},r,e)=>(await t.text(["ls-tree","-r","-z",r,"--",...e])).split("\0").filter(Boolean);async function Ot({git:t},r,e){let o={GIT_INDEX_FILE:Pt(at("index"),"index")},a=(n,s)=>t.text([
"-c","core.splitIndex=false",...n],{env:o,input:s});return await a(["read-tree",r]),await a(["update-index","-z","--index-info"],e.map(n=>`${n}\0`).join("")),a(["write-tree"])}async function Tt(t,r,e){
let o=[];for(let[a,n]of e){let[s=""]=await Mt(t,r,[a]);o.push(s.replace(/\w+(?=\t)/,await t.git.text(["hash-object","-w","--stdin"],{input:n})))}return Ot(t,r,o)}async function kt(t,r,e){let{tree:o,conflicts:a}=await ct(
t,r,e);if(a.length===0)return o;let n=a.map(s=>`0 ${"0".repeat(o.length)}	${s}`);return Ot(t,o,[...n,...await Mt(t,e,a)])}async function $t({git:t},r,e,o){let a=(p,c)=>t.text(["config","--default",c,p]),
[n,s]=await Promise.all([a("user.name","flux-prune-guard"),a("user.email","flux-prune-guard@localhost")]),i={GIT_AUTHOR_NAME:n,GIT_AUTHOR_EMAIL:s,GIT_COMMITTER_NAME:n,GIT_COMMITTER_EMAIL:s};return t.text(
["commit-tree","--no-gpg-sign","-p",r,e],{env:i,input:o})}async function At(t,r,e){let o=await pt(t,e.map(({branch:i})=>`refs/heads/${i}`)),a=e.flatMap(({branch:i},p)=>o[p]?i:[]);if(a.length>0)throw new P(
`Nothing was written, as these branches exist: ${a.join(", ")}. Delete or rename them.`);let n=new st(t.git.directory),s=i=>i.text(["rev-parse","--path-format=absolute","--git-path","objects"]);await n.
text(["pack-objects","--quiet","--revs",Pt(await s(n),"pack","pack")],{env:{GIT_ALTERNATE_OBJECT_DIRECTORIES:await s(t.git)},input:`${e.map(({commit:i})=>`${i}
`).join("")}^${r}
`}),await n.text(["update-ref","--stdin"],{input:e.map(({branch:i,commit:p})=>`create refs/heads/${i} ${p}
`).join("")})}var l=t=>`${t.cluster}:${Y(t)}`,M=({fate:t})=>t!=="kept";function St({removals:t}){let r=new Map(t.filter(M).map(e=>[l(e),e]));return e=>{let o=new Set([e]);for(let{cluster:a,takenBy:n}of o){let[s]=[a,
a.replace(/@.*/,"")].flatMap(i=>(n&&r.get(l({...n,cluster:i})))??[]);s&&o.add(s)}return[...o]}}function It(t){let r=St(t),e=new Set(t.intent.flatMap(({verb:o,name:a})=>o==="retires"?[]:a));return o=>r(
o).some(({move:a,name:n})=>a!==void 0||e.has(n))}function Et(t,r,e){let o=e.find(p=>!t.removals.some(c=>C(p,c.cluster,c)));if(o!==void 0)throw new P(`--keep ${o} matches nothing that the change remove\
s. Write Kind/namespace/name, as check lists it.`);let a=It(t),n=new Set(r),s=new Set(r.map(p=>p.split("/").slice(0,-2).join("/"))),i=p=>{let{cluster:c,group:f,kind:w,move:k,irreplaceable:$}=p;return ot(
p)?"adopted":$&&!tt(p)&&!K(p)&&!et(p)&&a(p)&&(k||s.has(`${c}:${f}/${w}`))?n.has(l(p))?"adopted":"copied":e.some(S=>C(S,c,p))?"named":void 0};return new Map(t.removals.filter(M).flatMap(p=>{let c=i(p);
return c?[[l(p),c]]:[]}))}var b=({removals:t},r)=>t.filter(e=>M(e)&&r.has(l(e)));function W(t){let r=new Set(t.removals.filter(M).filter(It(t)).map(l));return t.findings.flatMap(({rule:e,cluster:o,object:a,
message:n})=>e==="unseen"&&a&&r.has(l({...a,cluster:o}))?n:[])}function bt(t,r){let e=St(t),o=n=>n.slice(n.findLastIndex(s=>r.has(l(s)))).find(({cause:s})=>!/^(namespace|definition)-removed/.test(s)),
a=new Set(t.removals.flatMap(n=>M(n)&&r.get(l(n))!=="adopted"?_(n.cluster,n.owner):[]));return v(b(t,r).flatMap(n=>o(e(n))??[])).map(n=>{let[,s]=e(n),i=n.cause==="owner-removed"&&!a.has(_(n.cluster,n.
owner));return{object:n,heldBy:i&&s&&K(s)?s:void 0}})}var Gt=({removals:t},r)=>v(t.flatMap(e=>{let o=r.get(l(e));return M(e)||o===void 0||o==="adopted"?[]:o==="copied"?`Copy the data of ${x(e)} to the\
 object that replaces it, which starts empty. Then delete the old one.`:`${x(e)} stays in the cluster, unmanaged. Delete it when you no longer need it.`}));var z={orphan:!0,undo:!1},G={orphan:!1,undo:!1},_t={"1-protect":`Protect what must outlive BRANCH

Let Flux apply this before the change merges.
`,"2-change":`Apply BRANCH

Flux must have applied the protections first.
`,"3-tidy":`Take off the protections for BRANCH

Flux must have applied the change first.
`},jt=t=>l(T(L(t)));function Nt({targets:t},r){let e=new Set(r);return new Set([...t].flatMap(([o,a])=>e.has(jt(a))?o:[]))}async function Ct(t,r,e,o){let a=Nt(e,o.flatMap(({heldBy:c})=>c?l(c):[])),n=await F(
t,r,e,a,z),s=new Set([...a].flatMap(c=>{let f=n.targets.get(c);return H(f,z)?jt(f):[]})),i=Nt(e,o.flatMap(({heldBy:c,object:f})=>c&&s.has(l(c))?[]:l(f))),p=await F(t,r,n,i,G);return{attempt:p,failures:[
...i].flatMap(c=>H(p.targets.get(c),G)?[]:xt(e.targets.get(c),G)),others:[...B(e,p,a,z),...B(e,p,i,G)]}}var U=({branch:t,report:r},e)=>[...r.errors.map(o=>`${t} cannot be checked: ${o}`),...b(r,e).map(
o=>`No protection keeps ${x(o)} of ${o.cluster}. ${o.reason??""}`.trim()),...W(r),...r.verdict==="block"&&!t.endsWith("2-change")?[`${t}: ${E(r)}.`]:[]];async function Dt(t,r,e,o,a){let n=await t("2-c\
hange",r.commit,e);if(e===o)return[n];let s=[n,...n.report.errors.length>0?[]:[await t("3-tidy",n.commit,o)]],i=c=>c.every(f=>U(f,a).length===0);if(i(s))return s;let p=[await t("2-change",r.commit,o)];
return i(p)||s.length===1?p:s}async function Ht(t,r){let e=await it(t.directory),o=r.head??"HEAD",{base:a,head:n,branch:s}=await ft(e,{...r,head:o}),i=await mt(e,a,n),c=o==="HEAD"&&await e.git.text(["\
branch","--show-current"])||(await lt(e,o)??n.slice(0,8)),f=new dt(e),[w,k]=await Promise.all([f.tree(a),f.tree(i)]),$=await(t.config?wt(w,t.config):yt(w,k)),A=await Rt(t,f,gt($,t,[w,k]),s),S={workspace:A,
buildAll:!1},q=m=>T(nt(m,$.policy,{declarations:[]})),J=async(m,d,h)=>{let y=await $t(e,d,h,_t[m].split("BRANCH").join(c));return{branch:`${c}-${m}`,commit:y,files:ut(await f.tree(d),await f.tree(y)),
report:q(await D(S,d,y))}},V=await D(S,a,i),u=q(V);if(u.errors.length>0)throw new P(u.errors.join(" "));let g=Et(u,T(V.additions),r.keep??[]),X=!r.head&&(await e.git.lines(["status","--porcelain"])).length>
0?["Edits that are not committed are left out."]:[],N={schemaVersion:1,verdict:"pass",steps:[],kept:[],failures:[],written:!1,notes:X},j=m=>({...N,verdict:"block",failures:v(m)});if(g.size===0&&u.verdict!==
"block")return N;if(g.size===0)return j([`${E(u)}.`,...W(u),"It moves nothing that a protection would save. Name the data to keep with --keep, or declare the removal."]);let Kt=await e.git.text(["rev-\
parse",`${i}^{tree}`]),I=vt(new Map,(await ht(A,w)).states),R=[{branch:c,commit:i,files:[],report:u}];for(let m=R.flatMap(d=>U(d,g));m.length>0;){let d=R.flatMap(({report:O})=>bt(O,g)),h=await Ct(A,w,
I,d);if(h.failures.length>0)return j(h.failures);if(h.attempt===I)return j(m);I=h.attempt,h.others.length>0&&X.push(`The protections also reach ${rt(v(h.others.map(O=>x(L(O)))))}.`);let y=await J("1-p\
rotect",a,await Tt(e,a,I.texts));R=[y,...await Dt(J,y,await kt(e,y.commit,i),Kt,g)],m=R.flatMap(O=>U(O,g))}return r.write&&await At(e,a,R),{...N,steps:R.map(({report:m,...d})=>({...d,verdict:m.verdict,
headline:E(m),declareCommand:m.declareCommand,byHand:Gt(m,g)})),kept:Q(b(u,g),l).map(m=>({...Z(m),cluster:m.cluster})),written:r.write===!0}}var ve=async(...t)=>T(await Ht(...t));export{ve as a};
