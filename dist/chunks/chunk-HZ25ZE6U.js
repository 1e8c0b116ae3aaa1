import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{p}from"./chunk-GNIHT23I.js";import{Qe as a,Te as n,Ve as c,cd as i}from"./chunk-XJHSDMBO.js";async function u(r,y,l,m){let t=new i(y),e=await t.tree(l),o=a(await n(e,r.config),r,[e]),s=await c(r,t,o,m);return{tree:e,policy:o.policy,workspace:s,...await p(s,e)}}export{u as a};
