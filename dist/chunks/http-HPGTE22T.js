import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ed as a,Fd as b,Gd as c,Hd as d}from"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
