import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-GEUPWBUC.js";import"./chunk-6VEPBZWJ.js";import"./chunk-NBVLVHGR.js";import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
