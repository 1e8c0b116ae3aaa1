import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-P2EE6JQH.js";import"./chunk-CRNTWDFT.js";import{c as e}from"./chunk-SO2QP4BX.js";import{p as t}from"./chunk-LNRK5F5Z.js";import"./chunk-ENQUZVBT.js";
import"./chunk-AM35OEZG.js";import"./chunk-SWXOUCXP.js";import"./chunk-3ZCBK7JV.js";import"./chunk-VUPHRMXW.js";import"./chunk-UCZ7DMI2.js";import"./chunk-VNNGRF2A.js";
import{b as r}from"./chunk-2RIP5SYC.js";import"./chunk-GFFSK7QR.js";import"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
