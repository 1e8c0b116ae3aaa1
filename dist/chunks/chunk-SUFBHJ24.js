import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-KUHB67B3.js";import{Zd as a,_d as p,ae as c,nc as s}from"./chunk-SKJ523CD.js";async function u(r,l,y,m){let t=new s(l),e=await t.tree(y),o=a(await p(e,r.config),r,[e]),i=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:i,...await n(i,e)}}export{u as a};
