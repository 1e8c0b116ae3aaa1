import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as C}from"./chunk-GNTXLTSP.js";import{a as D}from"./chunk-Y6QGXX6M.js";import{a as P}from"./chunk-5VOP23QH.js";import{d as G}from"./chunk-SLBCETM6.js";import{$ as R,Ba as I,
Jc as J,Lc as L,Oc as k,Pc as v,S as K,Sc as W,aa as y,da as B,ea as F,ga as N,i as A,ka as $,ma as T,qa as z}from"./chunk-2HBFAWZ6.js";var q=String.raw`:\s*(?:&\S+\s+)?["']?([^\s"',]+)`,Q=new RegExp(`^(?:- |  - |  |    )?kind${q}`),X=new RegExp(String.raw`^(?:\s*(?:- )?|\s*metadata:.*[{,]\s*)name${q}`),Y=/^(configMap|secret)Generator:/;
function _(n){let t=[],o,c="",f=!1;return L(n).split(`
`).forEach((e,d)=>{/^[a-zA-Z]/.test(e)&&(c={configMap:"ConfigMap",secret:"Secret"}[Y.exec(e)?.[1]??""]??""),/^[\s-]*metadata:/.test(e)&&(f=!0);let[,i]=Q.exec(e)??[],[,s]=X.exec(e)??[];i&&(o={kind:i,line:d+
1}),s&&c?t.push({file:n.path,line:d+1,kind:c,name:s}):s&&o&&f&&t.push({file:n.path,...o,name:s}),(s||e.startsWith("---"))&&(f=!1)}),t}var ee=new WeakMap,te=(n,t)=>n.includes("${")?n.split(/\$\{[^}]*\}/).
every(o=>t.includes(o)):t.includes(n);function H(n,{kind:t,name:o}){if(!n)return;let{exact:c,byKind:f}=y(ee,n,()=>{let s=n.manifests.filter(v).filter(k).flatMap(_),m=[...s].sort((l,r)=>r.name.length-l.
name.length);return{exact:R(s,l=>`${l.kind}/${l.name}`),byKind:R(m,l=>l.kind)}}),e=f.get(t)??[],d=s=>te(s.name,o),i=(c.get(`${t}/${o}`)??c.get(`${t}/${P(o)}`))?.[0]??e.find(d)??(e.length===1?e[0]:void 0);
return i&&{file:i.file,line:i.line}}function U({files:n},t){let o=n.get(t);return o?.type==="file"&&v(o)?L(o).split(/\r?\n/):[]}function ne({span:{base:n,head:t}},o){let c=[...T([o])].findLast(r=>!W(t).has(r));if(!t.files.has(o))return{
file:o,line:1,change:"deleted",directory:c};let[f,e]=[U(n,o),U(t,o)],d=new Set(e),i=f.findIndex((r,g)=>r!==e[g]),s=f.findIndex(r=>!d.has(r)),m=s>0?e.indexOf(f[s-1]??"",Math.max(i-1,0)):-1,l=m>=0?m+1:i<
0?f.length-1:i;return{file:o,line:Math.max(1,Math.min(l+1,e.length-(e.at(-1)===""?1:0))),change:"edited"}}function x(n,t,o){if(t)return t.job.inputs?.manifests.some(k)?H(t.job.inputs,o):x(n,n.owners.get(
t.parent??""),t.object)}function V(n,t,o=new Set){if(o.has(t))return[];o.add(t);let{base:c,head:f}=n,{paths:e}=n.span,{root:d}=c,i=A([c,f,n.held,n.next]).flatMap(r=>r.owners.get(t)??[]),s=i.filter(({job:r})=>r.
inputs).flatMap(C),m=[f,c].flatMap(r=>{let g=r.owners.get(t),b=g?.job.lookups.flatMap(({found:u})=>u?.provider?[[u.provider,u.object]]:[])??[];return(g?[[g.parent??t,g.object],...b]:[]).flatMap(([u,E])=>x(
r,r.owners.get(u),E)?.file??[])}),l=[...s.filter($),...[...e].filter(r=>z(r)),...m,...t===c.rootKey&&d.instance?[d.instance.file]:[],...s,...[...e].filter(r=>i[0]?.job.chart==="local"&&F(r)==="Chart.y\
aml"),...i.flatMap(C)].filter(r=>e.has(r));return l.length>0?l:i.flatMap(({parent:r})=>r?V(n,r,o):[])}function ge(n){let{base:t,head:o,held:c}=n,{plan:f,losses:e,notes:d,changed:i}=n.planned,{paths:s}=n.
span,m=new Map,l=new Map,r=new Map(e.map(a=>[I(a.owner.target,a.object),a])),g=[...s].filter(J),b=(a,p)=>{let h=y(m,a,()=>V(n,a)),w=h.filter(S=>p&&$(S)&&N(B(S),p.file)).sort((S,Z)=>Z.length-S.length)[0],
M=p&&s.has(p.file)?p.file:w??h[0]??(g.length===1?g[0]:void 0);return M===void 0?void 0:y(l,M,()=>ne(n,M))},j=({owner:a,object:p})=>x(t,t.owners.get(a.key),p)??x(c,c.owners.get(a.key),p),u=(a,p=0)=>{let h=a.
takenBy&&[a.owner.target,a.owner.home].map(O=>r.get(I(O,a.takenBy))).find(Boolean);return h&&h!==a&&p<64?u(h,p+1):a},E=new Map;return{...f,changedOwners:i.size,removals:e.map(a=>{let p=u(a);return{...a.
removal,declaredAt:j(a),edit:y(E,p,()=>b(p.owner.key,j(p)))}}),concerns:d.map(({owner:a,object:p,concern:h})=>{let O=r.get(I(a.home,p)),w=O&&u(O),M=w?b(w.owner.key,j(w)):b(a.key,x(o,o.owners.get(a.key),
p));return{...h,edit:M}})}}function we(n){let t=G(n.flatMap(({before:e,after:d})=>[d,e].flatMap(i=>[...i?.inventory.state==="built"?i.inventory.definitions??[]:[],...D(i?.inventory).filter(K)]))),o=new Map,c=e=>y(o,e,()=>{if(e.
state!=="built")return e;let d=e.objects.map(t);return d.every((i,s)=>i===e.objects[s])?e:{...e,objects:d}}),f=e=>e&&{...e,inventory:c(e.inventory),own:c(e.own)};return n.map(({key:e,before:d,after:i,
firstPass:s,otherSpecs:m})=>({key:e,before:f(d),after:f(i),firstPass:s&&c(s),otherSpecs:m?.map(c)}))}export{te as a,x as b,ge as c,we as d};
