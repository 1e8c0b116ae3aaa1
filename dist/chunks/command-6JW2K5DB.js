import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-6THSH7ZK.js";import"./chunk-Q63J3AEH.js";import"./chunk-5YLGHIX4.js";import"./chunk-LUHFJVPB.js";import"./chunk-XJELAEME.js";import"./chunk-PTVXHNBI.js";
import"./chunk-CVICSCVN.js";import"./chunk-GIGF5IZK.js";import"./chunk-NHPJXJA2.js";import"./chunk-4P2IQIM4.js";import"./chunk-F4K34JH5.js";import"./chunk-MLHJJZ5J.js";
import"./chunk-QZVT47UE.js";import"./chunk-GX4O2YQV.js";import"./chunk-3PMIXOLO.js";import"./chunk-X7F2RY64.js";import"./chunk-7BARF43D.js";import"./chunk-5MP4GKP4.js";
import"./chunk-EEFQPA7B.js";import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
