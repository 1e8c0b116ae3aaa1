import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-HVXI2AKV.js";import"./chunk-BSZZLJJS.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as replay};
