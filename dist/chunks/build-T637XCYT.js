import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-NHGX34HS.js";import"./chunk-JPPC3ULB.js";export default a();
