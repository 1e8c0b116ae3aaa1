import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p}from"./chunk-WH6VFEBF.js";import{Fc as s,ce as a,fe as n,he as c}from"./chunk-DLZXYKTW.js";async function u(t,m,y,l){let r=new s(m),e=await r.tree(y),o=a(await n(e,t.config),t,[e]),i=await c(t,r,o,l);return{tree:e,policy:o.policy,workspace:i,...await p(i,e)}}export{u as a};
