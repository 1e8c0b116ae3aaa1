import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-YULAKLBW.js";import"./chunk-STOGRIUK.js";import{n as a}from"./chunk-RCH5JXDF.js";import{a as i}from"./chunk-I42PSFIF.js";import"./chunk-A6XGMOPM.js";
import"./chunk-AS6JHMWU.js";import"./chunk-YS5UFIZN.js";import"./chunk-N6KN67XF.js";import"./chunk-FHUNNICI.js";import"./chunk-KJMJBDV6.js";import"./chunk-YPCKONSA.js";
import"./chunk-ZRRH5GBS.js";import"./chunk-FACE4NKM.js";import"./chunk-4U7BQOVG.js";import"./chunk-CTGKPHZN.js";import"./chunk-NY4TWTCC.js";import{Ze as e,fc as o}from"./chunk-NVKETQD3.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
