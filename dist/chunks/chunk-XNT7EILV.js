import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-IAIJV7HL.js";import{k as o}from"./chunk-TFIYKXCO.js";import{Tb as r}from"./chunk-5TT362YH.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
