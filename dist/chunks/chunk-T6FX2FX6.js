import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as m}from"./chunk-SBHLTVT7.js";import{G as p,Vb as E,W as y,fb as v,n as u,p as g}from"./chunk-EFTTJERB.js";function k({errors:n,findings:i}){let s={file:E,line:1},o=new Map,r=(...e)=>{let t=p(e);return o.set(t,(o.get(t)??0)+1),p(t,o.get(t))};return[...n.map(e=>({rule:"error",level:"error",message:e,at:s,fingerprint:r()})),
...i.map(({rule:e,level:t,declared:a,message:c,cluster:l,owner:f,object:d,edit:R})=>({rule:e,level:a?"declared":t,message:l?`${c} In ${l}.`:c,at:R??s,fingerprint:r(e,l,f&&g(f),d&&u(d))}))]}var h={error:"\
error",block:"error",warn:"warning",declared:"note"},I={error:"blocker",block:"critical",warn:"minor",declared:"info"};function b(n){let i=k(n),s=y(i.map(({rule:r})=>r)).map(r=>({id:r,shortDescription:{
text:`flux-prune-guard: ${r}`}})),o=i.map(({rule:r,level:e,message:t,at:a,fingerprint:c})=>({ruleId:r,level:h[e],message:{text:t.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{
artifactLocation:{uri:a.file.split("/").map(encodeURIComponent).join("/"),uriBaseId:"%SRCROOT%"},region:{startLine:a.line}}}],partialFingerprints:{"fluxPruneGuard/v1":c},suppressions:e==="declared"?[{
kind:"external",justification:v}]:void 0}));return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:m.name,version:m.version,rules:s}},invocations:[{executionSuccessful:n.
verdict!=="error"}],results:o,properties:{verdict:n.verdict,counts:n.counts}}]}}var j=n=>k(n).map(({rule:i,level:s,message:o,at:r,fingerprint:e})=>({check_name:i,description:o,fingerprint:e,severity:I[s],
location:{path:r.file,lines:{begin:r.line}}}));export{b as a,j as b};
