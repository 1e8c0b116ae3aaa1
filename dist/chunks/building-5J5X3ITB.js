import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-WWQX6J5Q.js";import"./chunk-JZLL4IAH.js";import{c as e}from"./chunk-2CO7SSHU.js";import{p as t}from"./chunk-AE3CYKWP.js";import"./chunk-QWWNRIRW.js";
import"./chunk-EGEXFMQL.js";import"./chunk-KYPBLDSF.js";import"./chunk-GNU4DSCU.js";import"./chunk-ZWG6BH2E.js";import"./chunk-2KYMSMFJ.js";import"./chunk-HHIVMESO.js";
import{b as r}from"./chunk-F6SIN6JL.js";import"./chunk-LWOXSKEF.js";import"./chunk-XZYV2YDB.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
