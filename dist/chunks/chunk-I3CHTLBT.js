import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l}from"./chunk-MHRSTO77.js";import{Aa as h,Ba as S,Bd as b,D as f,E as w,F as y,Gd as N,qb as $}from"./chunk-RBNWL3BW.js";import{setTimeout as E}from"node:timers/promises";var O=2,k=65,P=100,T=class{#e;constructor(e){this.#e=e}async#t(e,n,r,o){let{name:d,root:u,headers:c,advice:p}=this.#e;if(!c)throw new l(`${d}'s API cannot be used without a token. ${p}`);let g=(t,s="")=>new l(
`${d}'s API failed to ${e} ${n.replace(/\?.*/,"")} (${h(S(t),200)}). ${s}`.trim()),R={method:e,headers:{...c,accept:"application/json","content-type":"application/json"}},a=Number.NaN,A=async t=>{a&&await E(
a*1e3),a=Number.NaN;let s=await N(new URL(u+n),R,60,r&&JSON.stringify(r)),{status:i}=s;if(i<300||o.includes(i))return s;throw(i===429||i>=500&&e!=="POST")&&(a=Number(s.headers["retry-after"]??2**(t-1))),
g(`${i}: ${s.body}`,[401,403,404].includes(i)?p:"")};try{let t=await b(A,{retries:O,minTimeout:0,shouldRetry:()=>a<=k});return o.includes(t.status)?{value:void 0,more:!1}:{value:JSON.parse(t.body.toString()||
"{}"),more:!!t.headers["x-next-page"]||/rel="next"/.test(String(t.headers.link)),total:Number(t.headers["x-total-count"])}}catch(t){throw t instanceof l?t:g($(t))}}async get(e,n=[]){return(await this.#t(
"GET",e,void 0,n)).value}async list(e,n=[]){let r=[];for(let o=1;o<=P;o++){let d=`${this.#e.pageSize}&page=${o}`,{value:u,more:c,total:p=0}=await this.#t("GET",`${e}${e.includes("?")?"&":"?"}${d}`,void 0,
n);if(r.push(...y(u)),!c&&!(r.length<p&&y(u).length>0))return r}throw new l(`${this.#e.name}'s API has more than ${P} pages at ${e}.`)}async write(e,n,r){await this.#t(e,n,r,[])}},_=m=>m?{id:Number(f(
m,"id")),body:w(m,"body")}:void 0;export{T as a,_ as b};
