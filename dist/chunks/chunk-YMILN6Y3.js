import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-T42RQY7P.js";import{k as o}from"./chunk-IYCA4YCP.js";import{Tb as r}from"./chunk-JSUXBDKK.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
