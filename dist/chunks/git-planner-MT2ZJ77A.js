import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor}from"./chunk-STHIPOZV.js";import"./chunk-VS2RQB52.js";import"./chunk-NPWYZDEN.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-7NNW7YSP.js";import"./chunk-5VQJA3LS.js";import"./chunk-43TJW6D7.js";import"./chunk-ZO7PCUGM.js";import"./chunk-L7GOAMOC.js";import"./chunk-343KTFSB.js";
import"./chunk-DVJK7L7W.js";import"./chunk-QBKT4Q3A.js";import"./chunk-46S6E266.js";import"./chunk-VGLXV4XQ.js";import"./chunk-NFEDNEQV.js";import"./chunk-AYTVZD6J.js";
import"./chunk-I32VVB2B.js";import"./chunk-WKT64PA6.js";import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-TANWB4F3.js";import"./chunk-RZDLM5HF.js";
import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor};
