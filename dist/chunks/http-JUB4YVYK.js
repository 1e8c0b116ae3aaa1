import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Id as a,Jd as b,Kd as c,Ld as d}from"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
