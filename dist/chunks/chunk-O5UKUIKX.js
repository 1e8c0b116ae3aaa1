import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-WU6OAZQB.js";import{k as o}from"./chunk-N6FS6O35.js";import{kc as r}from"./chunk-BFWQPM6B.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
