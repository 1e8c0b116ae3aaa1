import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-SFXZRCN4.js";import"./chunk-SF3EA44D.js";import"./chunk-S3YILRXN.js";import"./chunk-AAV7VD6C.js";import"./chunk-BHXF7RUN.js";import"./chunk-JXIIROOA.js";
import"./chunk-JO4BGJCU.js";import"./chunk-RQN5RZLJ.js";import"./chunk-L6FLZJF4.js";import"./chunk-63BET6XQ.js";import"./chunk-L7S4THGW.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as fleetAt};
