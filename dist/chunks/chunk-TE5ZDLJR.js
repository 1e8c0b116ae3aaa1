import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as C}from"./chunk-MHRSTO77.js";import{Ad as E,Bd as G,Ic as P,Kc as x,Oc as d,Pc as p,Qc as O,Uc as T,Vc as m,Wc as u,ga as $,o as b,qc as R,sc as f,tc as l,vc as v}from"./chunk-RBNWL3BW.js";import{existsSync as q}from"node:fs";var _={retries:2,minTimeout:1e3,factor:4},I=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,j=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
g=/^([0-9a-f]{40}|[0-9a-f]{64})$/,w=class{#t;#e;#r;#n;#i=E(1);#c=new Map;#a=[];#o;constructor(t,{url:r,quietSeconds:e},o){this.#n=e,this.#t=t,this.#e=r.replace(/\/\/[^/@]*@/,"//"),this.#r=this.#o=o}async#s(t,r){
let e=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],o=this.#r?["--filter=blob:none"]:[],a=[...t,...e,...o,"--stdin","origin"],c=()=>this.#t.transfer(a,`${r.
join(`
`)}
`,this.#n);try{return await G(c,{..._,shouldRetry:({error:s})=>s instanceof d&&![I,j].some(n=>n.test(s.message))}),!0}catch(s){if(s instanceof l)throw new l(`${this.#e} cannot be fetched. ${s.message}`);
if(!(s instanceof d))throw s;if(I.test(s.message))return!1;let n=j.test(s.message)?"The job's token needs the permission contents: read.":"Run the job again.";throw new l(`${this.#e} cannot be fetched\
. ${n} ${s.message}`)}}history=b(()=>this.#i(async()=>{if(this.#o&&await this.#t.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#s(["fetch","--unshallow"],this.#a))throw new f(`${this.#e}\
 changed while it was being fetched. Run the job again.`);this.#o=!1}));async#h(t){return this.#r||!g.test(t)?!1:(await m({git:this.#t},[t]))[0]!==void 0}revision(t){return!t.startsWith("refs/")&&!g.test(
t)?this.history():$(this.#c,t,()=>this.#i(async()=>{if(await this.#h(t))return;let r=`+${t}:${g.test(t)?`refs/fetched/${t}`:t}`;await this.#s(["fetch",...this.#o?["--depth=2"]:[]],[r])&&this.#a.push(r)}))}async commits(t){
let r=[...new Set(t)].map(e=>`+${e}:refs/fetched/${e}`);if(!await this.#i(()=>this.#s(["fetch"],r)))for(let e of t)await this.revision(e)}async blobs(t,r){this.#r&&await this.#i(async()=>{let e=t&&new Set(
await this.#t.lines(["rev-list","--objects","--missing=print",`${t}^{tree}`])),o=r.filter(a=>!e||e.has(`?${a}`));o.length>0&&await this.#s(["-c","fetch.negotiationAlgorithm=noop","fetch"],o)})}};async function U(i,{
git:t}){let r=await new p(t.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);x(i.directory,[["objects/info/alternates",`${r}
`]])}async function k(i,t){let{url:r,config:e,sha256:o}=i,a=[["remote.origin.url",r],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...e],c=Object.fromEntries([["GIT_CONFIG_COUNT",String(a.length)],
...a.flatMap(([n,h],y)=>[[`GIT_CONFIG_KEY_${y}`,n],[`GIT_CONFIG_VALUE_${y}`,h]])]);await O();let s=new p(P("clone"),c);return await s.text(["init","--bare",...o?["--object-format=sha256"]:[]]),t&&await U(
s,t),{git:s,urls:[r],shallow:!1,remote:new w(s,i,!t)}}async function Y({git:i},t){let[r=""]=(await i.text(["cat-file","commit",t])).split(`

`);return[...r.matchAll(/^parent (\w+)$/gm)].map(([,e=""])=>e)}var S=i=>u(i).split("/")[0];function F({url:i,login:t}){if(!t)return[];let r=`http.${new URL(i).origin}/.extraheader`;return[[r,""],[r,`AUTHORIZATION: basic ${t}`]]}async function et(i,t,r){if(!q(t))throw new f(
`The working directory ${t} does not exist.`);let e=await T(t).catch(v),o=i.url,[a=o]=e?.urls??[],c=S(a)!==S(o),s=c||u(a)===u(o),n=await k({url:c?a:o,config:F(i),sha256:i.sha.length===64,quietSeconds:Math.
min(r,R.fetchSeconds)},e&&s&&!e.shallow&&!e.partial?e:void 0),[h]=e?await m(e,["HEAD"]):[];return{repository:{...n,urls:[o,...n.urls],workTree:e?.workTree},checkedOut:h}}async function A(i,t){return await i.
remote?.revision(t),(await m(i,[t]))[0]}async function rt(i,t,r){let e=await A(i,t);if(e)return e;throw new f(`${r}, ${t}, is not on the server. If it was force-pushed away, push again.`)}async function it(i,t,r,e){
let[,o="",a]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(e)??[],c=o==="HEAD"?t.sha:/^refs\/|^[0-9a-f]{7,}$/.test(o)?o:void 0;for(let s of c?[c]:o?[`refs/heads/${o}`,`refs/tags/${o}`]:[]){let n=await A(
i,s);if(n&&!a)return{commit:n,branch:C(s)};n&&await i.remote?.history();let[h]=n?await m(i,[`${n}${a}`]):[];if(h)return{commit:h}}throw new f(`The input ${r}, "${e}", is no branch, tag or commit of th\
is repository.`)}export{Y as a,et as b,A as c,rt as d,it as e};
