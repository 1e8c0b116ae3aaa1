import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{wd as a,xd as b,yd as c,zd as d}from"./chunk-PUQMRKKZ.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
