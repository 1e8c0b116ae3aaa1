import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-QQLANRBF.js";import{k as o}from"./chunk-6C4O3SED.js";import{Zb as r}from"./chunk-7ZQC7DJO.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
