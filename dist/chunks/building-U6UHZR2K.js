import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-RFU3RJ3Q.js";import"./chunk-ZLMU7SMY.js";import{c as e}from"./chunk-WXMOVGNJ.js";import{p as t}from"./chunk-7UJZRVT2.js";import"./chunk-BFKTSK3V.js";
import"./chunk-WAUTYM4X.js";import"./chunk-E36LVI6W.js";import"./chunk-ZRPLI4T3.js";import"./chunk-4Y54Y4DT.js";import"./chunk-DH7FOZTK.js";import"./chunk-KWLOLM4F.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-OJXHQYFV.js";import"./chunk-HU35C5KR.js";import"./chunk-DMTJ4BNY.js";import"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
