import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-AOPR56IU.js";import{Td as a,Ud as p,Wd as c,ic as s}from"./chunk-DLTZOSQG.js";async function u(r,l,y,m){let t=new s(l),e=await t.tree(y),o=a(await p(e,r.config),r,[e]),i=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:i,...await n(i,e)}}export{u as a};
