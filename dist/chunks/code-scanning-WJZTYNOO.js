import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-2N5I3YCE.js";import"./chunk-F6WYA5CD.js";import"./chunk-CL5QTBAC.js";import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
