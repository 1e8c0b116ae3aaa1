import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-7H3YMEUS.js";import{k as o}from"./chunk-IJKQ2FKO.js";import{lc as r}from"./chunk-7KZPN475.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
