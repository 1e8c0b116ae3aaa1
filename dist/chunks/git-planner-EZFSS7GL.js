import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor}from"./chunk-7XS7KS2E.js";import"./chunk-LFZZI4TQ.js";import"./chunk-5ZE6IJFZ.js";import"./chunk-LCJRQU3Z.js";
import"./chunk-YDZSB6AT.js";import"./chunk-6CAM2YPR.js";import"./chunk-KPLLFLRP.js";import"./chunk-CJZTQOFA.js";import"./chunk-4SOIYI3Q.js";import"./chunk-DOQJ6EAU.js";
import"./chunk-SDDJGUXG.js";import"./chunk-2HBB7ER3.js";import"./chunk-ZIWGLHMT.js";import"./chunk-37465FO7.js";import"./chunk-5Q4ELQCD.js";import"./chunk-GWCCVIE7.js";
import"./chunk-2EZ3LJGG.js";import"./chunk-GT6PB24O.js";import"./chunk-NWHFCBAQ.js";import"./chunk-3UF7YIFG.js";import"./chunk-BQJ2BJRQ.js";import"./chunk-SYK5F3TD.js";
import"./chunk-I32VVB2B.js";import"./chunk-OEK5FTTL.js";import"./chunk-QBKT4Q3A.js";import"./chunk-BPI6DZUN.js";import"./chunk-PLSYJVI4.js";import"./chunk-THRC6HTW.js";
import"./chunk-5GK66QW6.js";import"./chunk-YRDYY4JJ.js";import"./chunk-YPCDE7Z3.js";import"./chunk-PELRCKNP.js";import"./chunk-B2ME3KD4.js";import"./chunk-OXGISADN.js";
import"./chunk-P6R4UBRH.js";export{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor};
