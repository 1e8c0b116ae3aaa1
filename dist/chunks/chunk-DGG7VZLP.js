import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{H as b,M as p,Y as f,hb as x,n as h,p as m,qa as g,r as y,ta as u}from"./chunk-EDTXOITE.js";function w(e,n){let t=new Map;return[...f(e,l=>{let s=n(l),i=(t.get(`${l.cluster} ${s}`)??0)+1;return t.set(`${l.cluster} ${s}`,i),`${s} ${i}`}).values()].map(l=>({...l[0],clusters:p(l.map(({cluster:s})=>s))}))}
var P=e=>w(e,n=>`${h(n)} ${m(n.owner)} ${n.fate} ${n.cause} ${n.counted}`),U=e=>w(e.owners,n=>`${m(n.owner)} ${n.removals} ${n.size} ${n.stays}`);function V(e){let n=w(e.findings,r=>`${r.rule} ${r.level}\
 ${r.declared} ${r.message}`),t=({rule:r,level:l,edit:s,message:i})=>r==="unseen-change"&&l==="warn"?r:s&&r!=="dead-pattern"?x(s):i;return[...f(n,r=>`${M(r)} ${t(r)}`).values()].map(r=>{let l=f(r,({rule:a})=>a),
[s="",...i]=[...l.values()].map(([a,...c])=>c.length>0?`${a.message} The rule also applies to ${u(p(c.map(j)))}.`:a.message);return{...r[0],message:s,also:i,rules:[...l.keys()],clusters:p(r.flatMap(({
clusters:a})=>a))}})}var j=({object:e,owner:n,cluster:t})=>[e,n].map(r=>r&&m(r)).find(Boolean)??t,q=e=>e.name?m(e):"The diff",A=({removals:e,size:n})=>n===void 0?String(e):`${e} of ${n}`,k={pruned:"pr\
uned","owner-removed":"with its owner","namespace-removed":"with its Namespace","definition-removed":"with its CRD",recreated:"recreated",uninstalled:"uninstalled",upgraded:"dropped by the upgrade"};function H({
fate:e,cause:n,counted:t}){return e==="kept"?"stays in the cluster, unmanaged":t?k[n]:`${k[n]}, ignored by the policy`}function I(e,{clusters:n}){let t=n.filter(Boolean);return t.length===0||e.clusters.
length<2&&t.every(r=>e.clusters.includes(r))?"":t.length>2&&t.length===e.clusters.length?`all ${t.length} clusters`:u(t)}function W({clusters:e}){return e.some(Boolean)?`Checked ${g(e.length,"cluster")}\
: ${u(e,20)}.`:""}var C={deleted:"deletes","at-risk":"may delete",deferred:"will later delete"},E={pass:"Pass",declared:"Declared",block:"Blocked",error:"Error"};function _({verdict:e,counts:n,coverage:t,
findings:r,removals:l}){if(e==="error")return"Error: what Flux will delete could not be worked out";let s=o=>p(r.flatMap(d=>d.rule===o&&d.object?d.object.name:[])),i=l.filter(o=>y(o)&&o.counted&&o.fate===
"deleted"&&!o.move),a=p([...s("uninstalled"),...i.map(({name:o})=>o)]),c=b(s("unseen"),a),O=["deleted","at-risk","deferred"].map(o=>({fate:o,going:l.filter(d=>d.counted&&d.fate===o)})).filter(({going:o})=>o.
length>0).map(({fate:o,going:d},B)=>{let R=d.filter(({irreplaceable:F})=>F).length;return`${C[o]} ${B===0?g(d.length,"object"):d.length}${R?` (${R} irreplaceable)`:""}`}),$=[a.length>0&&`uninstalls ${u(
a)}`,...O,s("scale-down").length>0&&`takes machines or volumes from ${u(s("scale-down"))}`,c.length>0&&`may delete all that ${u(c)} ${c.length>1?"hold":"holds"}`].filter(Boolean),v=r.some(({rule:o})=>o===
"unseen-change")?" that the guard can see":"",T=$.pop()??`deletes nothing${v}`;return[`${E[e]}: this change ${$.length>0?`${$.join(", ")}, and `:""}${T}`,n.kept&&`${g(n.kept,"object")} will stay, unma\
naged`,t.seen<t.owners&&`${t.owners-t.seen} of ${g(t.owners,"changed owner")} could not be seen`].filter(Boolean).join("; ")}var M=e=>e.declared?"declared":e.level;function z(e,n,t=10){let r=Math.min(
t,Math.ceil(e/Math.max(n,1)*t));return"\u2588".repeat(r)+"\u2591".repeat(t-r)}function G(e,n){let t=e.length-n;return{shown:e.slice(0,n),more:t>0?`\u2026 and ${t} more; the JSON report has them all.`:
""}}export{w as a,P as b,U as c,V as d,q as e,A as f,H as g,I as h,W as i,_ as j,M as k,z as l,G as m};
