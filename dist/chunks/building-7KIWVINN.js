import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-OK55R4TQ.js";import"./chunk-GLGHF4WJ.js";import{c as e}from"./chunk-VQBL57FJ.js";import{p as t}from"./chunk-I7N4X3Y7.js";import"./chunk-NLA5SKA5.js";
import"./chunk-QYHUVGHO.js";import"./chunk-WDF2THBU.js";import"./chunk-EEHOP4LO.js";import"./chunk-3GAHKI4J.js";import"./chunk-5JQZEXUM.js";import"./chunk-42CJSE2Y.js";
import"./chunk-TP4HHIHH.js";import"./chunk-YL656QBQ.js";import"./chunk-OIXGXEQG.js";import"./chunk-ZXKWVNYK.js";import{b as r}from"./chunk-ZALMAMD2.js";import"./chunk-GP56G33E.js";
import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
