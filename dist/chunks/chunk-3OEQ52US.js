import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{o as p}from"./chunk-K6Q6IQIT.js";import{Ac as i,ee as a,he as n,je as c}from"./chunk-XYSTUOXB.js";async function u(t,y,l,m){let r=new i(y),e=await r.tree(l),o=a(await n(e,t.config),t,[e]),s=await c(t,r,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
