import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{q as o}from"./chunk-AIPVOPQB.js";var c={ms:.001,s:1,m:60,h:3600};function d(s){let m=[...s.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],r=o(m,([,n,t=""])=>Number(n)*(c[t]??0));return m.map(([n])=>n).join("")===s?r:0}export{d as a};
