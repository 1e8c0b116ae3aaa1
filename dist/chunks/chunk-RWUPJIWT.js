import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p}from"./chunk-5WDB6KZB.js";import{Ec as s,ie as a,le as n,ne as c}from"./chunk-TUJCOCLZ.js";async function u(t,m,y,l){let r=new s(m),e=await r.tree(y),o=a(await n(e,t.config),t,[e]),i=await c(t,r,o,l);return{tree:e,policy:o.policy,workspace:i,...await p(i,e)}}export{u as a};
