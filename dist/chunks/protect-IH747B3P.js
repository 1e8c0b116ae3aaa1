import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-F576SMJD.js";import"./chunk-MJVSDIX7.js";import"./chunk-UO6RHRHJ.js";import"./chunk-LYJM343C.js";import"./chunk-TLEZMHVR.js";import"./chunk-2U7XT63U.js";
import"./chunk-5JXRLBSW.js";import"./chunk-LZ6GZM4N.js";import"./chunk-PIR7M7LX.js";import"./chunk-HBLQLAFD.js";import"./chunk-EHI3LDYG.js";import"./chunk-B7YOKZSI.js";
import"./chunk-WXWKOPOL.js";import"./chunk-IG46FROH.js";import"./chunk-INZEHL4X.js";import"./chunk-5YQROIWG.js";import"./chunk-77D6ZHVI.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
