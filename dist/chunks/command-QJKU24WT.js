import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-ZAM2R2E2.js";import"./chunk-K773EDKJ.js";import"./chunk-V4DQK644.js";import"./chunk-7DCXVDFM.js";import"./chunk-3J4GBTTE.js";import"./chunk-ALOEAATY.js";
import"./chunk-3XTY6WDZ.js";import"./chunk-K6FAAOVY.js";import"./chunk-QIRIQQY5.js";import"./chunk-JMAIDS37.js";import"./chunk-RJIYYLBT.js";import"./chunk-B222SOKT.js";
import"./chunk-77YTTJZQ.js";import"./chunk-JLXXE7MO.js";import"./chunk-6LN37JIW.js";import"./chunk-O55KVOG2.js";import"./chunk-YGD52I2A.js";import"./chunk-NBD77WHI.js";
import"./chunk-5ZQVUQEF.js";import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
