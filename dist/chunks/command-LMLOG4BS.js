import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-HRTCMNQS.js";import"./chunk-P4SMMWCM.js";import{n as a}from"./chunk-3EFGDCGM.js";import{a as i}from"./chunk-LUHFJVPB.js";import"./chunk-42UEIAGR.js";
import"./chunk-XJELAEME.js";import"./chunk-PTVXHNBI.js";import"./chunk-CVICSCVN.js";import"./chunk-GIGF5IZK.js";import"./chunk-NHPJXJA2.js";import"./chunk-XZBPVZXJ.js";
import"./chunk-4P2IQIM4.js";import"./chunk-F4K34JH5.js";import"./chunk-MLHJJZ5J.js";import"./chunk-QZVT47UE.js";import"./chunk-GX4O2YQV.js";import"./chunk-3PMIXOLO.js";
import"./chunk-X7F2RY64.js";import"./chunk-7BARF43D.js";import"./chunk-5MP4GKP4.js";import"./chunk-EEFQPA7B.js";import{kf as e,oc as o}from"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
