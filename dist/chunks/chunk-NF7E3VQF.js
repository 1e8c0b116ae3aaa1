import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{o as p}from"./chunk-U5XART6O.js";import{Bc as i,fe as a,ie as n,ke as c}from"./chunk-EDTXOITE.js";async function u(t,y,l,m){let r=new i(y),e=await r.tree(l),o=a(await n(e,t.config),t,[e]),s=await c(t,r,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
