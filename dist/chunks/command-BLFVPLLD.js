import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-STTSG6B3.js";import"./chunk-TECFUEHS.js";import{n as a}from"./chunk-UL4VK7EL.js";import{a as i}from"./chunk-757TWW7L.js";import"./chunk-R2CSWNP6.js";
import"./chunk-YGLH7GJ6.js";import"./chunk-GFC4U52T.js";import"./chunk-B7BEXAHV.js";import"./chunk-RHIKZE4F.js";import"./chunk-RZNZZC6Z.js";import"./chunk-EZVORMLG.js";
import"./chunk-47XVXTTF.js";import"./chunk-KZALLTG2.js";import"./chunk-SO5N7FG7.js";import"./chunk-ZMJC4ECP.js";import"./chunk-NLBWRCHK.js";import"./chunk-CBGA5RMT.js";
import"./chunk-JGYOB45J.js";import"./chunk-U3RBBQP3.js";import"./chunk-EL2U6FBE.js";import"./chunk-Z3GEGX4Z.js";import{kf as e,oc as o}from"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
