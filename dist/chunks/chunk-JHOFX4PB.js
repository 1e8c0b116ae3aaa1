import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-FN3K5OY5.js";import{k as o}from"./chunk-R6F5WESD.js";import{yb as r}from"./chunk-EFTTJERB.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
