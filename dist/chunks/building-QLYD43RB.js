import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-FLF67O72.js";import"./chunk-KZNEYPVE.js";import{c as e}from"./chunk-JYHYQ3GS.js";import{p as t}from"./chunk-TUTFSIQ4.js";import"./chunk-A5ASHCGU.js";
import"./chunk-6ABTWZOC.js";import"./chunk-JIOVYAWU.js";import"./chunk-ZMMJBN2Y.js";import"./chunk-ZOHDS5GM.js";import"./chunk-WKA3DDX4.js";import"./chunk-FRQVAVD3.js";
import{b as r}from"./chunk-O5P5Y3GH.js";import"./chunk-GTNI2UDW.js";import"./chunk-7ZQC7DJO.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
