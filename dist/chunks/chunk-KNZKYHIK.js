import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-AZHU4RA4.js";import{k as o}from"./chunk-GXMT2F3N.js";import{Tb as r}from"./chunk-AR7TA5FP.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
