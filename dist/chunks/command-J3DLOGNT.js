import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-6AHM535A.js";import"./chunk-Q7OEEMX4.js";import{n as i}from"./chunk-C5KE7GMA.js";import{a as e}from"./chunk-J4XSD5PN.js";import"./chunk-GHTMYPAS.js";
import"./chunk-4TN6IJ6F.js";import"./chunk-2EWCE3HN.js";import"./chunk-7MET52FN.js";import"./chunk-BO4J27AP.js";import"./chunk-53WWGQ64.js";import"./chunk-K3TSSOS3.js";
import"./chunk-DL75QX2C.js";import"./chunk-MFZBDR4Y.js";import"./chunk-JU4ALFA6.js";import"./chunk-GCLMVQWL.js";import"./chunk-ZZORG7NI.js";import"./chunk-IQILTBFD.js";
import"./chunk-OB3S27SM.js";import{Ce as o,Ub as m}from"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
