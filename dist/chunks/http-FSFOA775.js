import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Cd as a,Dd as b,Ed as c,Fd as d}from"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
