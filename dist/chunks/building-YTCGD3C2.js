import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-YBZAQJIA.js";import"./chunk-COSNZQMP.js";import{c as e}from"./chunk-EL5XURIT.js";import{p as t}from"./chunk-6LQTZ4DQ.js";import"./chunk-YCDWHPEZ.js";
import"./chunk-MYP2YAOE.js";import"./chunk-3XQMZSMW.js";import"./chunk-CFV44SXW.js";import"./chunk-MQT2YQGD.js";import"./chunk-7PZNJAMO.js";import"./chunk-4VBY7AEN.js";
import{b as r}from"./chunk-3HB4QNWP.js";import"./chunk-BNYQHY6R.js";import"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
