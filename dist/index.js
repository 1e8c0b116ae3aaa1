import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{callAudit,callCheck,callReplay}from"./chunks/chunk-CWZ6QWH2.js";import"./chunks/chunk-A5HZK67I.js";import"./chunks/chunk-XXZWBZOE.js";import"./chunks/chunk-OBUUGG2V.js";import"./chunks/chunk-2HV7OZNJ.js";
import"./chunks/chunk-OGJOAMSM.js";import"./chunks/chunk-UWM6BOHM.js";import"./chunks/chunk-TQAJ47UG.js";import"./chunks/chunk-FBYFHVXC.js";import"./chunks/chunk-SOXI363C.js";import"./chunks/chunk-YRVP6IMS.js";
import"./chunks/chunk-JOIFE7NC.js";import"./chunks/chunk-GWTZD3DU.js";import"./chunks/chunk-6RTYDZI7.js";import"./chunks/chunk-KNW4H6BH.js";import"./chunks/chunk-RJR2JHAS.js";import"./chunks/chunk-MCTVFIBR.js";
import{inSession}from"./chunks/chunk-Y5H7RZEV.js";import"./chunks/chunk-4SOIYI3Q.js";import"./chunks/chunk-QBKT4Q3A.js";import"./chunks/chunk-P6R4UBRH.js";var check=(options={})=>inSession({signal:options.signal},()=>callCheck(options)),audit=(options={})=>inSession({signal:options.signal},()=>callAudit(options)),replay=(options={})=>inSession({signal:options.
signal},()=>callReplay(options));export{audit,check,replay};
