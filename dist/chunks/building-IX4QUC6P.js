import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-OJXFGXXD.js";import"./chunk-64OQAEQZ.js";import{c as e}from"./chunk-ZCK6E2WR.js";import{p as t}from"./chunk-BIFPMJKL.js";import"./chunk-UYADDOKP.js";
import"./chunk-POWTEXNA.js";import"./chunk-VWCBL3QP.js";import"./chunk-GZATDOLX.js";import"./chunk-7NAWGCTF.js";import"./chunk-XSDRJ35A.js";import"./chunk-RQCXOI5Y.js";
import"./chunk-R66SZATJ.js";import"./chunk-TEGEPADQ.js";import"./chunk-7Y2ADNOS.js";import"./chunk-K3I2VCCU.js";import{b as r}from"./chunk-IV7L3KGD.js";import"./chunk-B2HT2NWI.js";
import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
