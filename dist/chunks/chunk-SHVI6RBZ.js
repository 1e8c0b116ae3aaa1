import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-AQ2NOOJL.js";import{k as o}from"./chunk-JKRGT6GL.js";import{Tb as r}from"./chunk-YJZN4R65.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
