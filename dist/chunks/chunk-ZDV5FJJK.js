import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-MT4C2ISQ.js";import{k as o}from"./chunk-P5NQRRMW.js";import{ic as r}from"./chunk-JPL5CO6T.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
