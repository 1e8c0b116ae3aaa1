import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{p}from"./chunk-4TN6IJ6F.js";import{Hc as i,le as a,oe as n,qe as c}from"./chunk-3P7XOU76.js";async function u(r,y,l,m){let t=new i(y),e=await t.tree(l),o=a(await n(e,r.config),r,[e]),s=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
