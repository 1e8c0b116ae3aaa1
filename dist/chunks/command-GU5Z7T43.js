import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-K25MRGJK.js";import"./chunk-YGM4TIFQ.js";import"./chunk-AHU7SJYW.js";import"./chunk-DPHNSZLK.js";import"./chunk-DI672BCM.js";import"./chunk-HKJXBUMN.js";
import"./chunk-4D3VVD5B.js";import"./chunk-P4UHOXRH.js";import"./chunk-PLHLVRZX.js";import"./chunk-MOKUZQPV.js";import"./chunk-OKCJZ7RS.js";import"./chunk-YHH2BZVS.js";
import"./chunk-A3QECTC2.js";import"./chunk-VIPAQN5X.js";import"./chunk-G4TGCLAF.js";import"./chunk-UBG6C2LL.js";import"./chunk-ODVDXGM5.js";import"./chunk-GCZXEEGX.js";
import"./chunk-WTG22QVE.js";import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
