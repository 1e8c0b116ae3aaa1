import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-YRUIWK32.js";import"./chunk-NUL3O2KT.js";import{c as e}from"./chunk-YPBNSOCX.js";import{p as t}from"./chunk-NBI6WF5G.js";import"./chunk-LGCGPO6G.js";
import"./chunk-T27DBA5I.js";import"./chunk-ZUIBN4LZ.js";import"./chunk-SESH66FR.js";import"./chunk-WHBIJ5JC.js";import"./chunk-6JQBQMRO.js";import"./chunk-KP6FSAKM.js";
import{b as r}from"./chunk-OGBFABBH.js";import"./chunk-OVCIYGEL.js";import"./chunk-JPL5CO6T.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
