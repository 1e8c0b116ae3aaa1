import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{p}from"./chunk-NBI6WF5G.js";import{Le as a,Oe as n,Qe as c,Zc as i}from"./chunk-JPL5CO6T.js";async function u(r,y,l,m){let t=new i(y),e=await t.tree(l),o=a(await n(e,r.config),r,[e]),s=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
