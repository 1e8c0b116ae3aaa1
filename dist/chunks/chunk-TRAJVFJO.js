import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{P as n}from"./chunk-AIPVOPQB.js";var r=/-[bcdfghkmt2456789]{10}$/,a=e=>e.replace(r,"");function o(e){return e.group===""&&(e.kind==="ConfigMap"||e.kind==="Secret")&&r.test(e.name)?n({...e,name:a(e.name)}):void 0}function i(e){let t=new Set(
[...e].map(o));return t.delete(void 0),s=>t.has(o(s))}export{a,i as b};
