import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-Y57Y5Y6W.js";import"./chunk-P5NQRRMW.js";import{n as a}from"./chunk-VAYTPULS.js";import{a as i}from"./chunk-YC4LN77O.js";import"./chunk-YPBNSOCX.js";
import"./chunk-NBI6WF5G.js";import"./chunk-LGCGPO6G.js";import"./chunk-7BFJPI3S.js";import"./chunk-T27DBA5I.js";import"./chunk-ZUIBN4LZ.js";import"./chunk-SESH66FR.js";
import"./chunk-WHBIJ5JC.js";import"./chunk-6JQBQMRO.js";import"./chunk-KP6FSAKM.js";import"./chunk-MO6YH4SG.js";import"./chunk-VCUQQRPK.js";import"./chunk-OVCIYGEL.js";
import{af as e,ic as o}from"./chunk-JPL5CO6T.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
