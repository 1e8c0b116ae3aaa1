import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-ZWJJCN3P.js";import{k as o}from"./chunk-2X3JQAOE.js";import{nc as r}from"./chunk-OFP5B4RZ.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
