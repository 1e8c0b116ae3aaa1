import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-STZCELBJ.js";import"./chunk-OOSGXSCJ.js";import{c as e}from"./chunk-Q6VIS7V3.js";import{p as t}from"./chunk-XCQZ5ZQ2.js";import"./chunk-XN4UKP6I.js";
import"./chunk-XGCGYVLE.js";import"./chunk-S23FKJFV.js";import"./chunk-IUSOP3ZB.js";import"./chunk-R5RDVA2M.js";import"./chunk-QK3X6OVO.js";import"./chunk-SXNHBPHD.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-APZDGCAQ.js";import"./chunk-YOXXASZ3.js";import"./chunk-LGIXNNPS.js";import"./chunk-AR7TA5FP.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
