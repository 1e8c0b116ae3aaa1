import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-LMZR6KFN.js";import"./chunk-YRZ4YVO4.js";import"./chunk-G4KMXGYJ.js";import"./chunk-QXPXKPP7.js";import"./chunk-PGHT7LYN.js";import"./chunk-A24EVRV7.js";
import"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
