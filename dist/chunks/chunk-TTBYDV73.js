import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{styleText as l}from"node:util";var c=n=>n?(t,e)=>e?l(t,e,{validateStream:!1}):"":(t,e)=>e,p=n=>n.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,t=>`\\u${t.charCodeAt(0).toString(16).
padStart(4,"0")}`),d=/##(?=(vso)?\[)/g,a=n=>p(n).replace(d,"#\\#").replace(/^(\s*):(?=:)/,"$1:\\"),y=(n,t)=>n.trimEnd().split(`
`).map(e=>t+a(e));function g(n){let t=n.map(r=>r.map(a)),e=r=>Math.min(70,Math.max(...t.map(o=>o[r]?.length??0))),i=(t[0]??[]).map((r,o)=>e(o));return t.map(r=>r.map((o,s)=>o.padEnd(i[s]??0)))}var u=n=>g(
n).map(t=>`  ${t.filter(Boolean).join("  ")}`.trimEnd()),x=(...n)=>`${n.map(t=>t.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}
`;export{c as a,p as b,d as c,a as d,y as e,u as f,x as g};
