import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-MC627DJP.js";import"./chunk-DZBLKBB5.js";import{c as e}from"./chunk-DOI73LBU.js";import{p as t}from"./chunk-WKYPAEPJ.js";import"./chunk-MPBC4BHO.js";
import"./chunk-YAJ4CVRL.js";import"./chunk-24TBNLA5.js";import"./chunk-NPRVUCCK.js";import"./chunk-OAT5LN44.js";import"./chunk-ZSHP5QTP.js";import"./chunk-UK5W2THI.js";
import"./chunk-NIXDSOKV.js";import"./chunk-LPWCRFZU.js";import"./chunk-5BS4ZYK5.js";import"./chunk-ZKOLM7Z4.js";import{b as r}from"./chunk-74JHRWBL.js";import"./chunk-I7UC22BF.js";
import"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
