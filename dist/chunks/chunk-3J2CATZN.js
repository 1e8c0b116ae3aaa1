import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-36NH5QY6.js";import{k as o}from"./chunk-ZVSZ7F6Z.js";import{oc as r}from"./chunk-KNHJK4MH.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
