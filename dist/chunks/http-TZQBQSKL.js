import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{od as a,pd as b,qd as c,rd as d}from"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
