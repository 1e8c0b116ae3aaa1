import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-XMM74RTJ.js";import"./chunk-EVXIZEYA.js";import"./chunk-PZ3UATYN.js";import"./chunk-DM2I3X2H.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditText};
