import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{protect}from"./chunk-HRW5FBXT.js";import{replay}from"./chunk-ZG2THELR.js";import{audit}from"./chunk-RQK5XWGY.js";import{fleetAt}from"./chunk-P647TFW3.js";import{external_exports}from"./chunk-TQAJ47UG.js";
import{check,localSubject,openAt,optionsOf}from"./chunk-24CGSLKS.js";import{errorReport}from"./chunk-MVQG27HC.js";import{mapValues,oneLine,pickBy}from"./chunk-JRW55SH3.js";import{GuardError,
messageOf}from"./chunk-B2ME3KD4.js";import{resolve}from"node:path";var[text,flag]=[external_exports.string(),external_exports.boolean()],texts=external_exports.union([external_exports.array(text),text.transform(one=>[one])]),number=external_exports.number().transform(
String),COMMON={cwd:text,signal:external_exports.instanceof(AbortSignal),head:text,branch:text,entry:texts,config:text,platform:text,localSources:texts,noNetwork:flag,network:flag,chartCache:text,timeout:number},
JUDGING={...COMMON,buildAll:flag,maxDeletions:number,maxDeletionPercentage:number,maxTotalDeletions:number},CHECK={...JUDGING,base:text,liveInventory:flag,context:text,kustomization:texts,path:texts,kustomizationFile:texts,
namespace:text,recursive:flag,diff:text,diffExitCode:number},AUDIT={...COMMON,failOn:texts,baseline:text,minCoverage:number},REPLAY={...JUDGING,since:text,last:external_exports.union([number,external_exports.
literal("all")]),removalsOnly:flag},SHAPES={check:CHECK,audit:AUDIT,replay:REPLAY,protect:COMMON};function optionsFrom(command,given){let result=external_exports.strictObject(SHAPES[command]).partial().
safeParse(given);if(result.error)throw new GuardError(`The options of ${command} are not valid: ${oneLine(external_exports.prettifyError(result.error))}`);let data=result.data,{cwd=".",noNetwork,network,
config,baseline,chartCache,diff}=data,paths=mapValues(pickBy({config,baseline,chartCache,diff},Boolean),path=>resolve(cwd,path??""));return optionsOf({...data,...paths,directory:cwd,network:!noNetwork&&
network!==!1})}var asJson=value=>JSON.parse(JSON.stringify(value));async function callCheck(given){try{let options=optionsFrom("check",given);return asJson(await check(options,await localSubject(options,given)))}catch(error){
return asJson(errorReport(messageOf(error)))}}async function callAudit(given){let options=optionsFrom("audit",given);return asJson(await audit(options,await fleetAt(options,...await openAt(options,given.
head),given.branch)))}async function callReplay(given){let options=optionsFrom("replay",given),[repository,head]=await openAt(options,given.head??"HEAD");return asJson(await replay(options,repository,
{...given,head,last:options.last},()=>{}))}async function callProtect(given,request){let options=optionsFrom("protect",given);return asJson(await protect(options,...await openAt(options,void 0),{...request,
write:!1}))}export{callCheck,callAudit,callReplay,callProtect};
