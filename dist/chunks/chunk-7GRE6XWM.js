import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as J}from"./chunk-PD2N7ILJ.js";import{c as H,d as T,e as q,o as N}from"./chunk-6FM3I552.js";import{a as v,b as z,c as K,e as B,n as G}from"./chunk-RDB5GXXL.js";import{a as W,
c as D}from"./chunk-COVLD76G.js";import{b as P}from"./chunk-XLRYC7QH.js";import{Aa as L,Ca as h,G as f,I as S,J as M,K as l,O as x,Q as $,R as O,Wb as F,Xa as A,Xc as j,Z as k,ta as C,v as w,
x as I,ya as u,zb as E}from"./chunk-VJT6PKLA.js";function Q(y,e){let s=E(y).split(/\$\{\w+\}/);return s.length===1?y===e:new RegExp(`^${s.map(t=>t.replace(/\W/g,"\\$&")).join(".*")}$`).test(e)}var U=class{#t;#o;#s;#i=new Map;#e;#n=new Map;constructor(e,s){
this.#s=new Set(s?.unapplied.map(t=>u("",t))),this.#t=e,this.#o=s!==void 0,this.#e=new J(this.#t)}async rootAmong(e){let s=await this.#t.contextName();await this.#e.read(e.map(({object:n})=>n));let t=({
object:n})=>{let i=this.#e.find(n);return i&&j(w(O(i),"path"))},o=e.find(n=>t(n)===j(w(O(n.object),"path")));if(o)return o;let r=C(e.map(({cluster:n})=>n));throw new F(`The cluster of the context ${s}\
 has no root Kustomization at ${r}. Choose another with --context.`)}async readProtections(e){let s=e.filter(({owner:t,cause:o})=>!l(t.object)&&/^(pruned|owner-removed)$/.test(o)).map(t=>({...t,object:this.#n.
get(f(t.object))??t.object}));return this.#o?(await this.#e.tryLosses(s)).more:this.#e.readLosses(s)}#r(e){return k(this.#i,f(e),async()=>{let t=(await this.#t.get([e]).catch(o=>{if(!(o instanceof W))
throw o}))?.get(f(e));return t&&x(t)&&A(Object.values(q(t))),t})}async readInputs({base:e,head:s},t){let o=(this.#o?[e,s]:[]).flatMap(({owners:n})=>[...n.values()].flatMap(i=>i.job.lookups.flatMap(({ref:{
name:m,...a},found:c})=>{if(i.home||!m||t?.has(u("",{...a,name:m})))return[];let d=[e,s].map(p=>N(p,i,{...a,name:m})).map(p=>p&&T(p.object));return!c||H(c.object)&&d[0]===d[1]?[{...a,name:m}]:[]}))),r=(await Promise.
all(o.map(n=>this.#r(n)))).flatMap(n=>n??[]);return r.length>0?new Map([...t??[],...r.map(n=>[u("",n),n])]):void 0}#a(e,s){let t=n=>P(n)===P(e)&&Q(n.name,e.name)&&(!e.namespace||Q(n.namespace,e.namespace)),
o=s.map(n=>K(n,e)).find(Boolean)??s.flatMap(v).find(t)??e;this.#n.set(f(o),e);let r=this.#e.find(e);return r?{...o,body:{...o.body,metadata:I(r.body,"metadata")}}:o}#c(e,s){let t=v(e).map(o=>this.#e.find(
this.#n.get(f(o))??o)||K(s?.inventory,o)?o:G(o));return e.state==="built"?{...e,objects:t}:e}#d(e,s,{before:t,after:o}){let r=this.#e.find(e),n=r??t?.object??e,i=r&&(D(r)??[]),a=i&&!l(n)&&!(o&&B(o.inventory))?
{state:"built",objects:i.map(g=>this.#a(g,[t?.inventory,o?.inventory]))}:t?.inventory??{state:"unseen",reason:"the base does not declare it"},c=h(n)?`${S(n)} is suspended in the cluster, so it goes wh\
en that resumes.`:void 0,d=t&&!h(t.object)?t.waiting:void 0,p=u("",e),b=this.#s.has(p)||!M(n)&&this.#s.has(s??"");return{fingerprint:"",...t,key:p,object:n,parent:s,home:"",target:L(n,""),inventory:b&&
t?.fingerprint!==o?.fingerprint?this.#c(a,l(n)?void 0:o):a,waiting:c??d}}async overlay(e,s){let t=new Map(e.map(i=>[i.key,i])),o=t.get(s)?.before?.object,r=o?[[o,void 0]]:[];await this.#e.readTree(r.map(
([i])=>i));let n=new Set;for(let[i,m]of r){let a=u("",i);if(n.has(a))continue;n.add(a);let c=t.get(a)??{key:a},d=this.#d(i,m,c),p=h(d.object)&&!(c.before&&h(c.before.object)),b=c.after&&{...c.after,waiting:c.
after.waiting??(p?d.waiting:void 0)},g=l(i)?void 0:b?.inventory;t.set(a,{...c,before:d,after:b,firstPass:c.firstPass??g});let V=d.target?[]:z(d.inventory).filter($);r.push(...V.map(R=>[this.#n.get(f(R))??
R,a]))}return[...t.values()]}};export{U as a};
