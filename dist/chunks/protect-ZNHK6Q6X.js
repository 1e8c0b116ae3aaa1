import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{protect}from"./chunk-A5HZK67I.js";import"./chunk-2HV7OZNJ.js";import"./chunk-OGJOAMSM.js";import"./chunk-UWM6BOHM.js";import"./chunk-6RTYDZI7.js";import"./chunk-KNW4H6BH.js";
import"./chunk-RJR2JHAS.js";import"./chunk-MCTVFIBR.js";import"./chunk-Y5H7RZEV.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{protect};
