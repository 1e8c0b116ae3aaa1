import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-H23KUGTI.js";import"./chunk-NNQTJG5E.js";import{n as i}from"./chunk-P6JFDPAK.js";import{a as e}from"./chunk-ME7UT5FU.js";import"./chunk-G5HBLL34.js";
import"./chunk-YFI5MTNW.js";import"./chunk-X25W7JOR.js";import"./chunk-GMHJDDNC.js";import"./chunk-GWISNTUG.js";import"./chunk-DLTYSWZK.js";import"./chunk-JRJGHKRG.js";
import"./chunk-6LJGREOK.js";import"./chunk-ELDN2KYW.js";import"./chunk-N3DDARSR.js";import"./chunk-W4TYB5GX.js";import"./chunk-ZZORG7NI.js";import"./chunk-4CZYWUWC.js";
import"./chunk-DIVK7BAH.js";import{Be as o,Tb as m}from"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
