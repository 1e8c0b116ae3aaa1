import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-BN4TBFEB.js";import"./chunk-MHJ5GQPB.js";import{c as e}from"./chunk-LFRCXZU6.js";import{p as t}from"./chunk-3QKOXRV7.js";import"./chunk-Y4HNJS3A.js";
import"./chunk-XPUUCHYS.js";import"./chunk-PX7ZM4JO.js";import"./chunk-U53LRK6O.js";import"./chunk-KMEIIZUF.js";import"./chunk-72OOAH7S.js";import"./chunk-OIF3I7MB.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-OYQVV6OD.js";import"./chunk-6NTB5DWE.js";import"./chunk-J6NQI5C6.js";import"./chunk-JSUXBDKK.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
