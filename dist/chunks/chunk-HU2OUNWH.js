import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{R as s}from"./chunk-AIPVOPQB.js";var $={Delete:" (the volume goes too)",Retain:" (the volume stays)"};function m({size:a,storageClass:o,reclaimPolicy:t,backups:i=[],restoredFrom:n}){let r=i.map(e=>`${s(e)} (${e.stays?"stays":"goes to\
o"})`);return[`${a??"size not known"}${o?` on ${o}`:""}`,`reclaim policy ${t?`${t}${$[t]??""}`:"not known"}`,`backup ${r.join(", ")||"not known"}`,...n?[`restored from ${n} if it comes back`]:[]].join(
"; ")}export{m as a};
