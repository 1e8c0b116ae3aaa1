import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-GIOUIWX4.js";import{k as o}from"./chunk-WUUVVGPQ.js";import{oc as r}from"./chunk-MMBOYG6F.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
