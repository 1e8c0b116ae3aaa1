import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-5KOL4QK2.js";import{k as o}from"./chunk-4V5BDXWE.js";import{_b as r}from"./chunk-XZYV2YDB.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
