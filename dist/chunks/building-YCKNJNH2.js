import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-XQXOV4C3.js";import"./chunk-HIW2MUF4.js";import{c as e}from"./chunk-YUIPBASF.js";import{p as t}from"./chunk-DMA52BUY.js";import"./chunk-UUEVBP4V.js";
import"./chunk-4LJ3LCYG.js";import"./chunk-UFJ6CRO2.js";import"./chunk-6ICW2YQM.js";import"./chunk-YS6BC7GG.js";import"./chunk-26U4WTVL.js";import"./chunk-7LCFMVB3.js";
import"./chunk-RSJEVR4Y.js";import"./chunk-FYKQNBDI.js";import"./chunk-4MK3DEYD.js";import"./chunk-3BUDCSIS.js";import{b as r}from"./chunk-OYCQREDH.js";import"./chunk-5NEAMYGR.js";
import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
