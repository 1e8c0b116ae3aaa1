import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-US2KOQ3O.js";import"./chunk-EU7BHX5M.js";import{c as e}from"./chunk-RJM6MZSD.js";import{p as t}from"./chunk-VTXJGNDM.js";import"./chunk-D6XHFVFH.js";
import"./chunk-MTGG4MMV.js";import"./chunk-7APLAB5X.js";import"./chunk-O7GYNBLI.js";import"./chunk-NVBWYFCO.js";import"./chunk-WEIXP7YH.js";import"./chunk-G33CVFQH.js";
import"./chunk-RDHR2HWR.js";import"./chunk-W5LF3HT5.js";import"./chunk-5YSYOGNX.js";import"./chunk-XY3NSNP3.js";import{b as r}from"./chunk-BAW6FJ62.js";import"./chunk-NV363U5M.js";
import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
