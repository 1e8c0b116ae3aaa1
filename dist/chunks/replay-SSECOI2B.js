import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-AU4X3QUB.js";import"./chunk-DLZXYKTW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as replay};
