import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-4AGEP5IU.js";import{k as o}from"./chunk-KGNZ567E.js";import{Tb as r}from"./chunk-3HJHBGYQ.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
