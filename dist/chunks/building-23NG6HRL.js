import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-ZCE4PCF5.js";import"./chunk-UYEU3NP7.js";import{c as e}from"./chunk-AKC52PVW.js";import{p as t}from"./chunk-3J4GBTTE.js";import"./chunk-3XTY6WDZ.js";
import"./chunk-K6FAAOVY.js";import"./chunk-QIRIQQY5.js";import"./chunk-Z7ALUU44.js";import"./chunk-JMAIDS37.js";import"./chunk-RJIYYLBT.js";import"./chunk-B222SOKT.js";
import"./chunk-77YTTJZQ.js";import"./chunk-JLXXE7MO.js";import"./chunk-6LN37JIW.js";import"./chunk-O55KVOG2.js";import{b as r}from"./chunk-ATBSUN57.js";import"./chunk-5ZQVUQEF.js";
import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
