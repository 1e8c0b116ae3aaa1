import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ad as b,Bd as c,Cd as d,zd as a}from"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
