import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p,b as l,c as t}from"./chunks/chunk-BZHZJM6G.js";import"./chunks/chunk-UOJQOE3I.js";import"./chunks/chunk-E2KIZXJY.js";import"./chunks/chunk-6QD5DLZQ.js";import"./chunks/chunk-WISG5ZRF.js";import"./chunks/chunk-IRTK22DP.js";
import"./chunks/chunk-WE2Y5KOC.js";import"./chunks/chunk-AOPR56IU.js";import"./chunks/chunk-W2IZEZOR.js";import"./chunks/chunk-NRDGXCIC.js";import"./chunks/chunk-MZ36ES32.js";import"./chunks/chunk-RP4SI4PQ.js";
import"./chunks/chunk-BK63UD7O.js";import"./chunks/chunk-KHO77KVF.js";import"./chunks/chunk-BENPMTYM.js";import"./chunks/chunk-Y7XX6UNY.js";import"./chunks/chunk-TQFQNQXL.js";import"./chunks/chunk-JPDXL2V5.js";
import"./chunks/chunk-O6CBW6MJ.js";import"./chunks/chunk-FYW5RSCT.js";import"./chunks/chunk-ZZORG7NI.js";import"./chunks/chunk-PGHT7LYN.js";import{f as a}from"./chunks/chunk-DLTZOSQG.js";import"./chunks/chunk-RYG5HAEQ.js";
import"./chunks/chunk-JPPC3ULB.js";var c=(i={})=>a({signal:i.signal},()=>p(i)),o=(i={})=>a({signal:i.signal},()=>l(i)),s=(i={})=>a({signal:i.signal},()=>t(i));export{o as audit,c as check,s as replay};
