import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{pd as a,qd as b,rd as c,sd as d}from"./chunk-XZYV2YDB.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
