import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-SYWVZ7BI.js";import"./chunk-B7FCGA4R.js";import{c as e}from"./chunk-JZUSXSIO.js";import"./chunk-PL4OEORV.js";import{p as t}from"./chunk-4CPLX2TI.js";
import"./chunk-SBREVOH6.js";import"./chunk-KT2R63L7.js";import"./chunk-NN22IKMU.js";import"./chunk-QXUJRDC3.js";import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";
import"./chunk-T6BSKFU7.js";import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import{b as r}from"./chunk-IDKFZKZ4.js";
import"./chunk-WJAVZJMX.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
