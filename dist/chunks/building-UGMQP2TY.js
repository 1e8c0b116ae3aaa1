import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-LH36CSSJ.js";import"./chunk-5X7CZLJJ.js";import{c as e}from"./chunk-3XXS5UEL.js";import{p as t}from"./chunk-I2BJAWKZ.js";import"./chunk-46SZD25J.js";
import"./chunk-4SV5QHND.js";import"./chunk-JJ3HPQ5G.js";import"./chunk-FAKLEWD2.js";import"./chunk-DXV5XDC5.js";import"./chunk-SXBCL666.js";import"./chunk-XRZCUYJ6.js";
import"./chunk-UMOW7GUC.js";import"./chunk-MX5RMQLX.js";import"./chunk-EV6J7DHU.js";import"./chunk-IIPLRSNG.js";import{b as r}from"./chunk-VZQF3AFM.js";import"./chunk-S3ZA3TYL.js";
import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
