import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-6MPG4QGF.js";import"./chunk-JZ63DRIY.js";import{n as i}from"./chunk-MOKDGNZF.js";import{a as e}from"./chunk-CFKIOSMW.js";import"./chunk-VSTAPOXY.js";
import"./chunk-5DNQH3BE.js";import"./chunk-5327754R.js";import"./chunk-CLT4WCV7.js";import"./chunk-GQVDQFJU.js";import"./chunk-FJLVUUFN.js";import"./chunk-Z5576V7J.js";
import"./chunk-2NBKXDNA.js";import"./chunk-VUKKEIGI.js";import"./chunk-H32JPCLS.js";import"./chunk-ZZORG7NI.js";import"./chunk-BWONGCKS.js";import{Ob as m,we as o}from"./chunk-UW3W5WYW.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
