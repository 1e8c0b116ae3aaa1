import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-QIRPFBL2.js";import{k as o}from"./chunk-PGTJDREZ.js";import{Sb as r}from"./chunk-SX25Z2EN.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
