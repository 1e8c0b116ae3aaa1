import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-2BJM44OW.js";import"./chunk-XESQS7IA.js";import{c as e}from"./chunk-EKXCDQDN.js";import{p as t}from"./chunk-ZT3ACPR7.js";import"./chunk-CSBCGXO2.js";
import"./chunk-D46CRO6D.js";import"./chunk-TLQFOGKR.js";import"./chunk-JYA3DRYS.js";import"./chunk-GP5ZSHQV.js";import"./chunk-KK7VCXWC.js";import"./chunk-X4BT22ZH.js";
import{b as r}from"./chunk-6ZIDKHSA.js";import"./chunk-XYRXCQUX.js";import"./chunk-PUQMRKKZ.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
