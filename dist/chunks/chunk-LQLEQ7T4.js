import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Cc as p,Fc as f,Gc as l,Qc as d,R as c,Sc as h}from"./chunk-VJT6PKLA.js";function L({owners:u},n,{undoing:a}){let i=[n,...n.lineage.toReversed().flatMap(o=>u.get(o)??[])],O=o=>h(o).some(({object:t})=>{let{patches:e,postRenderers:r,commonMetadata:s}=c(t),x=d([e,r,s]);return i.
some(m=>m.object.kind===t.kind&&m.object.name===t.name)&&a.test(x)});for(let{inputs:o}of i.map(({job:t})=>t))for(let t of(o?.manifests??[]).filter(e=>f(e)&&l(e))){let e=p(t),r=o?.patches.has(t)?0:e.search(
/\b(patches|postRenderers|commonMetadata):/),s=r<0?-1:e.slice(r).search(a);if(s>=0&&(o?.patches.has(t)||O(t)))return{file:t.path,line:e.slice(0,r+s+1).split(`
`).length}}}export{L as a};
