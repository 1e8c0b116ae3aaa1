import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-33ZB5I4Z.js";import"./chunk-GSO45YOH.js";import{c as e}from"./chunk-4YN7AL7Z.js";import"./chunk-5NVUX5KH.js";import{p as t}from"./chunk-SHRE5LJO.js";
import"./chunk-D2ZNNOGC.js";import"./chunk-BLEZII3Q.js";import"./chunk-F54E4G3H.js";import"./chunk-QU5BH3BE.js";import"./chunk-KYUMWNL2.js";import"./chunk-5USLX6PO.js";
import"./chunk-YRF4QDX4.js";import"./chunk-6MMOXUZA.js";import"./chunk-JP2GL3WV.js";import"./chunk-B7LHASFM.js";import"./chunk-VJI3SRRY.js";import{b as r}from"./chunk-KUW6SC2G.js";
import"./chunk-466O7UWV.js";import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
