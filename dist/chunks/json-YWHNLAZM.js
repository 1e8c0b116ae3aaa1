import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{parseSubject}from"./chunk-DTHOIBXJ.js";import{NEVER,_enum,array,boolean,literal,number,object,record,string,toDotPath}from"./chunk-TQAJ47UG.js";import"./chunk-75L2N3MQ.js";import"./chunk-SOXI363C.js";
import"./chunk-24CGSLKS.js";import"./chunk-MVQG27HC.js";import"./chunk-7QDH5HX5.js";import"./chunk-LYRW3LCB.js";import"./chunk-JLKOASNU.js";import"./chunk-ACFJ44XA.js";
import{CAUSES,FATES,MOVES,RULES,joinPlans,ownerKey}from"./chunk-L3RCW4LZ.js";import{isFields}from"./chunk-JRW55SH3.js";import{GuardError}from"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var action=string().toLowerCase().pipe(_enum(["created","configured","drifted","unchanged","skipped","deleted"])),name=string().min(1),owner=object({kind:string(),namespace:string(),name:string()}),ref=owner.
extend({group:string()}),location=object({file:string(),line:number()}),edit=location.extend({change:_enum(["deleted","edited"]),directory:string().optional()}),entrySchema=object({action,subject:name.
optional(),kind:name.optional(),namespace:string().nullish(),name:name.optional(),group:string().optional()}).transform((entry,context)=>{let spelt=entry.kind&&entry.name?{kind:entry.kind,namespace:entry.
namespace??"",name:entry.name}:void 0,subject=entry.subject?parseSubject(entry.subject):spelt;if(!subject?.name)return context.addIssue("expected a subject like Kind/namespace/name, or a kind and a na\
me"),NEVER;let kept=entry.action==="created"||entry.action==="deleted"?entry.action:"other";return{...subject,group:entry.group,action:kept}}),reportSchema=object({schemaVersion:literal(1),verdict:_enum(
["pass","declared","block"],{error:"a report of a failed check holds no plan"}),clusters:array(string()).default([]),notes:array(string()).default([]),removals:array(ref.extend({group:string().default(
""),namespace:string().default(""),cluster:string().default(""),owner,fate:_enum(FATES),cause:_enum(CAUSES),reason:string().optional(),takenBy:ref.optional(),move:_enum(MOVES).optional(),apiVersion:string().
optional(),labels:record(string(),string()).optional(),holds:string().optional(),safeBy:string().optional(),partOfFlux:boolean().optional(),declaredAt:location.optional(),edit:edit.optional()})),owners:array(
object({cluster:string(),owner,declaredBy:owner.optional(),size:number().optional(),stays:boolean(),emptied:boolean().default(!1),valuesEdited:boolean().optional()})).default([]),findings:array(object(
{rule:_enum([...RULES,"approval","configuration"]),message:string(),cluster:string().default(""),owner:owner.optional(),object:ref.optional(),edit:edit.optional()}))}),DERIVED_RULES=/^(max-.*|forbidden|protected|emptied|approval|configuration)$/,
ACCEPTED="flux diff prints no JSON. Accepted are a report of this tool, and a list of entries that each have an action and either a subject or a kind, namespace and name.";function parsed(schema,value){
let{data,error}=schema.safeParse(value),[issue]=error?.issues??[];if(!issue)return data;throw new GuardError(`The JSON diff is not understood at ${toDotPath(issue.path)||"the top"}: ${issue.message}. ${ACCEPTED}`)}
function planOfReport(value){let{clusters,notes,removals,owners,findings}=parsed(reportSchema,value),emptied=findings.flatMap(({rule,cluster,owner:each})=>rule==="emptied"&&each?[{cluster,owner:each,stays:!0,
emptied:!0}]:[]),listed=new Set(owners.map(size=>ownerKey(size.cluster,size.owner)));return joinPlans({clusters,notes,removals,owners:[...owners,...emptied.filter(size=>!listed.has(ownerKey(size.cluster,
size.owner)))],concerns:findings.filter(({rule})=>!DERIVED_RULES.test(rule))})}var lowerKeys=value=>isFields(value)?Object.fromEntries(Object.entries(value).map(([key,item])=>[key.toLowerCase(),item])):
value;function parseDiffJson(text){let value;try{value=JSON.parse(text)}catch{throw new GuardError("The diff starts like JSON, but is cut short or is not valid JSON. Save it again.")}if(isFields(value)&&
"schemaVersion"in value)return planOfReport(value);let outer=lowerKeys(value),list=isFields(outer)&&Object.keys(outer).join()==="entries"?outer.entries:value;return{entries:parsed(array(entrySchema),Array.
isArray(list)?list.map(lowerKeys):list)}}export{parseDiffJson};
