import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-XBPD6RB7.js";import{k as o}from"./chunk-6G2WGQW2.js";import{hc as r}from"./chunk-YBO5SHBZ.js";var s=t=>({exitCode:r[t.verdict],json:t,report:t,text:n=>e(t,n),markdown:()=>o(t)});export{s as a};
