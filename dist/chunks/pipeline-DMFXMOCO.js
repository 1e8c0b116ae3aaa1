import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-MOHENKPM.js";import"./chunk-FMW56S57.js";import"./chunk-BWN6LMSG.js";import"./chunk-TJJPK76Z.js";import"./chunk-PGHT7LYN.js";import"./chunk-2CI34M7Q.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
