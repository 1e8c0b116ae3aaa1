import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Gd as a,Hd as b,Id as c,Jd as d}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
