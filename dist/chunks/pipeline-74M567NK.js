import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-KFZMEV3Z.js";import"./chunk-ROS242XC.js";import"./chunk-CKGOSYW6.js";import"./chunk-FGDALLF2.js";import"./chunk-PGHT7LYN.js";import"./chunk-J72I55GE.js";
import"./chunk-3HJHBGYQ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
