import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-QPWJ63PG.js";import{k as o}from"./chunk-NV6DK4ET.js";import{mc as r}from"./chunk-AIPVOPQB.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
