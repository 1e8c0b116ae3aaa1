import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-2A5A7AH2.js";import{k as o}from"./chunk-PENJP2SF.js";import{kc as r}from"./chunk-RBNWL3BW.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
