import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{callAudit,callCheck,callReplay}from"./chunks/chunk-WIQOSGHG.js";import"./chunks/chunk-HRW5FBXT.js";import"./chunks/chunk-ZG2THELR.js";import"./chunks/chunk-RQK5XWGY.js";import"./chunks/chunk-P647TFW3.js";
import"./chunks/chunk-JVD6HY56.js";import"./chunks/chunk-TQAJ47UG.js";import"./chunks/chunk-75L2N3MQ.js";import"./chunks/chunk-SOXI363C.js";import"./chunks/chunk-24CGSLKS.js";import"./chunks/chunk-MVQG27HC.js";
import"./chunks/chunk-7QDH5HX5.js";import"./chunks/chunk-LYRW3LCB.js";import"./chunks/chunk-JLKOASNU.js";import{inSession}from"./chunks/chunk-ACFJ44XA.js";import"./chunks/chunk-L3RCW4LZ.js";import"./chunks/chunk-JRW55SH3.js";
import"./chunks/chunk-B2ME3KD4.js";import"./chunks/chunk-4SOIYI3Q.js";import"./chunks/chunk-QBKT4Q3A.js";import"./chunks/chunk-P6R4UBRH.js";var check=(options={})=>inSession({signal:options.signal},()=>callCheck(options)),audit=(options={})=>inSession({signal:options.signal},()=>callAudit(options)),replay=(options={})=>inSession({signal:options.
signal},()=>callReplay(options));export{audit,check,replay};
