import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-742ZKKDA.js";import{k as o}from"./chunk-DTFZHE2M.js";import{Ob as r}from"./chunk-EDTXOITE.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
