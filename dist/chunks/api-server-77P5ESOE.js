import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-NY4O7XH5.js";import"./chunk-74JHRWBL.js";import"./chunk-I7UC22BF.js";import"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
