import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-WLNLYAKA.js";import"./chunk-Q3PGLLR5.js";import"./chunk-QBNAJS54.js";import"./chunk-RETIGSMY.js";import"./chunk-2XH2QNU6.js";import"./chunk-CFNHBMK7.js";
import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
