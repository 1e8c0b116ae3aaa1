import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-KL65NRR7.js";import"./chunk-XIU4UH2Y.js";import"./chunk-7TQVU6ZF.js";import"./chunk-SEPOQV7D.js";import"./chunk-DMA52BUY.js";import"./chunk-HR3FJHWG.js";
import"./chunk-UUEVBP4V.js";import"./chunk-4LJ3LCYG.js";import"./chunk-UFJ6CRO2.js";import"./chunk-YS6BC7GG.js";import"./chunk-26U4WTVL.js";import"./chunk-7LCFMVB3.js";
import"./chunk-RSJEVR4Y.js";import"./chunk-FYKQNBDI.js";import"./chunk-4MK3DEYD.js";import"./chunk-3BUDCSIS.js";import"./chunk-5NLMWO56.js";import"./chunk-ZOSIHKOJ.js";
import"./chunk-5NEAMYGR.js";import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
