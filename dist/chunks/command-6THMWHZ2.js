import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-YK5R6KSF.js";import"./chunk-TFIYKXCO.js";import{n as i}from"./chunk-OVSAYUQO.js";import{a as e}from"./chunk-EPN4ELBZ.js";import"./chunk-3IBGH2IC.js";
import"./chunk-HXMDYPUW.js";import"./chunk-DLMGYW2D.js";import"./chunk-YX6BT2SO.js";import"./chunk-EIRDFV63.js";import"./chunk-TWLFT2HQ.js";import"./chunk-XKYYCJK2.js";
import"./chunk-K5RA3FY3.js";import"./chunk-ZJ7SDYEI.js";import"./chunk-KGVKEGYB.js";import"./chunk-7FDWS43F.js";import"./chunk-ZZORG7NI.js";import"./chunk-BWKXKX3J.js";
import"./chunk-FXVRGK5H.js";import{Be as o,Tb as m}from"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
