import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Fa as l,Na as s,ad as d,j as a}from"./chunk-YBO5SHBZ.js";var m={state:"built",objects:[]},b=({isChange:e,previous:o})=>e?o:void 0,u=e=>[...e.job.files].filter(d).map(({path:o})=>o),g=({root:e,rootKey:o},r)=>r===o||(e.peers??[]).some(t=>l("",t)===r),v=(e,o)=>a(
[...e.owners.keys(),...o.owners.keys()]).map(r=>({key:r,before:e.owners.get(r),after:o.owners.get(r)}));function O({owners:e},o){let r=new Set([...o].flatMap(t=>e.get(t)??[]));for(let t of r){let i=t.
job.lookups.map(({found:n})=>n?.provider);for(let n of[t.parent,...i,...s(t).map(y=>y.key)])r.add(e.get(n??"")??t)}return[...r]}export{m as a,b,u as c,g as d,v as e,O as f};
