import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-U3MGHDAA.js";import"./chunk-OGBFABBH.js";import"./chunk-OVCIYGEL.js";import"./chunk-JPL5CO6T.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
