import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-Y4TU66BL.js";import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as replay};
