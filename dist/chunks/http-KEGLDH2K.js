import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ad as c,Bd as d,yd as a,zd as b}from"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
