import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Dd as a,Ed as b,Fd as c,Gd as d}from"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
