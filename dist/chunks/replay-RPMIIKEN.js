import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-5FHVTAUQ.js";import"./chunk-V5YFDIFZ.js";import"./chunk-E4TQFGWD.js";import"./chunk-PC22VPSC.js";import"./chunk-EHG73XSC.js";import"./chunk-BU5FTIBZ.js";
import"./chunk-63WJBAQT.js";import"./chunk-OGHW37C5.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as replay};
