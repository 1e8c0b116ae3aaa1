import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-JYTLB2N6.js";import"./chunk-W72ZZB3N.js";import{c as e}from"./chunk-6XKB2VPV.js";import{p as t}from"./chunk-GNIHT23I.js";import"./chunk-SZ5W64FH.js";
import"./chunk-KWINIMKB.js";import"./chunk-SGSUV7ZQ.js";import"./chunk-E2HST7FZ.js";import"./chunk-VQ452463.js";import"./chunk-D2T3EVLQ.js";import"./chunk-WYYGXB7N.js";
import"./chunk-FY6UZRHL.js";import"./chunk-UGPDL3E4.js";import"./chunk-K7WAJQEU.js";import"./chunk-PRKUCMPY.js";import{b as r}from"./chunk-O7UIS5JG.js";import"./chunk-OUS2YE4V.js";
import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
