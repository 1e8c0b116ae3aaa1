import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-KQSTL3BO.js";import"./chunk-3HB4QNWP.js";import"./chunk-BNYQHY6R.js";import"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
