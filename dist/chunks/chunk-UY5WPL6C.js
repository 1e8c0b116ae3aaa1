import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{package_default}from"./chunk-X4BWYUFA.js";import{MARKER}from"./chunk-MVQG27HC.js";import{POLICY_FILE}from"./chunk-ACFJ44XA.js";import{idOf,keyOf}from"./chunk-L3RCW4LZ.js";
import{digest,uniq}from"./chunk-JRW55SH3.js";function scanEntries({errors,findings}){let policy={file:POLICY_FILE,line:1},seen=new Map,fingerprintOf=(...identity)=>{let key=digest(identity);return seen.set(key,(seen.get(key)??0)+1),digest(key,seen.
get(key))};return[...errors.map(message=>({rule:"error",level:"error",message,at:policy,fingerprint:fingerprintOf()})),...findings.map(({rule,level,declared,message,cluster,owner,object,edit})=>({rule,
level:declared?"declared":level,message:cluster?`${message} In ${cluster}.`:message,at:edit??policy,fingerprint:fingerprintOf(rule,cluster,owner&&idOf(owner),object&&keyOf(object))}))]}var SARIF_LEVELS={
error:"error",block:"error",warn:"warning",declared:"note"},SEVERITIES={error:"blocker",block:"critical",warn:"minor",declared:"info"};function sarifOf(report){let entries=scanEntries(report),rules=uniq(
entries.map(({rule})=>rule)).map(id=>({id,shortDescription:{text:`flux-prune-guard: ${id}`}})),results=entries.map(({rule,level,message,at,fingerprint})=>({ruleId:rule,level:SARIF_LEVELS[level],message:{
text:message.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{artifactLocation:{uri:at.file.split("/").map(encodeURIComponent).join("/"),uriBaseId:"%SRCROOT%"},region:{
startLine:at.line}}}],partialFingerprints:{"fluxPruneGuard/v1":fingerprint},suppressions:level==="declared"?[{kind:"external",justification:MARKER}]:void 0}));return{$schema:"https://json.schemastore.\
org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:package_default.name,version:package_default.version,rules}},invocations:[{executionSuccessful:report.verdict!=="error"}],results,properties:{
verdict:report.verdict,counts:report.counts}}]}}var codeQualityOf=report=>scanEntries(report).map(({rule,level,message,at,fingerprint})=>({check_name:rule,description:message,fingerprint,severity:SEVERITIES[level],
location:{path:at.file,lines:{begin:at.line}}}));export{sarifOf,codeQualityOf};
