import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as D}from"./chunk-6KZJNVXB.js";import{a as C}from"./chunk-HECOC4CN.js";import{a as A}from"./chunk-QXUJRDC3.js";import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";
import"./chunk-T6BSKFU7.js";import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import"./chunk-WJAVZJMX.js";
import{Ec as M,Hc as R,o as f}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";import{setTimeout as b}from"node:timers/promises";var v=300,z=15,E=5;function O(c,{applier:i}){let d=c.filter(({context:a,state:p,description:l})=>a.startsWith(`kustomization/${i?.name}/`)&&p==="success"&&/succeeded/i.test(l));return i!==void 0&&new Set(
d.map(({context:a})=>a)).size>=i.clusters}function B(c,i,{base:d,branch:a}){let p=new Set,l=async(e,n)=>{try{return p.has(e)?[]:await n(c.forge())}catch(t){if(!(t instanceof C))throw t;return p.has(e)||
c.warn(`${t.message} A protection is judged without ${e}.`),p.add(e),[]}},x=e=>l("Flux's statuses",n=>n.statuses(e)),$=f(async({id:e,time:n})=>{let t=c.event().type==="queue"&&a&&await D(i,`refs/heads\
/${a}`);if(t&&await R(i,t,e)!==e)return 1/0;let[r]=A(n)?await l("the time of its merge",g=>g.pullsThatLanded(e)):[];return Math.max(n,(r?.mergedAt||0)/1e3)}),I=f(async e=>{let n=await M(i,["--first-pa\
rent",`--max-count=${E}`,d,`^${e}`]);return[e,...n.map(t=>t.id)]});return async(e,n)=>{let t=Date.now()/1e3+v,r=await Promise.all(e.map(async s=>{let u=await s.origin();return{relied:s,origin:u,due:s.
isLive?0:await $(u)+s.seconds}})),g=f(x);for(;;){let s=f(x),u=[],P=new Set;for(let o of r.filter(({due:m})=>m>Date.now()/1e3)){let{relied:m,origin:S,due:T}=o,F=T<1/0&&m.applier!==void 0,L=F?await I(S.
id):[];O((await Promise.all(L.map(_=>s(_)))).flat(),m)||(u.push(o),(T<=t||F&&S.parent&&O(await g(S.parent),m))&&P.add(m))}r=u;let y=r.map(({relied:o})=>o);if(!n(y))return;let[w,h]=[Date.now()/1e3,Math.
max(...r.map(({due:o})=>o))];if(w>=t||n(y.filter(o=>!P.has(o)))){let o=h===1/0?"once the entry ahead in the merge queue has merged and Flux has applied it":`after ${new Date(Math.ceil(h/60)*6e4).toISOString().
slice(0,16).replace("T"," ")} UTC`;return{protections:y,when:o}}await b(Math.max(0,Math.min(z,h-w,t-w))*1e3)}}}export{B as awaitFlux};
