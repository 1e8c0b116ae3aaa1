import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-KHKEC6E2.js";import"./chunk-OVKGR63T.js";import"./chunk-AFZ37YBK.js";import"./chunk-7NNW7YSP.js";import"./chunk-LYPKIRKS.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-ZO7PCUGM.js";import"./chunk-46S6E266.js";import"./chunk-NFEDNEQV.js";import"./chunk-AYTVZD6J.js";import"./chunk-I32VVB2B.js";import"./chunk-EWW56U4L.js";
import"./chunk-FWNYF2IG.js";import"./chunk-RZDLM5HF.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
