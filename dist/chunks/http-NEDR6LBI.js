import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Bd as a,Cd as b,Dd as c,Ed as d}from"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
