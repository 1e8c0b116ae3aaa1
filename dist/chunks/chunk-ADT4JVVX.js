import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-QR4G3SWM.js";import{k as o}from"./chunk-XGUWK6SU.js";import{kc as r}from"./chunk-2CI34M7Q.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
