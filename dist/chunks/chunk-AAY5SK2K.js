import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-OINYPKBN.js";import{k as o}from"./chunk-YXY4T4HJ.js";import{fc as r}from"./chunk-PUQMRKKZ.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
