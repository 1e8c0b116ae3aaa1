import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-E5WQ3IKW.js";import"./chunk-GTRCC4DL.js";import"./chunk-Q4TRV4BA.js";import"./chunk-76YSE3KD.js";import"./chunk-ZFTYU2IA.js";import"./chunk-374X6KDA.js";
import"./chunk-ZSRKBTN3.js";import"./chunk-BG5SI5NG.js";import"./chunk-6DATF67M.js";import"./chunk-ZS6LSF3J.js";import"./chunk-WBUN26ED.js";import"./chunk-IVUG4SUM.js";
import"./chunk-H3QXLCPW.js";import"./chunk-7DZ4YPUL.js";import"./chunk-2SDAXN45.js";import"./chunk-B6BCBSF4.js";import"./chunk-2XH2QNU6.js";import"./chunk-CFNHBMK7.js";
import"./chunk-BX3CDWSX.js";import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
