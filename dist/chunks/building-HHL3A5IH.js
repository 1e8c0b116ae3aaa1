import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-F6V6L3U3.js";import"./chunk-TXHDI67Q.js";import{c as e}from"./chunk-3NBJ3QQE.js";import{p as t}from"./chunk-QJH5UXF5.js";import"./chunk-CDVH6OKX.js";
import"./chunk-L3UTGKJC.js";import"./chunk-WEE2W3JI.js";import"./chunk-BH6GXAKF.js";import"./chunk-735PCSZF.js";import"./chunk-7YNC3IH7.js";import"./chunk-EYLS7R7E.js";
import{b as r}from"./chunk-MAETG6ZY.js";import"./chunk-F7EHBOFE.js";import"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
