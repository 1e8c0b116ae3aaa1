import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-GZPA5DXI.js";import"./chunk-UC6LJKDP.js";import"./chunk-SLBCETM6.js";import"./chunk-YAZHYBBX.js";import"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
