import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p}from"./chunk-NVTN7TZK.js";import{be as a,ee as n,ge as c,sc as s}from"./chunk-NNGMOTAG.js";async function u(r,l,y,m){let t=new s(l),e=await t.tree(y),o=a(await n(e,r.config),r,[e]),i=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:i,...await p(i,e)}}export{u as a};
