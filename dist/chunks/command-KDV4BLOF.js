import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-KSQY33N7.js";import"./chunk-VEE6FPZZ.js";import{n as a}from"./chunk-S7D25H72.js";import{a as i}from"./chunk-L5IMYWX6.js";import"./chunk-4YN7AL7Z.js";
import"./chunk-5NVUX5KH.js";import"./chunk-SHRE5LJO.js";import"./chunk-UYLJKU2W.js";import"./chunk-D2ZNNOGC.js";import"./chunk-BLEZII3Q.js";import"./chunk-F54E4G3H.js";
import"./chunk-QU5BH3BE.js";import"./chunk-KYUMWNL2.js";import"./chunk-5USLX6PO.js";import"./chunk-YRF4QDX4.js";import"./chunk-6MMOXUZA.js";import"./chunk-JP2GL3WV.js";
import"./chunk-B7LHASFM.js";import"./chunk-VJI3SRRY.js";import"./chunk-KGDZQNPE.js";import"./chunk-OFLOS4LX.js";import"./chunk-466O7UWV.js";import{if as e,mc as o}from"./chunk-GNJSUJYR.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
