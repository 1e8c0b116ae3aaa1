import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-K5FLICVN.js";import{k as o}from"./chunk-P4SMMWCM.js";import{oc as r}from"./chunk-WEF4R4LF.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
