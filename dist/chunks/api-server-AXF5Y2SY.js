import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-FUGZBUR3.js";import"./chunk-YDKRUTXV.js";import"./chunk-HU3EN2H2.js";import"./chunk-KCYZD3IW.js";import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";
import"./chunk-NHGX34HS.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
