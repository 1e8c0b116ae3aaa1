import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-EX557CTE.js";import"./chunk-5PD2EA4F.js";import{c as e}from"./chunk-CY7OR7IV.js";import{p as t}from"./chunk-KD5CGBE6.js";import"./chunk-7OXYCDM2.js";
import"./chunk-4OBE7NEP.js";import"./chunk-LZLWFYDQ.js";import"./chunk-6TZPQFLJ.js";import"./chunk-DQCTBXDE.js";import"./chunk-N3OTZ2JA.js";import"./chunk-OE32HDE7.js";
import{b as r}from"./chunk-IOFHQGN3.js";import"./chunk-TNWC566J.js";import"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
