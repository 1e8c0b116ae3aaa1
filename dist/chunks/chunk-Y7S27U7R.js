import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{n as a,o as p,q as n,s as c}from"./chunk-OPFYFAOE.js";import{M as s}from"./chunk-PVJXTIUL.js";async function u(r,l,y,m){let t=new s(l),e=await t.tree(y),o=p(await n(e,r.config),r,[e]),i=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:i,...await a(i,e)}}export{u as a};
