import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-DNTR76W7.js";import"./chunk-HVLRDZO2.js";import{c as e}from"./chunk-76DIM4I7.js";import{p as t}from"./chunk-BWI4XRKY.js";import"./chunk-5AR45ST3.js";
import"./chunk-E4DVP4HS.js";import"./chunk-DWOY2ZJQ.js";import"./chunk-63SMB7WW.js";import"./chunk-Q43Q7MWK.js";import"./chunk-XNNREYAS.js";import"./chunk-TB3YZ235.js";
import"./chunk-LS3QLGHC.js";import"./chunk-JX2HJFUO.js";import"./chunk-57HPXB3S.js";import"./chunk-U6EBPEIA.js";import{b as r}from"./chunk-6FE5S5DX.js";import"./chunk-7JNZQURL.js";
import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
