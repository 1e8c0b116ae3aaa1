import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-SL3TQXIF.js";import"./chunk-YJ5BJF2A.js";import{c as e}from"./chunk-RONJ5XWT.js";import{p as t}from"./chunk-ZAIHJN2U.js";import"./chunk-3QIZCP5B.js";
import"./chunk-D6VNQOGX.js";import"./chunk-5KWUKPDA.js";import"./chunk-WBIEO5KO.js";import"./chunk-27ESAXHX.js";import"./chunk-RJ3LXDEN.js";import"./chunk-7G5HAIO3.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-BJGUF3T6.js";import"./chunk-ZPD2IWRN.js";import"./chunk-A24EVRV7.js";import"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
