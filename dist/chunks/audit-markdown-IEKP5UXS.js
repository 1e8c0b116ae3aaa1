import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-44APKVHV.js";import"./chunk-PVK2I4VU.js";import"./chunk-DT62VVY2.js";import"./chunk-RY7X6RU2.js";import"./chunk-TTBYDV73.js";import"./chunk-EQZWQS5Y.js";
import"./chunk-I62EWZGU.js";import"./chunk-JZ7KEAPD.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
