import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-PLDLVQFR.js";import"./chunk-2Z57FCZL.js";import{c as e}from"./chunk-L5DPDYIO.js";import{p as t}from"./chunk-SI4P4TJB.js";import"./chunk-GGW5D5MC.js";
import"./chunk-GMN7OHTJ.js";import"./chunk-GNTXLTSP.js";import"./chunk-IWCZBTQ6.js";import"./chunk-3SZR2FQS.js";import"./chunk-Y6QGXX6M.js";import"./chunk-5VOP23QH.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-UC6LJKDP.js";import"./chunk-SLBCETM6.js";import"./chunk-YAZHYBBX.js";import"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
