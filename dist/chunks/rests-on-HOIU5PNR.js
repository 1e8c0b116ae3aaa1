import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as R}from"./chunk-QXUJRDC3.js";import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";import"./chunk-T6BSKFU7.js";import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";
import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import"./chunk-WJAVZJMX.js";import{Ca as u,R as y,g as d,k as f}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";var h="Flux may not have applied its protection yet.";async function g({cluster:e,object:n,protection:r,origin:s}){let{id:a,time:o}=await s();return{cluster:e,object:n,protection:r,commit:a,recent:R(o)}}
var v=e=>u(f(e.map(n=>`${n.protection} on ${y(n.object)} (${n.commit.slice(0,8)})`)));async function D(e,{protections:n,without:r},s,a){let o=t=>t.length>0&&s(r(t,h)).verdict!==e.verdict;if(!o(n))return e;
let i=await d(n,async t=>!await t.isInborn());if(i.length<n.length&&!o(i))return e;let p=i.filter(t=>o([t])),w=i.filter(t=>!p.includes(t)),l=await Promise.all((o(w)?i:p).map(g)),c=await a?.(i,o);if(c){
let t=s(r(c.protections,h)),F=`Flux may not have applied ${v(await Promise.all(c.protections.map(g)))} yet. Run this check again ${c.when}.`;return{...t,restsOn:l,nextSteps:[{title:"Wait for Flux",text:F}],
declareCommand:void 0}}let m=l.filter(t=>t.recent),x=a?"Flux can have applied that by now.":"Merge only once Flux has applied that.",P=m.length>0?[`This verdict rests on ${v(m)}, from the last day. ${x}`]:
[];return{...e,restsOn:l,notes:[...P,...e.notes]}}export{D as withRestsOn};
