import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-XC7NVVMZ.js";import{k as o}from"./chunk-FM66GCO4.js";import{Xb as r}from"./chunk-2HBFAWZ6.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
