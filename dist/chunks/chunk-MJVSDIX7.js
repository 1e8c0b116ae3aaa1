import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p}from"./chunk-TLEZMHVR.js";import{ce as a,fe as n,he as c,tc as s}from"./chunk-77D6ZHVI.js";async function u(r,l,y,m){let t=new s(l),e=await t.tree(y),o=a(await n(e,r.config),r,[e]),i=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:i,...await p(i,e)}}export{u as a};
