import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as C}from"./chunk-UBIGFJS2.js";import{Ic as x,Kc as O,Oc as d,Pc as p,Qc as P,Uc as T,Vc as l,Wc as u,fa as $,o as b,qc as R,sc as f,tc as m,vc as v,xd as E,yd as G}from"./chunk-6QV4HJTS.js";import{existsSync as q}from"node:fs";var _={retries:2,minTimeout:1e3,factor:4},I=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,j=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
g=/^([0-9a-f]{40}|[0-9a-f]{64})$/,w=class{#t;#e;#r;#n;#i=E(1);#c=new Map;#a=[];#o;constructor(t,{url:o,quietSeconds:e},i){this.#n=e,this.#t=t,this.#e=o.replace(/\/\/[^/@]*@/,"//"),this.#r=this.#o=i}async#s(t,o){
let e=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],i=this.#r?["--filter=blob:none"]:[],a=[...t,...e,...i,"--stdin","origin"],c=()=>this.#t.transfer(a,`${o.
join(`
`)}
`,this.#n);try{return await G(c,{..._,shouldRetry:({error:s})=>s instanceof d&&![I,j].some(n=>n.test(s.message))}),!0}catch(s){if(s instanceof m)throw new m(`${this.#e} cannot be fetched. ${s.message}`);
if(!(s instanceof d))throw s;if(I.test(s.message))return!1;let n=j.test(s.message)?"The job's token needs the permission contents: read.":"Run the job again.";throw new m(`${this.#e} cannot be fetched\
. ${n} ${s.message}`)}}history=b(()=>this.#i(async()=>{if(this.#o&&await this.#t.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#s(["fetch","--unshallow"],this.#a))throw new f(`${this.#e}\
 changed while it was being fetched. Run the job again.`);this.#o=!1}));async#h(t){return this.#r||!g.test(t)?!1:(await l({git:this.#t},[t]))[0]!==void 0}revision(t){return!t.startsWith("refs/")&&!g.test(
t)?this.history():$(this.#c,t,()=>this.#i(async()=>{if(await this.#h(t))return;let o=`+${t}:${g.test(t)?`refs/fetched/${t}`:t}`;await this.#s(["fetch",...this.#o?["--depth=2"]:[]],[o])&&this.#a.push(o)}))}async blobs(t,o){
this.#r&&await this.#i(async()=>{let e=t&&new Set(await this.#t.lines(["rev-list","--objects","--missing=print",`${t}^{tree}`])),i=o.filter(a=>!e||e.has(`?${a}`));i.length>0&&await this.#s(["-c","fetc\
h.negotiationAlgorithm=noop","fetch"],i)})}};async function U(r,{git:t}){let o=await new p(t.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);O(r.directory,[["objects/inf\
o/alternates",`${o}
`]])}async function k(r,t){let{url:o,config:e,sha256:i}=r,a=[["remote.origin.url",o],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...e],c=Object.fromEntries([["GIT_CONFIG_COUNT",String(a.length)],
...a.flatMap(([n,h],y)=>[[`GIT_CONFIG_KEY_${y}`,n],[`GIT_CONFIG_VALUE_${y}`,h]])]);await P();let s=new p(x("clone"),c);return await s.text(["init","--bare",...i?["--object-format=sha256"]:[]]),t&&await U(
s,t),{git:s,urls:[o],shallow:!1,remote:new w(s,r,!t)}}async function Y({git:r},t){let[o=""]=(await r.text(["cat-file","commit",t])).split(`

`);return[...o.matchAll(/^parent (\w+)$/gm)].map(([,e=""])=>e)}var A=r=>u(r).split("/")[0];function F({url:r,login:t}){if(!t)return[];let o=`http.${new URL(r).origin}/.extraheader`;return[[o,""],[o,`AUTHORIZATION: basic ${t}`]]}async function et(r,t,o){if(!q(t))throw new f(
`The working directory ${t} does not exist.`);let e=await T(t).catch(v),i=r.url,[a=i]=e?.urls??[],c=A(a)!==A(i),s=c||u(a)===u(i),n=await k({url:c?a:i,config:F(r),sha256:r.sha.length===64,quietSeconds:Math.
min(o,R.fetchSeconds)},e&&s&&!e.shallow&&!e.partial?e:void 0),[h]=e?await l(e,["HEAD"]):[];return{repository:{...n,urls:[i,...n.urls],workTree:e?.workTree},checkedOut:h}}async function S(r,t){return await r.
remote?.revision(t),(await l(r,[t]))[0]}async function rt(r,t,o){let e=await S(r,t);if(e)return e;throw new f(`${o}, ${t}, is not on the server. If it was force-pushed away, push again.`)}async function ot(r,t,o,e){
let[,i="",a]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(e)??[],c=i==="HEAD"?t.sha:/^refs\/|^[0-9a-f]{7,}$/.test(i)?i:void 0;for(let s of c?[c]:i?[`refs/heads/${i}`,`refs/tags/${i}`]:[]){let n=await S(
r,s);if(n&&!a)return{commit:n,branch:C(s)};n&&await r.remote?.history();let[h]=n?await l(r,[`${n}${a}`]):[];if(h)return{commit:h}}throw new f(`The input ${o}, "${e}", is no branch, tag or commit of th\
is repository.`)}export{Y as a,et as b,S as c,rt as d,ot as e};
