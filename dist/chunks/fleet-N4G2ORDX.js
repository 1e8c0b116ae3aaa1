import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-X5LNAONT.js";import"./chunk-XH3AZXQY.js";import"./chunk-O4SU5C2G.js";import"./chunk-4J5YURTD.js";import"./chunk-QWSFCCKN.js";import"./chunk-5XVMQIGQ.js";
import"./chunk-366PQ662.js";import"./chunk-UNA6RL6Z.js";import"./chunk-B3EQ3FP2.js";import"./chunk-YC7YCUX4.js";import"./chunk-DM2I3X2H.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as fleetAt};
