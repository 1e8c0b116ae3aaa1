import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-LODP2JQV.js";import"./chunk-X44DHAXU.js";import"./chunk-RMXXWHNO.js";import"./chunk-C46WEQ6W.js";import"./chunk-PGHT7LYN.js";import"./chunk-MMBOYG6F.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
