import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-OBRAF7TX.js";import"./chunk-ZQIOOPVS.js";import"./chunk-KZKHRRLT.js";import"./chunk-S26LVVZL.js";import"./chunk-TTBYDV73.js";import"./chunk-E4TQFGWD.js";
import"./chunk-PC22VPSC.js";import"./chunk-OGHW37C5.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
