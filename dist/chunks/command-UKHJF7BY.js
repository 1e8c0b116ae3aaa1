import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-QF3P65GE.js";import"./chunk-N6FS6O35.js";import{n as a}from"./chunk-4GD4HKN3.js";import{a as i}from"./chunk-RTKAHCRJ.js";import"./chunk-3MI476BU.js";
import"./chunk-YWOK5WL5.js";import"./chunk-WHLPTB3E.js";import"./chunk-4W3YMCD3.js";import"./chunk-YYWPDRQK.js";import"./chunk-QUS5IZ6P.js";import"./chunk-ECJ4X364.js";
import"./chunk-6A44FYHR.js";import"./chunk-DO6RJ235.js";import"./chunk-ELGQLLHE.js";import"./chunk-7V7GTAFK.js";import"./chunk-3J24QXXR.js";import"./chunk-R27DK7O5.js";
import"./chunk-VOD2B3YY.js";import"./chunk-5CREKF24.js";import"./chunk-GWWMACPY.js";import"./chunk-FTCKYQN6.js";import{df as e,kc as o}from"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
