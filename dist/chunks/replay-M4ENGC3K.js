import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-E2KIZXJY.js";import"./chunk-DLTZOSQG.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as replay};
