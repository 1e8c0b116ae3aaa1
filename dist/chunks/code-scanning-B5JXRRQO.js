import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-KXVCUG6A.js";import"./chunk-F6WYA5CD.js";import"./chunk-EOOFRWQC.js";import"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
