import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-DW5I5PXQ.js";import"./chunk-2OSMJCVW.js";import"./chunk-WIBQHCVD.js";import"./chunk-LNIGJFL4.js";import"./chunk-MZFQNWWX.js";import"./chunk-FCZEFLFU.js";
import"./chunk-5YAWBSI4.js";import"./chunk-FMSNY6WT.js";import"./chunk-C2OHXU7Q.js";import"./chunk-67FUMCE7.js";import"./chunk-E52LL7BX.js";import"./chunk-XSROOEP7.js";
import"./chunk-OH3TM2OE.js";import"./chunk-ME4RFPPZ.js";import"./chunk-5W3EKSCO.js";import"./chunk-QIGKD45J.js";import"./chunk-LYQJU2ZV.js";import"./chunk-QPDXK7BW.js";
import"./chunk-4KJ67SNN.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
