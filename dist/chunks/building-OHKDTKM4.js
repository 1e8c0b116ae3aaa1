import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-BQWEHDIF.js";import"./chunk-AISNPSEV.js";import{c as e}from"./chunk-JHC3EBML.js";import{p as t}from"./chunk-MZFQNWWX.js";import"./chunk-5YAWBSI4.js";
import"./chunk-FMSNY6WT.js";import"./chunk-C2OHXU7Q.js";import"./chunk-VVZXK6V7.js";import"./chunk-67FUMCE7.js";import"./chunk-E52LL7BX.js";import"./chunk-XSROOEP7.js";
import"./chunk-OH3TM2OE.js";import"./chunk-ME4RFPPZ.js";import"./chunk-5W3EKSCO.js";import"./chunk-QIGKD45J.js";import{b as r}from"./chunk-2GGVZEEM.js";import"./chunk-4KJ67SNN.js";
import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
