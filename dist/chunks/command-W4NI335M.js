import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-R3JGTKKF.js";import"./chunk-X52Q7GQU.js";import"./chunk-K63COSOU.js";import"./chunk-AQMMDVYA.js";import"./chunk-ADTDDHXZ.js";import"./chunk-AVGTBHI4.js";
import"./chunk-ZJRX5YTY.js";import"./chunk-YH37OVZ2.js";import"./chunk-NSUMYYQN.js";import"./chunk-MZIPDHBI.js";import"./chunk-CC4GBNNQ.js";import"./chunk-CDKRRYNJ.js";
import"./chunk-K6JLUX2P.js";import"./chunk-2J45GEH5.js";import"./chunk-A7NQRIZV.js";import"./chunk-2IHJ23S2.js";import"./chunk-KCYZD3IW.js";import"./chunk-32XRAXYZ.js";
import"./chunk-RYSXCST4.js";import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
