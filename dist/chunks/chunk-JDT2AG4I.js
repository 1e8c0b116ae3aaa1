import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-H35LZ437.js";import{k as o}from"./chunk-ETYN76NQ.js";import{oc as r}from"./chunk-4QX5CDAQ.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
