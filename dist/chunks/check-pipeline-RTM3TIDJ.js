import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkInPipeline,pipelineSubject}from"./chunk-W6JZDD74.js";import"./chunk-NR6XSUZ3.js";import"./chunk-AVZUGNFV.js";import"./chunk-SHHD6X5W.js";import"./chunk-NWDGLRA5.js";
import"./chunk-SOXI363C.js";import"./chunk-CJZTQOFA.js";import"./chunk-E4CVAUJK.js";import"./chunk-HAB74KEJ.js";import"./chunk-GWTZD3DU.js";import"./chunk-ZPWIFDST.js";
import"./chunk-X2H2IPVG.js";import"./chunk-GWCCVIE7.js";import"./chunk-2EZ3LJGG.js";import"./chunk-GT6PB24O.js";import"./chunk-NWHFCBAQ.js";import"./chunk-3UF7YIFG.js";
import"./chunk-BQJ2BJRQ.js";import"./chunk-SYK5F3TD.js";import"./chunk-I32VVB2B.js";import"./chunk-OEK5FTTL.js";import"./chunk-QBKT4Q3A.js";import"./chunk-BPI6DZUN.js";
import"./chunk-THRC6HTW.js";import"./chunk-5GK66QW6.js";import"./chunk-YPCDE7Z3.js";import"./chunk-PELRCKNP.js";import"./chunk-B2ME3KD4.js";import"./chunk-OXGISADN.js";
import"./chunk-P6R4UBRH.js";export{checkInPipeline,pipelineSubject};
