import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-KXDUIWNL.js";import{k as o}from"./chunk-2IBW3FF4.js";import{kc as r}from"./chunk-6QV4HJTS.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
