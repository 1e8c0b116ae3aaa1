import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-E2VVYCSZ.js";import{k as o}from"./chunk-RETIGSMY.js";import{mc as r}from"./chunk-YYTHXWJO.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
