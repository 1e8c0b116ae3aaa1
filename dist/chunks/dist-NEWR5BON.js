import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-YDKRUTXV.js";import"./chunk-4IMRA2DL.js";import"./chunk-NHGX34HS.js";import"./chunk-JPPC3ULB.js";export default a();
