import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-2GRHQA4A.js";import"./chunk-YO2QZEGO.js";import{c as e}from"./chunk-ZRB3NHMB.js";import{p as t}from"./chunk-UYR64BIN.js";import"./chunk-6W2NWXPW.js";
import"./chunk-YFL5CRVX.js";import"./chunk-PLMYXITP.js";import"./chunk-HGHZRAE6.js";import"./chunk-GVFBZLZ4.js";import"./chunk-ZDKVVQWW.js";import"./chunk-3EU7R22R.js";
import"./chunk-VMUL3KFO.js";import"./chunk-GLGL25JH.js";import"./chunk-WJBXWGX4.js";import"./chunk-KKZ4MCHE.js";import{b as r}from"./chunk-6VEPBZWJ.js";import"./chunk-NBVLVHGR.js";
import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
