import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-2GTG2Q7C.js";import"./chunk-RA7G36UE.js";import"./chunk-TW7OEBZW.js";import"./chunk-5PN5FE7H.js";import"./chunk-PH4HLWF7.js";import"./chunk-SPHGOBRF.js";
import"./chunk-UZVTQO43.js";import"./chunk-KMND4VYF.js";import"./chunk-CCEBV67D.js";import"./chunk-M7ZHIN6O.js";import"./chunk-I4ETZSYE.js";import"./chunk-FGRRQSCA.js";
import"./chunk-V77G65XZ.js";import"./chunk-HRXDRUA4.js";import"./chunk-ZZORG7NI.js";import"./chunk-ASRMTU6Z.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as audit};
