import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{callAudit,callCheck,callReplay}from"./chunks/chunk-4B5CKRRL.js";import"./chunks/chunk-U47PYBMY.js";import"./chunks/chunk-GIH32KWU.js";import"./chunks/chunk-UZMS4GE6.js";import"./chunks/chunk-O3N7W2LD.js";
import"./chunks/chunk-PVJFWQC5.js";import"./chunks/chunk-JOCRRRLZ.js";import"./chunks/chunk-7XS7KS2E.js";import"./chunks/chunk-LFZZI4TQ.js";import"./chunks/chunk-5ZE6IJFZ.js";import"./chunks/chunk-LCJRQU3Z.js";
import"./chunks/chunk-YDZSB6AT.js";import"./chunks/chunk-6CAM2YPR.js";import"./chunks/chunk-KPLLFLRP.js";import"./chunks/chunk-CJZTQOFA.js";import"./chunks/chunk-4SOIYI3Q.js";import"./chunks/chunk-DOQJ6EAU.js";
import"./chunks/chunk-SDDJGUXG.js";import"./chunks/chunk-2HBB7ER3.js";import"./chunks/chunk-ZIWGLHMT.js";import"./chunks/chunk-37465FO7.js";import"./chunks/chunk-5Q4ELQCD.js";import"./chunks/chunk-E4CVAUJK.js";
import"./chunks/chunk-HAB74KEJ.js";import"./chunks/chunk-GWTZD3DU.js";import"./chunks/chunk-ZPWIFDST.js";import"./chunks/chunk-X2H2IPVG.js";import"./chunks/chunk-GWCCVIE7.js";import"./chunks/chunk-2EZ3LJGG.js";
import"./chunks/chunk-GT6PB24O.js";import"./chunks/chunk-NWHFCBAQ.js";import"./chunks/chunk-3UF7YIFG.js";import"./chunks/chunk-BQJ2BJRQ.js";import"./chunks/chunk-SYK5F3TD.js";import"./chunks/chunk-I32VVB2B.js";
import"./chunks/chunk-OEK5FTTL.js";import"./chunks/chunk-QBKT4Q3A.js";import"./chunks/chunk-BPI6DZUN.js";import"./chunks/chunk-PLSYJVI4.js";import"./chunks/chunk-THRC6HTW.js";import"./chunks/chunk-TQAJ47UG.js";
import"./chunks/chunk-5GK66QW6.js";import"./chunks/chunk-YRDYY4JJ.js";import{inSession}from"./chunks/chunk-YPCDE7Z3.js";import"./chunks/chunk-PELRCKNP.js";import"./chunks/chunk-B2ME3KD4.js";import"./chunks/chunk-OXGISADN.js";
import"./chunks/chunk-P6R4UBRH.js";var check=(options={})=>inSession({signal:options.signal},()=>callCheck(options)),audit=(options={})=>inSession({signal:options.signal},()=>callAudit(options)),replay=(options={})=>inSession({signal:options.
signal},()=>callReplay(options));export{audit,check,replay};
