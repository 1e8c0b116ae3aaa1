import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{f as o}from"./chunk-RYG5HAEQ.js";import{b as c}from"./chunk-JPPC3ULB.js";var p=c((u,t)=>{"use strict";var i=o(),n=(e,r,s)=>i(e,r,s)<0;t.exports=n});export{p as a};
