import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Hd as a,Id as b,Jd as c,Kd as d}from"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{d as follow,b as proxyFor,c as send,a as trusted};
