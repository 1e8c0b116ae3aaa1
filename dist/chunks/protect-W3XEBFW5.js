import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-GHRC2VQ2.js";import"./chunk-U2RLSPYB.js";import"./chunk-4OA3GLKH.js";import"./chunk-ZN6S6OWJ.js";import"./chunk-SK442P2W.js";import"./chunk-EWNSWC4O.js";
import"./chunk-EJHUZ2FB.js";import"./chunk-LI54FUFN.js";import"./chunk-AUOWNP6T.js";import"./chunk-FDRHL446.js";import"./chunk-BVBSTYTY.js";import"./chunk-P7C6NXBE.js";
import"./chunk-DEYBR6TD.js";import"./chunk-CMKB4DDP.js";import"./chunk-Z5NKFI4Q.js";import"./chunk-JS6OYMG3.js";import"./chunk-JBCAET57.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
