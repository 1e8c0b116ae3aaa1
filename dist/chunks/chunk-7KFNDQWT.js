import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{p}from"./chunk-WKYPAEPJ.js";import{$c as i,Ne as a,Qe as n,Se as c}from"./chunk-6QV4HJTS.js";async function u(r,y,l,m){let t=new i(y),e=await t.tree(l),o=a(await n(e,r.config),r,[e]),s=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
