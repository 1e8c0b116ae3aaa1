import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-IQKDLGM7.js";import"./chunk-3NOCY2OW.js";import{c as e}from"./chunk-R2CSWNP6.js";import{p as t}from"./chunk-YGLH7GJ6.js";import"./chunk-B7BEXAHV.js";
import"./chunk-RHIKZE4F.js";import"./chunk-RZNZZC6Z.js";import"./chunk-EZVORMLG.js";import"./chunk-47XVXTTF.js";import"./chunk-KZALLTG2.js";import"./chunk-SO5N7FG7.js";
import"./chunk-ZMJC4ECP.js";import"./chunk-NLBWRCHK.js";import"./chunk-CBGA5RMT.js";import"./chunk-JGYOB45J.js";import{b as r}from"./chunk-HW2QNE54.js";import"./chunk-Z3GEGX4Z.js";
import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
