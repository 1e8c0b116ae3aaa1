import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-IRTK22DP.js";import"./chunk-AOPR56IU.js";import"./chunk-W2IZEZOR.js";import"./chunk-NRDGXCIC.js";import"./chunk-BK63UD7O.js";import"./chunk-KHO77KVF.js";
import"./chunk-TQFQNQXL.js";import"./chunk-JPDXL2V5.js";import"./chunk-O6CBW6MJ.js";import"./chunk-FYW5RSCT.js";import"./chunk-ZZORG7NI.js";import"./chunk-DLTZOSQG.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as fleetAt};
