import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{callAudit,callCheck,callReplay}from"./chunks/chunk-BDMHTG2F.js";import"./chunks/chunk-MK7AGEFY.js";import"./chunks/chunk-72QLSHZC.js";import"./chunks/chunk-YCI4Q3ME.js";import"./chunks/chunk-2DRCARVE.js";
import"./chunks/chunk-ZJ2ZNS76.js";import"./chunks/chunk-TQAJ47UG.js";import"./chunks/chunk-4EPXNRJE.js";import"./chunks/chunk-SOXI363C.js";import"./chunks/chunk-LFN3WWBR.js";import"./chunks/chunk-2MT2NR4S.js";
import"./chunks/chunk-LEQVNUGM.js";import"./chunks/chunk-OYHB2E5F.js";import"./chunks/chunk-JSXNDOA2.js";import{inSession}from"./chunks/chunk-6HDRXNXE.js";import"./chunks/chunk-XFFNB4JD.js";import"./chunks/chunk-4SOIYI3Q.js";
import"./chunks/chunk-QBKT4Q3A.js";import"./chunks/chunk-P6R4UBRH.js";var check=(options={})=>inSession({signal:options.signal},()=>callCheck(options)),audit=(options={})=>inSession({signal:options.signal},()=>callAudit(options)),replay=(options={})=>inSession({signal:options.
signal},()=>callReplay(options));export{audit,check,replay};
