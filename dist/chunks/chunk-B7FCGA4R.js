import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as f,c as u}from"./chunk-IDKFZKZ4.js";import{P as n,S as a,U as d,X as c,_ as l}from"./chunk-AIPVOPQB.js";var b=class{#e;#t=new Set;#r=new Map;constructor(t){this.#e=t}find(t){return this.#r.get(n(t))}async read(t){let r=t.filter(e=>!c(e)&&!this.#t.has(n(e)));for(let e of r)this.#t.add(n(e));for(let[e,i]of await this.#e.
get(r))this.#r.set(e,i);return r.length>0}readLosses(t){return this.read(t.filter(({owner:r})=>!r.target).map(({object:r})=>r))}async tryLosses(t){let r=[...new Set(t.map(({object:s})=>s.kind))],e=[];
return{more:(await Promise.all(r.map(s=>this.readLosses(t.filter(({object:o})=>o.kind===s)).catch(o=>{if(!(o instanceof f))throw o;return e.push(s),!1})))).includes(!0),refused:e.sort()}}async readTree(t){
let r=new Set(t.map(n));for(let e=t;e.length>0;){await this.read(e),e=e.flatMap(s=>{let o=this.find(s);return o&&!l(o).kubeConfig?u(o)??[]:[]}).filter(s=>(a(s)||d(s))&&!r.has(n(s)));for(let s of e)r.add(
n(s))}}};export{b as a};
