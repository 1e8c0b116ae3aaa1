import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-WSKG44CN.js";import"./chunk-N534I3TX.js";import"./chunk-RWUPJIWT.js";import"./chunk-5WDB6KZB.js";import"./chunk-SM2PGKMX.js";import"./chunk-ECBXHGDJ.js";
import"./chunk-WJKCWRSI.js";import"./chunk-3JN5YCM6.js";import"./chunk-MCVOEV44.js";import"./chunk-A2TQKDKN.js";import"./chunk-VMSHAXG6.js";import"./chunk-3HL3SNOW.js";
import"./chunk-H3Y5K2ON.js";import"./chunk-BXS7ZLK7.js";import"./chunk-JGWVKHUN.js";import"./chunk-ZZORG7NI.js";import"./chunk-IUJ2ZE3J.js";import"./chunk-TUJCOCLZ.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
