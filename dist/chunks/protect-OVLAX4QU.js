import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-XZEJ7XX3.js";import"./chunk-Y7S27U7R.js";import"./chunk-56BF4PFI.js";import"./chunk-4ZBGCMPT.js";import"./chunk-OPFYFAOE.js";import"./chunk-SYR3WMPQ.js";
import"./chunk-PVJXTIUL.js";import"./chunk-5IQ3N3YW.js";import"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";import"./chunk-ZZORG7NI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as protect};
