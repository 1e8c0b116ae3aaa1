import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-BLQJ35IS.js";import"./chunk-2X3B4DNC.js";import"./chunk-Q2VEAFTQ.js";import"./chunk-GCRIDEL4.js";import"./chunk-NVTN7TZK.js";import"./chunk-XMOS6YL3.js";
import"./chunk-4TH6TA7G.js";import"./chunk-CWKJV2S4.js";import"./chunk-2RM3O5A5.js";import"./chunk-2UG2HUKK.js";import"./chunk-DTLRCNM5.js";import"./chunk-LKN2CUZJ.js";
import"./chunk-TPOGJTCL.js";import"./chunk-FLNZC5R3.js";import"./chunk-XPQ64IJQ.js";import"./chunk-OKVJY7BC.js";import"./chunk-NNGMOTAG.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
