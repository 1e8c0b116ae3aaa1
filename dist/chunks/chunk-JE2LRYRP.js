import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l}from"./chunk-UBIGFJS2.js";import{Aa as S,C as f,D as h,Dd as N,E as y,fb as $,yd as b,za as w}from"./chunk-6QV4HJTS.js";import{setTimeout as E}from"node:timers/promises";var O=2,k=65,P=100,T=class{#e;constructor(t){this.#e=t}async#t(t,n,r,o){let{name:d,root:u,headers:c,advice:p}=this.#e;if(!c)throw new l(`${d}'s API cannot be used without a token. ${p}`);let g=(e,s="")=>new l(
`${d}'s API failed to ${t} ${n.replace(/\?.*/,"")} (${w(S(e),200)}). ${s}`.trim()),R={method:t,headers:{...c,accept:"application/json","content-type":"application/json"}},a=Number.NaN,A=async e=>{a&&await E(
a*1e3),a=Number.NaN;let s=await N(new URL(u+n),R,60,r&&JSON.stringify(r)),{status:i}=s;if(i<300||o.includes(i))return s;throw(i===429||i>=500&&t!=="POST")&&(a=Number(s.headers["retry-after"]??2**(e-1))),
g(`${i}: ${s.body}`,[401,403,404].includes(i)?p:"")};try{let e=await b(A,{retries:O,minTimeout:0,shouldRetry:()=>a<=k});return o.includes(e.status)?{value:void 0,more:!1}:{value:JSON.parse(e.body.toString()||
"{}"),more:!!e.headers["x-next-page"]||/rel="next"/.test(String(e.headers.link)),total:Number(e.headers["x-total-count"])}}catch(e){throw e instanceof l?e:g($(e))}}async get(t,n=[]){return(await this.#t(
"GET",t,void 0,n)).value}async list(t,n=[]){let r=[];for(let o=1;o<=P;o++){let d=`${this.#e.pageSize}&page=${o}`,{value:u,more:c,total:p=0}=await this.#t("GET",`${t}?${d}`,void 0,n);if(r.push(...y(u)),
!c&&!(r.length<p&&y(u).length>0))return r}throw new l(`${this.#e.name}'s API has more than ${P} pages at ${t}.`)}async write(t,n,r){await this.#t(t,n,r,[])}},_=m=>m?{id:Number(f(m,"id")),body:h(m,"bod\
y")}:void 0;export{T as a,_ as b};
