import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-JBRPZZAR.js";import"./chunk-ICCL2C4S.js";import"./chunk-EBO2O3ZC.js";import"./chunk-LCXP5LQQ.js";import"./chunk-I7N4X3Y7.js";import"./chunk-XQANPXGO.js";
import"./chunk-NLA5SKA5.js";import"./chunk-QYHUVGHO.js";import"./chunk-WDF2THBU.js";import"./chunk-3GAHKI4J.js";import"./chunk-5JQZEXUM.js";import"./chunk-42CJSE2Y.js";
import"./chunk-TP4HHIHH.js";import"./chunk-YL656QBQ.js";import"./chunk-OIXGXEQG.js";import"./chunk-ZXKWVNYK.js";import"./chunk-K4QRNFUO.js";import"./chunk-W4ZHL5QG.js";
import"./chunk-GP56G33E.js";import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
