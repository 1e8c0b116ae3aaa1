import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-NIF4YXAR.js";import"./chunk-LJO34OYW.js";import{c as e}from"./chunk-3MI476BU.js";import{p as t}from"./chunk-YWOK5WL5.js";import"./chunk-4W3YMCD3.js";
import"./chunk-YYWPDRQK.js";import"./chunk-QUS5IZ6P.js";import"./chunk-ECJ4X364.js";import"./chunk-6A44FYHR.js";import"./chunk-DO6RJ235.js";import"./chunk-ELGQLLHE.js";
import"./chunk-7V7GTAFK.js";import"./chunk-3J24QXXR.js";import"./chunk-R27DK7O5.js";import"./chunk-VOD2B3YY.js";import{b as r}from"./chunk-IFXSBZKK.js";import"./chunk-FTCKYQN6.js";
import"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
