import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-7547JM5A.js";import"./chunk-5XKLA2QT.js";import"./chunk-TW7OEBZW.js";import"./chunk-5PN5FE7H.js";import"./chunk-UZVTQO43.js";import"./chunk-KMND4VYF.js";
import"./chunk-I4ETZSYE.js";import"./chunk-FGRRQSCA.js";import"./chunk-V77G65XZ.js";import"./chunk-HRXDRUA4.js";import"./chunk-ZZORG7NI.js";import"./chunk-ASRMTU6Z.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as fleetAt};
