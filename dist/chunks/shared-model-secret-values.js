import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{at,fieldsAt,isFields,peekDocuments,textAt}from"./shared-doors-cli-check.js";var MAY_HOLD_SECRETS=/\bSecret\b|secretGenerator|stringData|\/data\b/i,SECRET_PATH=/^\/(data|stringData)\b/,IDENTITY_LINE=/^[\s-]*(apiVersion|kind|name|namespace|op|path): *[^\s,]*\s*$|^[\s-]*\w+:\s*[|>]?-?\s*$/gm,
valuesOfLines=text=>text.split(`
`).flatMap(line=>{let value=line.replace(/^[\s{-]*["']?[\w.-]+["']?(: |=)/,"").replace(/^[\s"'[{]+|[\s"'}\],]+$/g,""),alias=/^[*&!]+([\w-]+)/.exec(value)?.[1]??"";return[line.trim(),value,value.replace(
/["']?\s+#.*/,""),alias,...value.split(/[\s"',:={}[\]]+/).filter(word=>word.length>=8)]}),leavesOf=value=>typeof value=="object"?Object.entries(value??{}).flatMap(([key,inner])=>inner===null?[key]:leavesOf(
inner)):valuesOfLines(String(value??""));function secretsOf(value,depth){if(typeof value=="string")return/\n|: |":/.test(value)&&depth<4?secretValuesIn(value,depth+1):[];if(typeof value!="object"||value===
null)return[];let generators=Object.entries(value).flatMap(([key,inner])=>/^secretGenerator$/i.test(key)?inner:[]),kind=textAt(value,"kind"),own=[at(value,"stringData"),kind==="Secret"?at(value,"data"):
void 0,SECRET_PATH.test(textAt(value,"path"))?at(value,"value"):void 0,...[...generators,...kind==="SecretGenerator"?[value]:[]].map(each=>isFields(each)?each.literals:each)],encoded=kind==="Secret"?Object.
values(fieldsAt(value,"data")):[];return[...own.flatMap(leavesOf),...encoded.flatMap(each=>leavesOf(Buffer.from(String(each),"base64").toString())),...Object.values(value).flatMap(inner=>secretsOf(inner,
depth))]}function secretValuesIn(text,depth=0){return text.split(/^---/m).flatMap(part=>{if(!MAY_HOLD_SECRETS.test(part))return[];let[document]=peekDocuments(part,"A file with secrets");return typeof document==
"object"?secretsOf(document,depth):valuesOfLines(part.replace(IDENTITY_LINE,""))})}export{valuesOfLines,leavesOf,secretValuesIn};
