import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-JUPSEV2M.js";import{k as o}from"./chunk-S7LW5NPE.js";import{Zb as r}from"./chunk-2YE5GCLB.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
