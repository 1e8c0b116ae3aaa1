import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-M4MQTCST.js";import"./chunk-VFAV2EHU.js";import"./chunk-OO5K743T.js";import"./chunk-CA4JYGGM.js";import"./chunk-VTXJGNDM.js";import"./chunk-NFCLAEHK.js";
import"./chunk-D6XHFVFH.js";import"./chunk-MTGG4MMV.js";import"./chunk-7APLAB5X.js";import"./chunk-NVBWYFCO.js";import"./chunk-WEIXP7YH.js";import"./chunk-G33CVFQH.js";
import"./chunk-RDHR2HWR.js";import"./chunk-W5LF3HT5.js";import"./chunk-5YSYOGNX.js";import"./chunk-XY3NSNP3.js";import"./chunk-3P67RUHV.js";import"./chunk-AX3UGDYG.js";
import"./chunk-NV363U5M.js";import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
