import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Y}from"./chunk-B7FCGA4R.js";import{a as U,b as W,c as _,d as F,h as Q,j as Z,k as G,r as te,s as oe}from"./chunk-PF4PSXQ6.js";import{a as w,b as P,d as J,n as ee}from"./chunk-IWYAP4TA.js";
import{a as V,c as X}from"./chunk-IDKFZKZ4.js";import{b as I}from"./chunk-WJAVZJMX.js";import{Ad as K,Ca as z,E as R,G as k,I as x,P as u,Qb as q,R as $,Ra as h,S as A,T as O,Ua as T,Wa as S,
X as B,Xa as H,Z as C,_ as b,ga as E,mb as N,uc as D}from"./chunk-AIPVOPQB.js";function ne(v,e){let t=q(v).split(/\$\{\w+\}/);return t.length===1?v===e:new RegExp(`^${t.map(o=>o.replace(/\W/g,"\\$&")).join(".*")}$`).test(e)}var se=class{#t;#n;#s;#r=new Map;#e;#o=new Map;constructor(e,t){
this.#s=new Set(t?.unapplied.map(o=>h("",o))),this.#t=e,this.#n=t!==void 0,this.#e=new Y(this.#t)}async rootAmong(e){let t=await this.#t.contextName();await this.#e.read(e.map(({object:n})=>n));let o=({
object:n})=>{let a=this.#e.find(n);return a&&K(R(b(a),"path"))},s=e.find(n=>o(n)===K(R(b(n.object),"path")));if(s)return s;let r=z(e.map(({cluster:n})=>n));throw new D(`The cluster of the context ${t}\
 has no root Kustomization at ${r}. Choose another with --context.`)}async readProtections(e){let t=e.filter(({owner:o,cause:s})=>!O(o.object)&&/^(pruned|owner-removed)$/.test(s)).map(o=>({...o,object:this.#o.
get(u(o.object))??o.object}));return this.#n?(await this.#e.tryLosses(t)).more:this.#e.readLosses(t)}#i(e){return E(this.#r,u(e),async()=>{let o=(await this.#t.get([e]).catch(s=>{if(!(s instanceof V))
throw s}))?.get(u(e));return o&&B(o)&&N(Object.values(_(o))),o})}async#a(e,t){let o=e.arrival.live,s=(this.#n?[e,t]:[]).flatMap(({owners:n})=>[...n.values()].flatMap(a=>a.job.lookups.flatMap(({ref:{name:p,
...i},found:d})=>{if(a.home||!p||o?.has(h("",{...i,name:p})))return[];let l=[e,t].map(c=>Z(c,a,{...i,name:p})).map(c=>c&&W(c.object));return!d||U(d.object)&&l[0]===l[1]?[{...i,name:p}]:[]}))),r=(await Promise.
all(s.map(n=>this.#i(n)))).flatMap(n=>n??[]);return r.length>0?new Map([...o??[],...r.map(n=>[h("",n),n])]):void 0}#c(e,t){let o=n=>I(n)===I(e)&&ne(n.name,e.name)&&(!e.namespace||ne(n.namespace,e.namespace)),
s=t.map(n=>P(n,e)).find(Boolean)??t.flatMap(w).find(o)??e;this.#o.set(u(s),e);let r=this.#e.find(e);return r?{...s,body:{...s.body,metadata:k(r.body,"metadata")}}:s}#p(e,t){let o=w(e).map(s=>this.#e.find(
this.#o.get(u(s))??s)||P(t,s)?s:ee(s));return e.state==="built"?{...e,objects:o}:e}#d(e,t,{before:o,after:s}){let r=this.#e.find(t),n=r&&(X(r)??[]),a=Object.entries(r?b(r):{}).filter(([m])=>F.includes(
m)),p={...x(b(e.object),F),...Object.fromEntries(a)},i=r?{...r,body:{...r.body,spec:p}}:e.object,l=n&&!O(i)&&!(s&&J(s.own))?{state:"built",objects:n.map(m=>this.#c(m,[o?.inventory,s?.own]))}:o?.inventory??
{state:"unseen",reason:"the base does not declare it"},f=(this.#s.has(e.key)||!A(i)&&this.#s.has(e.parent??""))&&o?.job.key!==s?.job.key,g={cause:"suspended",reason:`${$(i)} is suspended in the cluste\
r`};return{...e,object:i,target:T(i,""),inventory:f?this.#p(l,O(i)?void 0:s?.own):l,stall:H(i)?g:e.stall?.cause==="suspended"?void 0:e.stall,suspendedByHand:S(i)&&!(o&&S(o.object))}}async clusterFor(e,t,o){
let{cluster:s}=await o(t),r=await this.#a(t,s);if(r)return this.clusterFor(e,await oe(e,t.start,{...t.arrival,live:r}),o);let n=new Map(t.owners),a=n.get(t.rootKey)?.object,p=a?[[a,void 0]]:[];await this.#e.
readTree(p.map(([d])=>d));let i=new Set;for(let[d,l]of p){let c=h("",d);if(i.has(c))continue;i.add(c);let[f,g]=[t,s].map(j=>j.owners.get(c)),m={key:c,home:"",parent:l?.key,lineage:l?[...l.lineage,l.key]:
[]},L=this.#e.find(d)??d,M=f?.job??await Q(G(e,t,{...m,object:L})),re=f??te({...m,object:L},M,e.inventoryOf(M),t.arrival,{}),y=this.#d({...re,...m},d,{before:f,after:g});n.set(c,y);let ie=y.target?[]:
w(y.inventory).filter(C);p.push(...ie.map(j=>[this.#o.get(u(j))??j,y]))}return{...t,owners:n,isLive:!0}}};export{se as a};
