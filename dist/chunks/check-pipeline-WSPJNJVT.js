import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-45EZSUJM.js";import"./chunk-5YVHONLJ.js";import"./chunk-SEROFRBJ.js";import"./chunk-KZKHRRLT.js";import"./chunk-S26LVVZL.js";import"./chunk-6A3HLWDH.js";
import"./chunk-TTBYDV73.js";import"./chunk-V5YFDIFZ.js";import"./chunk-E4TQFGWD.js";import"./chunk-PC22VPSC.js";import"./chunk-EHG73XSC.js";import"./chunk-BU5FTIBZ.js";
import"./chunk-63WJBAQT.js";import"./chunk-OGHW37C5.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as checkInPipeline,a as pipelineSubject};
