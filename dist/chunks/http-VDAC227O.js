import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ad as a,Bd as b,Cd as c,Dd as d}from"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
