import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-UM45AV5M.js";import"./chunk-5CSJRFN6.js";import"./chunk-CD666KJR.js";import"./chunk-ASRMTU6Z.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditText};
