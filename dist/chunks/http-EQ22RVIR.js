import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-7DIUJI5W.js";import"./chunk-37U3JIK4.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as follow,a as proxyFor,b as send};
