import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-A5EHIBCP.js";import"./chunk-QNBMTFWV.js";import"./chunk-SUFBHJ24.js";import"./chunk-KUHB67B3.js";import"./chunk-HMBTVFBI.js";import"./chunk-PTFAKOMQ.js";
import"./chunk-23QVJOTG.js";import"./chunk-35GXHCQY.js";import"./chunk-GVCFCHGL.js";import"./chunk-UD2KJBPJ.js";import"./chunk-UZMRCKYZ.js";import"./chunk-22AZWS53.js";
import"./chunk-YC2BZPFI.js";import"./chunk-WXK2P4JM.js";import"./chunk-X56JHOIY.js";import"./chunk-7UHUUV5B.js";import"./chunk-ZZORG7NI.js";import"./chunk-SKJ523CD.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
