import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-ZK2C2PXR.js";import"./chunk-2IBW3FF4.js";import{n as a}from"./chunk-RTI47OR5.js";import{a as i}from"./chunk-7KFNDQWT.js";import"./chunk-DOI73LBU.js";
import"./chunk-WKYPAEPJ.js";import"./chunk-36Y6R4DK.js";import"./chunk-MPBC4BHO.js";import"./chunk-YAJ4CVRL.js";import"./chunk-24TBNLA5.js";import"./chunk-NPRVUCCK.js";
import"./chunk-OAT5LN44.js";import"./chunk-ZSHP5QTP.js";import"./chunk-UK5W2THI.js";import"./chunk-NIXDSOKV.js";import"./chunk-LPWCRFZU.js";import"./chunk-5BS4ZYK5.js";
import"./chunk-ZKOLM7Z4.js";import"./chunk-H22GG4OO.js";import"./chunk-LMAZ753V.js";import"./chunk-I7UC22BF.js";import{cf as e,kc as o}from"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
