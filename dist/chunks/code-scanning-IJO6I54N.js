import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-I2TPDOGL.js";import"./chunk-F6WYA5CD.js";import"./chunk-VCUQQRPK.js";import"./chunk-JPL5CO6T.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
