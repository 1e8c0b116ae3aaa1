import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-U52UFGTB.js";import"./chunk-P2IASNQM.js";import"./chunk-TG73VN5G.js";import"./chunk-HPCWMIMR.js";import"./chunk-BWI4XRKY.js";import"./chunk-544IIR7A.js";
import"./chunk-5AR45ST3.js";import"./chunk-E4DVP4HS.js";import"./chunk-DWOY2ZJQ.js";import"./chunk-Q43Q7MWK.js";import"./chunk-XNNREYAS.js";import"./chunk-TB3YZ235.js";
import"./chunk-LS3QLGHC.js";import"./chunk-JX2HJFUO.js";import"./chunk-57HPXB3S.js";import"./chunk-U6EBPEIA.js";import"./chunk-ZQ5JDBIH.js";import"./chunk-LUHKPJFO.js";
import"./chunk-7JNZQURL.js";import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
