import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-L63KHFMG.js";import"./chunk-VF7GGI4D.js";import"./chunk-Y3P5IQ6I.js";import"./chunk-IJKQ2FKO.js";import"./chunk-5NLMWO56.js";import"./chunk-ZOSIHKOJ.js";
import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
