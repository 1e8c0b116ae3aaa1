import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Fd as a,Gd as b,Hd as c,Id as d}from"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
