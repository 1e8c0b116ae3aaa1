import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-H5GVYECD.js";import"./chunk-KRBUBC7B.js";import"./chunk-6A3HLWDH.js";import"./chunk-TTBYDV73.js";import"./chunk-V5YFDIFZ.js";import"./chunk-E4TQFGWD.js";
import"./chunk-PC22VPSC.js";import"./chunk-EHG73XSC.js";import"./chunk-BU5FTIBZ.js";import"./chunk-63WJBAQT.js";import"./chunk-OGHW37C5.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
