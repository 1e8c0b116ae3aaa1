import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-WQNI74PN.js";import"./chunk-PENJP2SF.js";import{n as a}from"./chunk-7RJMQP3C.js";import{a as i}from"./chunk-AZXETOD3.js";import"./chunk-3XXS5UEL.js";
import"./chunk-I2BJAWKZ.js";import"./chunk-XIO2YKWM.js";import"./chunk-46SZD25J.js";import"./chunk-4SV5QHND.js";import"./chunk-JJ3HPQ5G.js";import"./chunk-FAKLEWD2.js";
import"./chunk-DXV5XDC5.js";import"./chunk-SXBCL666.js";import"./chunk-XRZCUYJ6.js";import"./chunk-UMOW7GUC.js";import"./chunk-MX5RMQLX.js";import"./chunk-EV6J7DHU.js";
import"./chunk-IIPLRSNG.js";import"./chunk-PY3BG65C.js";import"./chunk-DOKOZW66.js";import"./chunk-S3ZA3TYL.js";import{gf as e,kc as o}from"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
