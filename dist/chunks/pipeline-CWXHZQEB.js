import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-XZUXF4FM.js";import"./chunk-MOGJ4L4K.js";import"./chunk-6WPKLITL.js";import"./chunk-CB4CRHSE.js";import"./chunk-YPKBRGQY.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
