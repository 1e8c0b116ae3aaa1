import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-PNU5ARBK.js";import{k as o}from"./chunk-7WJDLO33.js";import{lc as r}from"./chunk-RALNP2B3.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
