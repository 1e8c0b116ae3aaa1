import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-4L6BXGOA.js";import"./chunk-ZF4NEY3S.js";import"./chunk-ET2IO3GZ.js";import"./chunk-J72I55GE.js";import"./chunk-3HJHBGYQ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
