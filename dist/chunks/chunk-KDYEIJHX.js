import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-D75IGZPR.js";import{k as o}from"./chunk-QEI5RVAJ.js";import{Ob as r}from"./chunk-XYSTUOXB.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
