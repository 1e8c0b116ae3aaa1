import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-2TL5Z2BS.js";import"./chunk-F5YMYCEF.js";import{n as a}from"./chunk-SVYZ5TXM.js";import{a as i}from"./chunk-AQMMDVYA.js";import"./chunk-5F7CDHPF.js";
import"./chunk-ADTDDHXZ.js";import"./chunk-375FQSDR.js";import"./chunk-AVGTBHI4.js";import"./chunk-ZJRX5YTY.js";import"./chunk-YH37OVZ2.js";import"./chunk-NSUMYYQN.js";
import"./chunk-MZIPDHBI.js";import"./chunk-CC4GBNNQ.js";import"./chunk-CDKRRYNJ.js";import"./chunk-K6JLUX2P.js";import"./chunk-2J45GEH5.js";import"./chunk-A7NQRIZV.js";
import"./chunk-2IHJ23S2.js";import"./chunk-KCYZD3IW.js";import"./chunk-32XRAXYZ.js";import"./chunk-RYSXCST4.js";import{ff as e,kc as o}from"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
