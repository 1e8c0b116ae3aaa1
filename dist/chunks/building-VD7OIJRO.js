import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-A7O7S27I.js";import"./chunk-TYAQFUTL.js";import{b as r}from"./chunk-HU3EN2H2.js";import{c as e}from"./chunk-5F7CDHPF.js";import{p as t}from"./chunk-ADTDDHXZ.js";
import"./chunk-375FQSDR.js";import"./chunk-AVGTBHI4.js";import"./chunk-ZJRX5YTY.js";import"./chunk-NSUMYYQN.js";import"./chunk-MZIPDHBI.js";import"./chunk-CC4GBNNQ.js";
import"./chunk-CDKRRYNJ.js";import"./chunk-K6JLUX2P.js";import"./chunk-2J45GEH5.js";import"./chunk-A7NQRIZV.js";import"./chunk-2IHJ23S2.js";import"./chunk-KCYZD3IW.js";
import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
