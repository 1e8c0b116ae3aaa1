import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-E6AMTN2W.js";import{k as o}from"./chunk-Q7OEEMX4.js";import{Ub as r}from"./chunk-3P7XOU76.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
