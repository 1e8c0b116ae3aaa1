import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-ZSF7DXZA.js";import"./chunk-ESRTQOHN.js";import"./chunk-W4ZHL5QG.js";import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
