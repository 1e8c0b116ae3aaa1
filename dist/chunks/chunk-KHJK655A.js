import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-XOOBKMH6.js";import{k as o}from"./chunk-ETMUB7IU.js";import{Zb as r}from"./chunk-A6BXOIRI.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
