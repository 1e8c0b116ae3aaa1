import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-NNK2M7C3.js";import"./chunk-VND3HX6K.js";import{c as e}from"./chunk-Z6GTY7YD.js";import{p as t}from"./chunk-DI672BCM.js";import"./chunk-4D3VVD5B.js";
import"./chunk-P4UHOXRH.js";import"./chunk-PLHLVRZX.js";import"./chunk-426ZZHYM.js";import"./chunk-MOKUZQPV.js";import"./chunk-OKCJZ7RS.js";import"./chunk-YHH2BZVS.js";
import"./chunk-A3QECTC2.js";import"./chunk-VIPAQN5X.js";import"./chunk-G4TGCLAF.js";import"./chunk-UBG6C2LL.js";import{b as r}from"./chunk-K7CAVL3J.js";import"./chunk-WTG22QVE.js";
import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
