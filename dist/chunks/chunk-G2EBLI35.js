import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{o as p}from"./chunk-RYNMFNDT.js";import{Bc as i,fe as a,ie as n,ke as c}from"./chunk-VJT6PKLA.js";async function u(t,y,l,m){let r=new i(y),e=await r.tree(l),o=a(await n(e,t.config),t,[e]),s=await c(t,r,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
