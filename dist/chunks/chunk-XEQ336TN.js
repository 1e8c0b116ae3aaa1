import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as f}from"./chunk-F6WYA5CD.js";import{Ib as k,N as g,P as y,j as u,ma as v,ra as E,wa as p}from"./chunk-YBO5SHBZ.js";function R({errors:n,findings:i}){let s={file:E,line:1},o=new Map,r=(...e)=>{let t=p(e);return o.set(t,(o.get(t)??0)+1),p(t,o.get(t))};return[...n.map(e=>({rule:"error",level:"error",message:e,at:s,fingerprint:r()})),
...i.map(({rule:e,level:t,declared:a,message:c,cluster:l,owner:d,object:m,edit:h})=>({rule:e,level:a?"declared":t,message:l?`${c} In ${l}.`:c,at:h??s,fingerprint:r(e,l,d&&y(d),m&&g(m))}))]}var L={error:"\
error",block:"error",warn:"warning",declared:"note"},w={error:"blocker",block:"critical",warn:"minor",declared:"info"};function j(n){let i=R(n),s=u(i.map(({rule:r})=>r)).map(r=>({id:r,shortDescription:{
text:`flux-prune-guard: ${r}`}})),o=i.map(({rule:r,level:e,message:t,at:a,fingerprint:c})=>({ruleId:r,level:L[e],message:{text:t.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{
artifactLocation:{uri:v(a.file),uriBaseId:"%SRCROOT%"},region:{startLine:a.line}}}],partialFingerprints:{"fluxPruneGuard/v1":c},suppressions:e==="declared"?[{kind:"external",justification:k}]:void 0}));
return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:f.name,version:f.version,rules:s}},invocations:[{executionSuccessful:n.verdict!=="error"}],results:o,
properties:{verdict:n.verdict,counts:n.counts}}]}}var F=n=>R(n).map(({rule:i,level:s,message:o,at:r,fingerprint:e})=>({check_name:i,description:o,fingerprint:e,severity:w[s],location:{path:r.file,lines:{
begin:r.line}}}));export{j as a,F as b};
