import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var SECRET_FILE=/kind:\s*["']?Secret\b|secretGenerator/;function secretValuesIn(text){return SECRET_FILE.test(text)?[...text.matchAll(/^([ -]*)(?:data|stringData|literals):(.*(?:\r?\n(?:\1[ \t-].*|(?=\r?\n)))*)/gm)].flatMap(([,,block=""])=>valuesOfLines(block)):
[]}var valuesOfLines=text=>text.split(`
`).map(line=>line.replace(/^[\s{-]*["']?[\w.-]+["']?(: |=)/,"").replace(/^[\s"'[{]+|[\s"'}\],]+$/g,"")).flatMap(value=>[value,/^[*&!]+([\w-]+)/.exec(value)?.[1]??"",...value.split(/[\s"',{}[\]]+/).filter(
word=>word.length>=8)]);function redact(message,secrets){return[...new Set(secrets)].filter(value=>value.length>=4&&message.includes(value)).sort((a,b)=>b.length-a.length).reduce((text,value)=>text.replaceAll(
value,"***"),message).replace(/(!!\w+ )`[^`]*`/g,"$1`***`").replace(/(unknown anchor ')[^']*/g,"$1***").replace(/(map\[string\]interface ?\{\}\{|map\[(?:data|stringData|apiVersion):|\{"apiVersion").*/s,
"***")}function withoutSecrets(value,secrets){let long=[...secrets].map(each=>each.trim()).filter(each=>each.length>=8),masked=text=>long.reduce((rest,secret)=>rest.replaceAll(secret,"***"),text);return long.
length===0?value:JSON.parse(JSON.stringify(value),(_,each)=>typeof each=="string"?masked(each):each)}export{secretValuesIn,valuesOfLines,redact,withoutSecrets};
