import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-B2TSB63M.js";import"./chunk-ETYN76NQ.js";import{n as a}from"./chunk-DNDH5KIM.js";import{a as i}from"./chunk-LNIGJFL4.js";import"./chunk-JHC3EBML.js";
import"./chunk-MZFQNWWX.js";import"./chunk-FCZEFLFU.js";import"./chunk-5YAWBSI4.js";import"./chunk-FMSNY6WT.js";import"./chunk-C2OHXU7Q.js";import"./chunk-VVZXK6V7.js";
import"./chunk-67FUMCE7.js";import"./chunk-E52LL7BX.js";import"./chunk-XSROOEP7.js";import"./chunk-OH3TM2OE.js";import"./chunk-ME4RFPPZ.js";import"./chunk-5W3EKSCO.js";
import"./chunk-QIGKD45J.js";import"./chunk-LYQJU2ZV.js";import"./chunk-QPDXK7BW.js";import"./chunk-4KJ67SNN.js";import{kf as e,oc as o}from"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
