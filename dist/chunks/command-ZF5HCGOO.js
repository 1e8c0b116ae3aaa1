import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-UXE46BPN.js";import"./chunk-YJSBMQL5.js";import{n as a}from"./chunk-HHFFOJ57.js";import{a as i}from"./chunk-LCXP5LQQ.js";import"./chunk-VQBL57FJ.js";
import"./chunk-I7N4X3Y7.js";import"./chunk-XQANPXGO.js";import"./chunk-NLA5SKA5.js";import"./chunk-QYHUVGHO.js";import"./chunk-WDF2THBU.js";import"./chunk-EEHOP4LO.js";
import"./chunk-3GAHKI4J.js";import"./chunk-5JQZEXUM.js";import"./chunk-42CJSE2Y.js";import"./chunk-TP4HHIHH.js";import"./chunk-YL656QBQ.js";import"./chunk-OIXGXEQG.js";
import"./chunk-ZXKWVNYK.js";import"./chunk-K4QRNFUO.js";import"./chunk-W4ZHL5QG.js";import"./chunk-GP56G33E.js";import{gf as e,kc as o}from"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
