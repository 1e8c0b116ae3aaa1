import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-JW7NSU5Q.js";import"./chunk-HHS2SIF2.js";import"./chunk-4BPDE3E3.js";import"./chunk-757TWW7L.js";import"./chunk-YGLH7GJ6.js";import"./chunk-GFC4U52T.js";
import"./chunk-B7BEXAHV.js";import"./chunk-RHIKZE4F.js";import"./chunk-RZNZZC6Z.js";import"./chunk-47XVXTTF.js";import"./chunk-KZALLTG2.js";import"./chunk-SO5N7FG7.js";
import"./chunk-ZMJC4ECP.js";import"./chunk-NLBWRCHK.js";import"./chunk-CBGA5RMT.js";import"./chunk-JGYOB45J.js";import"./chunk-U3RBBQP3.js";import"./chunk-EL2U6FBE.js";
import"./chunk-Z3GEGX4Z.js";import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
