import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-HI6PITRJ.js";import"./chunk-EL34EUTD.js";import{c as e}from"./chunk-3IBGH2IC.js";import{p as t}from"./chunk-HXMDYPUW.js";import"./chunk-DLMGYW2D.js";
import"./chunk-EIRDFV63.js";import"./chunk-TWLFT2HQ.js";import"./chunk-XKYYCJK2.js";import"./chunk-K5RA3FY3.js";import"./chunk-ZJ7SDYEI.js";import"./chunk-KGVKEGYB.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-2SX5RZZ6.js";import"./chunk-BWKXKX3J.js";import"./chunk-FXVRGK5H.js";import"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
