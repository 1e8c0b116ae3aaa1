import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as vt,b as B,c as F,d as L,e as E,f as xt}from"./chunk-WIBQHCVD.js";import{p as ht}from"./chunk-MZFQNWWX.js";import{f as b}from"./chunk-LYQJU2ZV.js";import{$e as H,Bb as ot,
Da as rt,Mc as at,Q as Y,R as Z,S as x,T as _,Tc as st,U as tt,Ve as gt,X as et,Yc as it,Ye as wt,Zc as pt,Ze as yt,_e as Rt,ad as ct,bd as mt,dd as lt,ed as ft,gb as C,gd as dt,k as v,l as Q,nd as ut,
qc as nt,sb as P,wb as D,wc as M}from"./chunk-4QX5CDAQ.js";import{join as Pt}from"node:path";var Mt=async({git:t},r,e)=>(await t.text(["ls-tree","-r","-z",r,"--",...e])).split("\0").filter(Boolean);async function Ot({git:t},r,e){let o={GIT_INDEX_FILE:Pt(at("index"),"index")},a=(n,s)=>t.text([
"-c","core.splitIndex=false",...n],{env:o,input:s});return await a(["read-tree",r]),await a(["update-index","-z","--index-info"],e.map(n=>`${n}\0`).join("")),a(["write-tree"])}async function Tt(t,r,e){
let o=[];for(let[a,n]of e){let[s=""]=await Mt(t,r,[a]);o.push(s.replace(/\w+(?=\t)/,await t.git.text(["hash-object","-w","--stdin"],{input:n})))}return Ot(t,r,o)}async function kt(t,r,e){let{tree:o,conflicts:a}=await ct(
t,r,e);if(a.length===0)return o;let n=a.map(s=>`0 ${"0".repeat(o.length)}	${s}`);return Ot(t,o,[...n,...await Mt(t,e,a)])}async function $t({git:t},r,e,o){let a=(p,c)=>t.text(["config","--default",c,p]),
[n,s]=await Promise.all([a("user.name","flux-prune-guard"),a("user.email","flux-prune-guard@localhost")]),i={GIT_AUTHOR_NAME:n,GIT_AUTHOR_EMAIL:s,GIT_COMMITTER_NAME:n,GIT_COMMITTER_EMAIL:s};return t.text(
["commit-tree","--no-gpg-sign","-p",r,e],{env:i,input:o})}async function At(t,r,e){let o=await pt(t,e.map(({branch:i})=>`refs/heads/${i}`)),a=e.flatMap(({branch:i},p)=>o[p]?i:[]);if(a.length>0)throw new M(
`Nothing was written, as these branches exist: ${a.join(", ")}. Delete or rename them.`);let n=new st(t.git.directory),s=i=>i.text(["rev-parse","--path-format=absolute","--git-path","objects"]);await n.
text(["pack-objects","--quiet","--revs",Pt(await s(n),"pack","pack")],{env:{GIT_ALTERNATE_OBJECT_DIRECTORIES:await s(t.git)},input:`${e.map(({commit:i})=>`${i}
`).join("")}^${r}
`}),await n.text(["update-ref","--stdin"],{input:e.map(({branch:i,commit:p})=>`create refs/heads/${i} ${p}
`).join("")})}var l=t=>`${t.cluster}:${Y(t)}`,O=({fate:t})=>t!=="kept";function It({removals:t}){let r=new Map(t.filter(O).map(e=>[l(e),e]));return e=>{let o=new Set([e]);for(let{cluster:a,takenBy:n}of o){let[s]=[a,
a.replace(/@.*/,"")].flatMap(i=>(n&&r.get(l({...n,cluster:i})))??[]);s&&o.add(s)}return[...o]}}function St(t){let r=It(t),e=new Set(t.intent.flatMap(({verb:o,name:a})=>o==="retires"?[]:a));return o=>r(
o).some(({move:a,name:n})=>a!==void 0||e.has(n))}function bt(t,r,e){let o=e.find(p=>!t.removals.some(c=>D(p,c.cluster,c)));if(o!==void 0)throw new M(`--keep ${o} matches nothing that the change remove\
s. Write Kind/namespace/name, as check lists it.`);let a=St(t),n=new Set(r),s=new Set(r.map(p=>p.split("/").slice(0,-2).join("/"))),i=p=>{let{cluster:c,group:f,kind:d,move:k,irreplaceable:$}=p;return ot(
p)?"adopted":$&&!tt(p)&&!_(p)&&!et(p)&&a(p)&&(k||s.has(`${c}:${f}/${d}`))?n.has(l(p))?"adopted":"copied":e.some(I=>D(I,c,p))?"named":void 0};return new Map(t.removals.filter(O).flatMap(p=>{let c=i(p);
return c?[[l(p),c]]:[]}))}var G=({removals:t},r)=>t.filter(e=>O(e)&&r.has(l(e)));function W(t){let r=new Set(t.removals.filter(O).filter(St(t)).map(l));return t.findings.flatMap(({rule:e,cluster:o,object:a,
message:n})=>e==="unseen"&&a&&r.has(l({...a,cluster:o}))?n:[])}function Et(t,r){let e=It(t),o=n=>n.slice(n.findLastIndex(s=>r.has(l(s)))).find(({cause:s})=>!/^(namespace|definition)-removed/.test(s)),
a=new Set(t.removals.flatMap(n=>O(n)&&r.get(l(n))!=="adopted"?C(n.cluster,n.owner):[]));return v(G(t,r).flatMap(n=>o(e(n))??[])).map(n=>{let[,s]=e(n),i=n.cause==="owner-removed"&&!a.has(C(n.cluster,n.
owner));return{object:n,heldBy:i&&s&&_(s)?s:void 0}})}var Gt=({removals:t},r)=>v(t.flatMap(e=>{let o=r.get(l(e));return O(e)||o===void 0||o==="adopted"?[]:o==="copied"?`Copy the data of ${x(e)} to the\
 object that replaces it, which starts empty. Then delete the old one.`:`${x(e)} stays in the cluster, unmanaged. Delete it when you no longer need it.`}));var z={orphan:!0,undo:!1},j={orphan:!1,undo:!1},Kt={"1-protect":`Protect what must outlive BRANCH

Let Flux apply this before the change merges.
`,"2-change":`Apply BRANCH

Flux must have applied the protections first.
`,"3-tidy":`Take off the protections for BRANCH

Flux must have applied the change first.
`};function jt({targets:t},r){let e=new Set(r);return new Set([...t].flatMap(([o,a])=>e.has(l(P(E(a))))?o:[]))}async function _t(t,r,e,o){let a=jt(e,o.flatMap(({heldBy:c})=>c?l(c):[])),n=await L(t,r,e,
a,z),s=({heldBy:c})=>c!==void 0&&[...a].some(f=>{let d=n.targets.get(f);return B(d,z)&&l(P(E(d)))===l(c)}),i=jt(e,o.flatMap(c=>s(c)?[]:l(c.object))),p=await L(t,r,n,i,j);return{attempt:p,failures:[...i].
flatMap(c=>B(p.targets.get(c),j)?[]:xt(e.targets.get(c),j)),others:[...F(e,p,a,z),...F(e,p,i,j)]}}var U=({branch:t,report:r},e)=>[...r.errors.map(o=>`${t} cannot be checked: ${o}`),...G(r,e).map(o=>`N\
o protection keeps ${x(o)} of ${o.cluster}. ${o.reason??""}`.trim()),...W(r),...r.verdict==="block"&&!t.endsWith("2-change")?[`${t}: ${b(r)}.`]:[]];async function Ct(t,r,e,o,a){let n=await t("2-change",
r.commit,e);if(e===o)return[n];let s=[n,...n.report.errors.length>0?[]:[await t("3-tidy",n.commit,o)]],i=c=>c.every(f=>U(f,a).length===0);if(i(s))return s;let p=[await t("2-change",r.commit,o)];return i(
p)||s.length===1?p:s}async function Dt(t,r){let e=await it(t.directory),o=r.head??"HEAD",{base:a,head:n,branch:s}=await ft(e,{...r,head:o}),i=await mt(e,a,n),c=o==="HEAD"&&await e.git.text(["branch","\
--show-current"])||(await lt(e,o)??n.slice(0,8)),f=new dt(e),[d,k]=await Promise.all([f.tree(a),f.tree(i)]),$=await(t.config?wt(d,t.config):yt(d,k)),A=await Rt(t,f,gt($,t,[d,k]),s),I={workspace:A,buildAll:!1},
q=m=>P(nt(m,$.policy,{declarations:[]})),J=async(m,u,w)=>{let y=await $t(e,u,w,Kt[m].split("BRANCH").join(c));return{branch:`${c}-${m}`,commit:y,files:ut(await f.tree(u),await f.tree(y)),report:q(await H(
I,u,y))}},V=await H(I,a,i),g=q(V);if(g.errors.length>0)throw new M(g.errors.join(" "));let h=bt(g,P(V.additions),r.keep??[]),X=!r.head&&(await e.git.lines(["status","--porcelain"])).length>0?["Edits t\
hat are not committed are left out."]:[],N={schemaVersion:1,verdict:"pass",steps:[],kept:[],failures:[],written:!1,notes:X},K=m=>({...N,verdict:"block",failures:v(m)});if(h.size===0&&g.verdict!=="bloc\
k")return N;if(h.size===0)return K([`${b(g)}.`,...W(g),"It moves nothing that a protection would save. Name the data to keep with --keep, or declare the removal."]);let Nt=await e.git.text(["rev-parse",
`${i}^{tree}`]),S=vt(new Map,(await ht(A,d)).states),R=[{branch:c,commit:i,files:[],report:g}];for(let m=R.flatMap(u=>U(u,h));m.length>0;){let u=R.flatMap(({report:T})=>Et(T,h)),w=await _t(A,d,S,u);if(w.
failures.length>0)return K(w.failures);if(w.attempt===S)return K(m);S=w.attempt,w.others.length>0&&X.push(`The protections also reach ${rt(v(w.others.map(T=>x(E(T)))))}.`);let y=await J("1-protect",a,
await Tt(e,a,S.texts));R=[y,...await Ct(J,y,await kt(e,y.commit,i),Nt,h)],m=R.flatMap(T=>U(T,h))}return r.write&&await At(e,a,R),{...N,steps:R.map(({report:m,...u})=>({...u,verdict:m.verdict,headline:b(
m),declareCommand:m.declareCommand,byHand:Gt(m,h)})),kept:Q(G(g,h),l).map(m=>({...Z(m),cluster:m.cluster})),written:r.write===!0}}var Re=async(...t)=>P(await Dt(...t));export{Re as a};
