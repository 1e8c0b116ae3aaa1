import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Gc as m,Jc as d,Kc as f,Pc as u,Qb as l,eb as c}from"./chunk-DLZXYKTW.js";var h={annotation:/fluxcd[\w.]*(\/|~1)prune\b(?!.*disabled)|resource-policy\b(?!.*keep)|path["']?: *["']?\/metadata\/annotations["']?\s*([,}]|$)/im,deletionPolicy:/\bdeletionPolicy\b(?!.*Orphan)/,prune:/^\s+prune["']?: *true|\/spec\/prune/m};
function N({owners:O},r,a){let i=[r,...r.lineage.toReversed().flatMap(o=>O.get(o)??[])],y=o=>u(o).some(({object:e})=>{let{patches:t,postRenderers:n,commonMetadata:s}=c(e),b=l([t,n,s]);return i.some(p=>p.
object.kind===e.kind&&p.object.name===e.name)&&h[a].test(b)});for(let{inputs:o}of i.map(({job:e})=>e))for(let e of(o?.manifests??[]).filter(t=>d(t)&&f(t))){let t=m(e),n=o?.patches.has(e)?0:t.search(/\b(patches|postRenderers|commonMetadata):/),
s=n<0?-1:t.slice(n).search(h[a]);if(s>=0&&(o?.patches.has(e)||y(e)))return{file:e.path,line:t.slice(0,n+s+1).split(`
`).length}}}export{N as a};
