import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ra as l,_a as s,id as d,k as a}from"./chunk-AIPVOPQB.js";var m={state:"built",objects:[]},b=({isChange:e,previous:r})=>e?r:void 0,u=e=>[...e.job.files].filter(d).map(({path:r})=>r),g=({root:e,rootKey:r},o)=>o===r||(e.peers??[]).some(t=>l("",t)===o),v=(e,r)=>a(
[...e.owners.keys(),...r.owners.keys()]).map(o=>({key:o,before:e.owners.get(o),after:r.owners.get(o)}));function O({owners:e},r){let o=new Set([...r].flatMap(t=>e.get(t)??[]));for(let t of o){let i=t.
job.lookups.map(({found:n})=>n?.provider);for(let n of[t.parent,...i,...s(t).map(y=>y.key)])o.add(e.get(n??"")??t)}return[...o]}export{m as a,b,u as c,g as d,v as e,O as f};
