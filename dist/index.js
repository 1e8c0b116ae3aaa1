import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as p,b as l,c as t}from"./chunks/chunk-YR5R6O6F.js";import"./chunks/chunk-A5EHIBCP.js";import"./chunks/chunk-WAJ4IQNG.js";import"./chunks/chunk-QNBMTFWV.js";import"./chunks/chunk-WV5KWQVO.js";import"./chunks/chunk-SUFBHJ24.js";
import"./chunks/chunk-3MXMMC3W.js";import"./chunks/chunk-KUHB67B3.js";import"./chunks/chunk-HMBTVFBI.js";import"./chunks/chunk-PTFAKOMQ.js";import"./chunks/chunk-23QVJOTG.js";import"./chunks/chunk-35GXHCQY.js";
import"./chunks/chunk-GVCFCHGL.js";import"./chunks/chunk-UD2KJBPJ.js";import"./chunks/chunk-UZMRCKYZ.js";import"./chunks/chunk-22AZWS53.js";import"./chunks/chunk-YC2BZPFI.js";import"./chunks/chunk-WXK2P4JM.js";
import"./chunks/chunk-X56JHOIY.js";import"./chunks/chunk-7UHUUV5B.js";import"./chunks/chunk-ZZORG7NI.js";import"./chunks/chunk-PGHT7LYN.js";import{h as a}from"./chunks/chunk-SKJ523CD.js";import"./chunks/chunk-RYG5HAEQ.js";
import"./chunks/chunk-JPPC3ULB.js";var c=(i={})=>a({signal:i.signal},()=>p(i)),o=(i={})=>a({signal:i.signal},()=>l(i)),s=(i={})=>a({signal:i.signal},()=>t(i));export{o as audit,c as check,s as replay};
