import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-O6TKBTLU.js";import"./chunk-HW2QNE54.js";import"./chunk-Z3GEGX4Z.js";import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
