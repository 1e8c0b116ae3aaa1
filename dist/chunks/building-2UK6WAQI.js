import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-UN7AWZPI.js";import"./chunk-VLR6TJQX.js";import{c as e}from"./chunk-7UZVNPZO.js";import{p as t}from"./chunk-ZFTYU2IA.js";import"./chunk-ZSRKBTN3.js";
import"./chunk-BG5SI5NG.js";import"./chunk-6DATF67M.js";import"./chunk-ZESRNYJM.js";import"./chunk-ZS6LSF3J.js";import"./chunk-WBUN26ED.js";import"./chunk-IVUG4SUM.js";
import"./chunk-H3QXLCPW.js";import"./chunk-7DZ4YPUL.js";import"./chunk-2SDAXN45.js";import"./chunk-B6BCBSF4.js";import{b as r}from"./chunk-W4YBK64C.js";import"./chunk-BX3CDWSX.js";
import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
