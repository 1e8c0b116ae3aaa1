import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{C as f,D as i,E as c,G as p,sd as g}from"./chunk-AIPVOPQB.js";var u=/\bSecret\b|secretGenerator|stringData|\/data\b/i,S=/^\/(data|stringData)\b/,M=/^[\s-]*(apiVersion|kind|name|namespace|op|path): *[^\s,]*\s*$|^[\s-]*\w+:\s*[|>]?-?\s*$/gm,l=t=>t.split(`
`).flatMap(n=>{let e=n.replace(/^[\s{-]*["']?[\w.-]+["']?(: |=)/,"").replace(/^[\s"'[{]+|[\s"'}\],]+$/g,""),r=/^[*&!]+([\w-]+)/.exec(e)?.[1]??"";return[n.trim(),e,e.replace(/["']?\s+#.*/,""),r,...e.split(
/[\s"',:={}[\]]+/).filter(o=>o.length>=8)]}),a=t=>typeof t=="object"?Object.entries(t??{}).flatMap(([n,e])=>e===null?[n]:a(e)):l(String(t??""));function d(t,n){if(typeof t=="string")return/\n|: |":/.test(
t)&&n<4?O(t,n+1):[];if(typeof t!="object"||t===null)return[];let e=Object.entries(t).flatMap(([s,b])=>/^secretGenerator$/i.test(s)?b:[]),r=c(t,"kind"),o=[i(t,"stringData"),r==="Secret"?i(t,"data"):void 0,
S.test(c(t,"path"))?i(t,"value"):void 0,...[...e,...r==="SecretGenerator"?[t]:[]].map(s=>f(s)?s.literals:s)],m=r==="Secret"?Object.values(p(t,"data")):[];return[...o.flatMap(a),...m.flatMap(s=>a(Buffer.
from(String(s),"base64").toString())),...Object.values(t).flatMap(s=>d(s,n))]}function O(t,n=0){return t.split(/^---/m).flatMap(e=>{if(!u.test(e))return[];let[r]=g(e,"A file with secrets");return typeof r==
"object"?d(r,n):l(e.replace(M,""))})}export{l as a,a as b,O as c};
