import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-S7PXZHII.js";import{k as o}from"./chunk-YJSBMQL5.js";import{kc as r}from"./chunk-7WSZR6NY.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
