import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{o as p}from"./chunk-GZ5SC2PQ.js";import{Ac as i,ee as a,he as n,je as c}from"./chunk-37U3JIK4.js";async function u(t,y,l,m){let r=new i(y),e=await r.tree(l),o=a(await n(e,t.config),t,[e]),s=await c(t,r,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
