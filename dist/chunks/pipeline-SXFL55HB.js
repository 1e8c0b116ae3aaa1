import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-56JKLGJ7.js";import"./chunk-5YVHONLJ.js";import"./chunk-N3SKUPGJ.js";import"./chunk-DL5N5IPK.js";import"./chunk-VEKURUXY.js";import"./chunk-DLZXYKTW.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
