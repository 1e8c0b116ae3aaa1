import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-3BEEISBS.js";import"./chunk-AW7CZJW7.js";import{c as e}from"./chunk-42UEIAGR.js";import{p as t}from"./chunk-XJELAEME.js";import"./chunk-CVICSCVN.js";
import"./chunk-GIGF5IZK.js";import"./chunk-NHPJXJA2.js";import"./chunk-XZBPVZXJ.js";import"./chunk-4P2IQIM4.js";import"./chunk-F4K34JH5.js";import"./chunk-MLHJJZ5J.js";
import"./chunk-QZVT47UE.js";import"./chunk-GX4O2YQV.js";import"./chunk-3PMIXOLO.js";import"./chunk-X7F2RY64.js";import{b as r}from"./chunk-NPK4QPKM.js";import"./chunk-EEFQPA7B.js";
import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
