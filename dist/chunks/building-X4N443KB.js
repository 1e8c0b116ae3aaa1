import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-LKPDOPV2.js";import"./chunk-K6ZVB6WV.js";import{c as e}from"./chunk-YLSLT3KI.js";import{p as t}from"./chunk-7DLZSTF2.js";import"./chunk-3F5FOGVY.js";
import"./chunk-DGVJ6EQQ.js";import"./chunk-HTKIAQIG.js";import"./chunk-VOV7AKBQ.js";import"./chunk-YOZAPBKG.js";import"./chunk-FRRW5RBP.js";import"./chunk-QBYUF4Y6.js";
import"./chunk-JEHD5K5I.js";import"./chunk-MCPAEBLA.js";import"./chunk-ROJATAUW.js";import"./chunk-FHXWQ4DE.js";import{b as r}from"./chunk-3UAROYNJ.js";import"./chunk-HHYKGH6O.js";
import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
