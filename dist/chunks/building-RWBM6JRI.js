import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-47ZNILOA.js";import"./chunk-5EMYF5RY.js";import{c as e}from"./chunk-G5HBLL34.js";import{p as t}from"./chunk-YFI5MTNW.js";import"./chunk-X25W7JOR.js";
import"./chunk-GWISNTUG.js";import"./chunk-DLTYSWZK.js";import"./chunk-JRJGHKRG.js";import"./chunk-6LJGREOK.js";import"./chunk-ELDN2KYW.js";import"./chunk-N3DDARSR.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-SWYIVA5D.js";import"./chunk-4CZYWUWC.js";import"./chunk-DIVK7BAH.js";import"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
