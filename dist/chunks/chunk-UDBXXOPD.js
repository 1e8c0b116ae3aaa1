import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-OYDONAA3.js";import{k as o}from"./chunk-RWBTQKAI.js";import{ic as r}from"./chunk-5BWEENW6.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
