import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-FCZEFLFU.js";import"./chunk-5YAWBSI4.js";import"./chunk-FMSNY6WT.js";import"./chunk-C2OHXU7Q.js";import"./chunk-XSROOEP7.js";
import"./chunk-ME4RFPPZ.js";import"./chunk-5W3EKSCO.js";import"./chunk-QIGKD45J.js";import"./chunk-4KJ67SNN.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
