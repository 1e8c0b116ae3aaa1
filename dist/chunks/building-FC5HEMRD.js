import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-PM7ANIQR.js";import"./chunk-LOGXXVIU.js";import{c as e}from"./chunk-GHTMYPAS.js";import{p as t}from"./chunk-4TN6IJ6F.js";import"./chunk-2EWCE3HN.js";
import"./chunk-BO4J27AP.js";import"./chunk-53WWGQ64.js";import"./chunk-K3TSSOS3.js";import"./chunk-DL75QX2C.js";import"./chunk-MFZBDR4Y.js";import"./chunk-JU4ALFA6.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-H74TXFLI.js";import"./chunk-IQILTBFD.js";import"./chunk-OB3S27SM.js";import"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
