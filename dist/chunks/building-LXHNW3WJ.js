import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-PLE7D7WH.js";import"./chunk-XK5GSPZI.js";import{c as e}from"./chunk-ZW4EAMTU.js";import{p as t}from"./chunk-SUYWH6NA.js";import"./chunk-RC3S46CF.js";
import"./chunk-TLALN6JO.js";import"./chunk-3BDKG5R3.js";import"./chunk-N5QFJXQD.js";import"./chunk-VYBXSNT5.js";import"./chunk-N5YY4L5B.js";import"./chunk-AP35UBKR.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-YFGPEKDC.js";import"./chunk-WAGCYOAO.js";import"./chunk-TQBSBI45.js";import"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
