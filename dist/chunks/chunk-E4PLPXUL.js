import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Rt,b as B,c as F,d as L,e as E,f as vt}from"./chunk-UG7YC5AP.js";import{p as gt}from"./chunk-GNIHT23I.js";import{f as b}from"./chunk-ZV7MOOCX.js";import{$c as lt,Ba as rt,
Ic as nt,O as Y,P as Z,Pc as at,Q as x,Qe as ut,R as _,S as tt,Te as ht,Ua as C,Uc as st,Ue as wt,V as et,Vc as it,Ve as yt,We as H,Yc as ct,Zc as pt,ad as mt,cd as ft,eb as P,ib as D,j as v,jd as dt,
k as Q,mc as ot,sc as M}from"./chunk-XJHSDMBO.js";import{join as xt}from"node:path";var Pt=async({git:t},r,e)=>(await t.text(["ls-tree","-r","-z",r,"--",...e])).split("\0").filter(Boolean);async function Mt({git:t},r,e){let o={GIT_INDEX_FILE:xt(nt("index"),"index")},a=(n,s)=>t.text([
"-c","core.splitIndex=false",...n],{env:o,input:s});return await a(["read-tree",r]),await a(["update-index","-z","--index-info"],e.map(n=>`${n}\0`).join("")),a(["write-tree"])}async function Ot(t,r,e){
let o=[];for(let[a,n]of e){let[s=""]=await Pt(t,r,[a]);o.push(s.replace(/\w+(?=\t)/,await t.git.text(["hash-object","-w","--stdin"],{input:n})))}return Mt(t,r,o)}async function Tt(t,r,e){let{tree:o,conflicts:a}=await ct(
t,r,e);if(a.length===0)return o;let n=a.map(s=>`0 ${"0".repeat(o.length)}	${s}`);return Mt(t,o,[...n,...await Pt(t,e,a)])}async function kt({git:t},r,e,o){let a=(c,p)=>t.text(["config","--default",p,c]),
[n,s]=await Promise.all([a("user.name","flux-prune-guard"),a("user.email","flux-prune-guard@localhost")]),i={GIT_AUTHOR_NAME:n,GIT_AUTHOR_EMAIL:s,GIT_COMMITTER_NAME:n,GIT_COMMITTER_EMAIL:s};return t.text(
["commit-tree","--no-gpg-sign","-p",r,e],{env:i,input:o})}async function $t(t,r,e){let o=await it(t,e.map(({branch:i})=>`refs/heads/${i}`)),a=e.flatMap(({branch:i},c)=>o[c]?i:[]);if(a.length>0)throw new M(
`Nothing was written, as these branches exist: ${a.join(", ")}. Delete or rename them.`);let n=new at(t.git.directory),s=i=>i.text(["rev-parse","--path-format=absolute","--git-path","objects"]);await n.
text(["pack-objects","--quiet","--revs",xt(await s(n),"pack","pack")],{env:{GIT_ALTERNATE_OBJECT_DIRECTORIES:await s(t.git)},input:`${e.map(({commit:i})=>`${i}
`).join("")}^${r}
`}),await n.text(["update-ref","--stdin"],{input:e.map(({branch:i,commit:c})=>`create refs/heads/${i} ${c}
`).join("")})}var m=t=>`${t.cluster}:${Y(t)}`,O=({fate:t})=>t!=="kept",Nt=({move:t})=>t!==void 0&&t!=="relocated"&&t!=="reinstalled";function At({removals:t}){let r=new Map(t.filter(O).map(e=>[m(e),e]));return e=>{
let o=new Set([e]);for(let{cluster:a,takenBy:n}of o){let[s]=[a,a.replace(/@.*/,"")].flatMap(i=>(n&&r.get(m({...n,cluster:i})))??[]);s&&o.add(s)}return[...o]}}function It(t){let r=At(t),e=new Set(t.intent.
flatMap(({verb:o,name:a})=>o==="retires"?[]:a));return o=>r(o).some(({move:a,name:n})=>a!==void 0||e.has(n))}function St(t,r,e){let o=e.find(c=>!t.removals.some(p=>D(c,p.cluster,p)));if(o!==void 0)throw new M(
`--keep ${o} matches nothing that the change removes. Write Kind/namespace/name, as check lists it.`);let a=It(t),n=new Set(r),s=new Set(r.map(c=>c.split("/").slice(0,-2).join("/"))),i=c=>{let{cluster:p,
group:f,kind:d,move:k,irreplaceable:$}=c;return Nt(c)?"adopted":$&&!tt(c)&&!_(c)&&!et(c)&&a(c)&&(k||s.has(`${p}:${f}/${d}`))?n.has(m(c))?"adopted":"copied":e.some(I=>D(I,p,c))?"named":void 0};return new Map(
t.removals.filter(O).flatMap(c=>{let p=i(c);return p?[[m(c),p]]:[]}))}var G=({removals:t},r)=>t.filter(e=>O(e)&&r.has(m(e)));function W(t){let r=new Set(t.removals.filter(O).filter(It(t)).map(m));return t.
findings.flatMap(({rule:e,cluster:o,object:a,message:n})=>e==="unseen"&&a&&r.has(m({...a,cluster:o}))?n:[])}function bt(t,r){let e=At(t),o=n=>n.slice(n.findLastIndex(s=>r.has(m(s)))).find(({cause:s})=>!/^(namespace|definition)-removed/.
test(s)),a=new Set(t.removals.flatMap(n=>O(n)&&r.get(m(n))!=="adopted"?C(n.cluster,n.owner):[]));return v(G(t,r).flatMap(n=>o(e(n))??[])).map(n=>{let[,s]=e(n),i=n.cause==="owner-removed"&&!a.has(C(n.cluster,
n.owner));return{object:n,heldBy:i&&s&&_(s)?s:void 0}})}var Et=({removals:t},r)=>v(t.flatMap(e=>{let o=r.get(m(e));return O(e)||o===void 0||o==="adopted"?[]:o==="copied"?`Copy the data of ${x(e)} to t\
he object that replaces it, which starts empty. Then delete the old one.`:`${x(e)} stays in the cluster, unmanaged. Delete it when you no longer need it.`}));var z={orphan:!0,undo:!1},j={orphan:!1,undo:!1},Kt={"1-protect":`Protect what must outlive BRANCH

Let Flux apply this before the change merges.
`,"2-change":`Apply BRANCH

Flux must have applied the protections first.
`,"3-tidy":`Take off the protections for BRANCH

Flux must have applied the change first.
`};function Gt({targets:t},r){let e=new Set(r);return new Set([...t].flatMap(([o,a])=>e.has(m(P(E(a))))?o:[]))}async function _t(t,r,e,o){let a=Gt(e,o.flatMap(({heldBy:p})=>p?m(p):[])),n=await L(t,r,e,
a,z),s=({heldBy:p})=>p!==void 0&&[...a].some(f=>{let d=n.targets.get(f);return B(d,z)&&m(P(E(d)))===m(p)}),i=Gt(e,o.flatMap(p=>s(p)?[]:m(p.object))),c=await L(t,r,n,i,j);return{attempt:c,failures:[...i].
flatMap(p=>B(c.targets.get(p),j)?[]:vt(e.targets.get(p),j)),others:[...F(e,c,a,z),...F(e,c,i,j)]}}var U=({branch:t,report:r},e)=>[...r.errors.map(o=>`${t} cannot be checked: ${o}`),...G(r,e).map(o=>`N\
o protection keeps ${x(o)} of ${o.cluster}. ${o.reason??""}`.trim()),...W(r),...r.verdict==="block"&&!t.endsWith("2-change")?[`${t}: ${b(r)}.`]:[]];async function Ct(t,r,e,o,a){let n=await t("2-change",
r.commit,e);if(e===o)return[n];let s=[n,...n.report.errors.length>0?[]:[await t("3-tidy",n.commit,o)]],i=p=>p.every(f=>U(f,a).length===0);if(i(s))return s;let c=[await t("2-change",r.commit,o)];return i(
c)||s.length===1?c:s}async function Dt(t,r){let e=await st(t.directory),o=r.head??"HEAD",{base:a,head:n,branch:s}=await mt(e,{...r,head:o}),i=await pt(e,a,n),p=o==="HEAD"&&await e.git.text(["branch","\
--show-current"])||(await lt(e,o)??n.slice(0,8)),f=new ft(e),[d,k]=await Promise.all([f.tree(a),f.tree(i)]),$=await(t.config?ht(d,t.config):wt(d,k)),A=await yt(t,f,ut($,t,[d,k]),s),I={workspace:A,buildAll:!1},
q=l=>P(ot(l,$.policy,{declarations:[]})),J=async(l,u,w)=>{let y=await kt(e,u,w,Kt[l].split("BRANCH").join(p));return{branch:`${p}-${l}`,commit:y,files:dt(await f.tree(u),await f.tree(y)),report:q(await H(
I,u,y))}},V=await H(I,a,i),g=q(V);if(g.errors.length>0)throw new M(g.errors.join(" "));let h=St(g,P(V.additions),r.keep??[]),X=!r.head&&(await e.git.lines(["status","--porcelain"])).length>0?["Edits t\
hat are not committed are left out."]:[],N={schemaVersion:1,verdict:"pass",steps:[],kept:[],failures:[],written:!1,notes:X},K=l=>({...N,verdict:"block",failures:v(l)});if(h.size===0&&g.verdict!=="bloc\
k")return N;if(h.size===0)return K([`${b(g)}.`,...W(g),"It moves nothing that a protection would save. Name the data to keep with --keep, or declare the removal."]);let jt=await e.git.text(["rev-parse",
`${i}^{tree}`]),S=Rt(new Map,(await gt(A,d)).states),R=[{branch:p,commit:i,files:[],report:g}];for(let l=R.flatMap(u=>U(u,h));l.length>0;){let u=R.flatMap(({report:T})=>bt(T,h)),w=await _t(A,d,S,u);if(w.
failures.length>0)return K(w.failures);if(w.attempt===S)return K(l);S=w.attempt,w.others.length>0&&X.push(`The protections also reach ${rt(v(w.others.map(T=>x(E(T)))))}.`);let y=await J("1-protect",a,
await Ot(e,a,S.texts));R=[y,...await Ct(J,y,await Tt(e,y.commit,i),jt,h)],l=R.flatMap(T=>U(T,h))}return r.write&&await $t(e,a,R),{...N,steps:R.map(({report:l,...u})=>({...u,verdict:l.verdict,headline:b(
l),declareCommand:l.declareCommand,byHand:Et(l,h)})),kept:Q(G(g,h),m).map(l=>({...Z(l),cluster:l.cluster})),written:r.write===!0}}var ye=async(...t)=>P(await Dt(...t));export{ye as a};
