import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-WKSLEZNQ.js";import"./chunk-LIR4W5I2.js";import{c as e}from"./chunk-TPEJEN2J.js";import{p as t}from"./chunk-RFXPKZNS.js";import"./chunk-BJMP2DOF.js";
import"./chunk-2Y5H7LVS.js";import"./chunk-SE573YN7.js";import"./chunk-PLERPPT3.js";import"./chunk-PPRWVOMG.js";import"./chunk-4WXWU5WM.js";import"./chunk-YUXUXTJR.js";
import{b as r}from"./chunk-4SXP5VLH.js";import"./chunk-HXCIC56F.js";import"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
