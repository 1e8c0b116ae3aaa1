import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-CN42LDJW.js";import"./chunk-CLDH7H6A.js";import"./chunk-DGQBHNRT.js";import"./chunk-AZXETOD3.js";import"./chunk-I2BJAWKZ.js";import"./chunk-XIO2YKWM.js";
import"./chunk-46SZD25J.js";import"./chunk-4SV5QHND.js";import"./chunk-JJ3HPQ5G.js";import"./chunk-DXV5XDC5.js";import"./chunk-SXBCL666.js";import"./chunk-XRZCUYJ6.js";
import"./chunk-UMOW7GUC.js";import"./chunk-MX5RMQLX.js";import"./chunk-EV6J7DHU.js";import"./chunk-IIPLRSNG.js";import"./chunk-PY3BG65C.js";import"./chunk-DOKOZW66.js";
import"./chunk-S3ZA3TYL.js";import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
