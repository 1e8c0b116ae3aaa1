import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-HQ7XVKVB.js";import"./chunk-O53KA3UW.js";import"./chunk-MWNV4TBN.js";import"./chunk-D4WFW6QG.js";import"./chunk-4SSHPIZ4.js";import"./chunk-ITKXB32H.js";
import"./chunk-UXVYHMWB.js";import"./chunk-GMN3CPJN.js";import"./chunk-KF2IGOSA.js";import"./chunk-AY642IQW.js";import"./chunk-SDS64YNZ.js";import"./chunk-B2JSR5YI.js";
import"./chunk-YFEF5XH4.js";import"./chunk-E272QB5Z.js";import"./chunk-VTDGYNZE.js";import"./chunk-MP7SYNIG.js";import"./chunk-ZZORG7NI.js";import"./chunk-PC22VPSC.js";
import"./chunk-EHG73XSC.js";import"./chunk-BU5FTIBZ.js";import"./chunk-63WJBAQT.js";import"./chunk-OGHW37C5.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
