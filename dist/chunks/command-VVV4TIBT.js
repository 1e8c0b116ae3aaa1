import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-NJ2ZGHYR.js";import"./chunk-4IDPKAHD.js";import"./chunk-TA7LTKAM.js";import"./chunk-L5IMYWX6.js";import"./chunk-SHRE5LJO.js";import"./chunk-UYLJKU2W.js";
import"./chunk-D2ZNNOGC.js";import"./chunk-BLEZII3Q.js";import"./chunk-F54E4G3H.js";import"./chunk-KYUMWNL2.js";import"./chunk-5USLX6PO.js";import"./chunk-YRF4QDX4.js";
import"./chunk-6MMOXUZA.js";import"./chunk-JP2GL3WV.js";import"./chunk-B7LHASFM.js";import"./chunk-VJI3SRRY.js";import"./chunk-KGDZQNPE.js";import"./chunk-OFLOS4LX.js";
import"./chunk-466O7UWV.js";import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
