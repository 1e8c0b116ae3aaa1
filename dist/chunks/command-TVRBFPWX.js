import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-ZKH74EKU.js";import"./chunk-ZVSZ7F6Z.js";import{n as a}from"./chunk-WWKZIPCC.js";import{a as i}from"./chunk-CA4JYGGM.js";import"./chunk-RJM6MZSD.js";
import"./chunk-VTXJGNDM.js";import"./chunk-NFCLAEHK.js";import"./chunk-D6XHFVFH.js";import"./chunk-MTGG4MMV.js";import"./chunk-7APLAB5X.js";import"./chunk-O7GYNBLI.js";
import"./chunk-NVBWYFCO.js";import"./chunk-WEIXP7YH.js";import"./chunk-G33CVFQH.js";import"./chunk-RDHR2HWR.js";import"./chunk-W5LF3HT5.js";import"./chunk-5YSYOGNX.js";
import"./chunk-XY3NSNP3.js";import"./chunk-3P67RUHV.js";import"./chunk-AX3UGDYG.js";import"./chunk-NV363U5M.js";import{kf as e,oc as o}from"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
