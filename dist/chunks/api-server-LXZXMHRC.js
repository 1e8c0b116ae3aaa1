import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-66TT6ORM.js";import"./chunk-K7CAVL3J.js";import"./chunk-WTG22QVE.js";import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
