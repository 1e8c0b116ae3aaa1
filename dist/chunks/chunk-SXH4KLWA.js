import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-LUTFX6OF.js";import{k as o}from"./chunk-Z5SHDWLU.js";import{lc as r}from"./chunk-5NR5BP6J.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
