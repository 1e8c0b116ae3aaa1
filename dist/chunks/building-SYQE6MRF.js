import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-RVMZHUOU.js";import"./chunk-Z7OQD4QV.js";import{c as e}from"./chunk-A6XGMOPM.js";import{p as t}from"./chunk-AS6JHMWU.js";import"./chunk-YS5UFIZN.js";
import"./chunk-FHUNNICI.js";import"./chunk-KJMJBDV6.js";import"./chunk-YPCKONSA.js";import"./chunk-ZRRH5GBS.js";import"./chunk-FACE4NKM.js";import"./chunk-4U7BQOVG.js";
import{b as r}from"./chunk-DKANCNAG.js";import"./chunk-NY4TWTCC.js";import"./chunk-NVKETQD3.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
