import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-SIWZ5WPK.js";import"./chunk-VAAW5SN5.js";import"./chunk-RWBTQKAI.js";import"./chunk-L46RQBAZ.js";import"./chunk-YC2V6NO3.js";import"./chunk-5BWEENW6.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
