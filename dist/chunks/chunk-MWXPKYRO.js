import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-VLSRQYJB.js";import{k as o}from"./chunk-RQHQYPPE.js";import{Ob as r}from"./chunk-VJT6PKLA.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
