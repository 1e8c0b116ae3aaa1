import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-ACA7GXKY.js";import{k as o}from"./chunk-ZVOFCBTA.js";import{jc as r}from"./chunk-43UCK6QI.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
