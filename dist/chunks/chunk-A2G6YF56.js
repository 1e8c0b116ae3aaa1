import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-BO72PGM7.js";import{k as o}from"./chunk-CVU64FYV.js";import{nc as r}from"./chunk-2TUVDRZS.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
