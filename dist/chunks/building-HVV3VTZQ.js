import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-YHNKPXJG.js";import"./chunk-CG4RDFG7.js";import{c as e}from"./chunk-E3XWY7GB.js";import{p as t}from"./chunk-VPXXT2JE.js";import"./chunk-7SFSJGB6.js";
import"./chunk-C4QJRCYJ.js";import"./chunk-UUZRCZSE.js";import"./chunk-EYCCLZNC.js";import"./chunk-NNXI2FKW.js";import"./chunk-JZNUZC62.js";import"./chunk-KHE63MZD.js";
import{b as r}from"./chunk-Q7OH74DD.js";import"./chunk-7CYJGSPL.js";import"./chunk-YPKBRGQY.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
