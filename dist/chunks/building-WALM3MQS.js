import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-M6HBFUYW.js";import"./chunk-YNQKPH76.js";import{c as e}from"./chunk-QJKMARRS.js";import{p as t}from"./chunk-7TPYU6IT.js";import"./chunk-NHVUEIQS.js";
import"./chunk-WUDZIL62.js";import"./chunk-WOPBIYEN.js";import"./chunk-L7VBRULG.js";import"./chunk-C37EFFBB.js";import"./chunk-3A3DFKXY.js";import"./chunk-VLANFZ5P.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-ZF4NEY3S.js";import"./chunk-ET2IO3GZ.js";import"./chunk-J72I55GE.js";import"./chunk-3HJHBGYQ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
