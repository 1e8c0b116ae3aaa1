import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p,b as l,c as t}from"./chunks/chunk-KCZDB7T4.js";import"./chunks/chunk-4PCCIXLX.js";import"./chunks/chunk-VUDCK2F7.js";import"./chunks/chunk-WRJRWIWL.js";import"./chunks/chunk-2GTG2Q7C.js";import"./chunks/chunk-7547JM5A.js";
import"./chunks/chunk-RA7G36UE.js";import"./chunks/chunk-5XKLA2QT.js";import"./chunks/chunk-TW7OEBZW.js";import"./chunks/chunk-5PN5FE7H.js";import"./chunks/chunk-PH4HLWF7.js";import"./chunks/chunk-SPHGOBRF.js";
import"./chunks/chunk-UZVTQO43.js";import"./chunks/chunk-KMND4VYF.js";import"./chunks/chunk-CCEBV67D.js";import"./chunks/chunk-M7ZHIN6O.js";import"./chunks/chunk-I4ETZSYE.js";import"./chunks/chunk-FGRRQSCA.js";
import"./chunks/chunk-V77G65XZ.js";import"./chunks/chunk-HRXDRUA4.js";import"./chunks/chunk-ZZORG7NI.js";import"./chunks/chunk-PGHT7LYN.js";import{f as a}from"./chunks/chunk-ASRMTU6Z.js";import"./chunks/chunk-RYG5HAEQ.js";
import"./chunks/chunk-JPPC3ULB.js";var c=(i={})=>a({signal:i.signal},()=>p(i)),o=(i={})=>a({signal:i.signal},()=>l(i)),s=(i={})=>a({signal:i.signal},()=>t(i));export{o as audit,c as check,s as replay};
