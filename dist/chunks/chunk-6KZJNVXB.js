import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as G}from"./chunk-HECOC4CN.js";import{Cd as T,Dd as C,Kc as P,Mc as x,Qc as d,Rc as g,Sc as O,Wc as E,Xc as l,Yc as u,ga as $,p as b,sc as R,uc as h,vc as m,xc as v}from"./chunk-AIPVOPQB.js";import{existsSync as q}from"node:fs";var _={retries:2,minTimeout:1e3,factor:4},I=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,k=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
p=/^([0-9a-f]{40}|[0-9a-f]{64})$/,y=class{#t;#e;#n;#r;#a;#i=T(1);#f=new Map;#c=[];#o;constructor(t,{url:r,quietSeconds:e,ifRefused:o="Check the login."},n){this.#n=o,this.#a=e,this.#t=t,this.#e=r.replace(
/\/\/[^/@]*@/,"//"),this.#r=this.#o=n}async#s(t,r){let e=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],o=this.#r?["--filter=blob:none"]:[],n=[...t,...e,...o,
"--stdin","origin"],c=()=>this.#t.transfer(n,`${r.join(`
`)}
`,this.#a);try{return await C(c,{..._,shouldRetry:({error:s})=>s instanceof d&&![I,k].some(a=>a.test(s.message))}),!0}catch(s){if(s instanceof m)throw new m(`${this.#e} cannot be fetched. ${s.message}`);
if(!(s instanceof d))throw s;if(I.test(s.message))return!1;let a=k.test(s.message)?this.#n:"Run the job again.";throw new m(`${this.#e} cannot be fetched. ${a} ${s.message}`)}}history=b(()=>this.#i(async()=>{
if(this.#o&&await this.#t.text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#s(["fetch","--unshallow"],this.#c))throw new h(`${this.#e} changed while it was being fetched. Run the jo\
b again.`);this.#o=!1}));async#h(t){return this.#r||!p.test(t)?!1:(await l({git:this.#t},[t]))[0]!==void 0}revision(t){return!t.startsWith("refs/")&&!p.test(t)?this.history():$(this.#f,t,()=>this.#i(async()=>{
if(await this.#h(t))return;let r=`+${t}:${p.test(t)?`refs/fetched/${t}`:t}`;await this.#s(["fetch",...this.#o?["--depth=2"]:[]],[r])&&this.#c.push(r)}))}async commits(t){let r=[...new Set(t)].map(e=>`\
+${e}:refs/fetched/${e}`);if(!await this.#i(()=>this.#s(["fetch"],r)))for(let e of t)await this.revision(e)}async blobs(t,r){this.#r&&await this.#i(async()=>{let e=t&&new Set(await this.#t.lines(["rev\
-list","--objects","--missing=print",`${t}^{tree}`])),o=r.filter(n=>!e||e.has(`?${n}`));o.length>0&&await this.#s(["-c","fetch.negotiationAlgorithm=noop","fetch"],o)})}};async function U(i,{git:t}){let r=await new g(
t.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);x(i.directory,[["objects/info/alternates",`${r}
`]])}async function A(i,t){let{url:r,config:e,sha256:o}=i,n=[["remote.origin.url",r],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...e],c=Object.fromEntries([["GIT_CONFIG_COUNT",String(n.length)],
...n.flatMap(([a,f],w)=>[[`GIT_CONFIG_KEY_${w}`,a],[`GIT_CONFIG_VALUE_${w}`,f]])]);await O();let s=new g(P("clone"),c);return await s.text(["init","--bare",...o?["--object-format=sha256"]:[]]),t&&await U(
s,t),{git:s,urls:[r],shallow:!1,remote:new y(s,i,!t)}}async function Y({git:i},t){let[r=""]=(await i.text(["cat-file","commit",t])).split(`

`);return[...r.matchAll(/^parent (\w+)$/gm)].map(([,e=""])=>e)}var S=i=>u(i).split("/")[0];function L({url:i,login:t,caFile:r}){if(!t)return[];let e=`http.${new URL(i).origin}/`,o=`${e}.extraheader`;return[...r?[[`${e}.sslCAInfo`,r]]:[],[o,""],[o,`AUTHORIZATION: \
basic ${t}`]]}async function et(i,t,r){if(!q(t))throw new h(`The working directory ${t} does not exist.`);let e=await E(t).catch(v),o=i.url,[n=o]=e?.urls??[],c=S(n)!==S(o),s=c||u(n)===u(o),a=await A({
url:c?n:o,config:L(i),ifRefused:i.ifRefused,sha256:i.sha.length===64,quietSeconds:Math.min(r,R.fetchSeconds)},e&&s&&!e.shallow&&!e.partial?e:void 0),[f]=e?await l(e,["HEAD"]):[];return{repository:{...a,
urls:[o,...a.urls],workTree:e?.workTree},checkedOut:f}}async function j(i,t){return await i.remote?.revision(t),(await l(i,[t]))[0]}async function rt(i,t,r){let e=await j(i,t);if(e)return e;throw new h(
`${r}, ${t}, is not on the server. If it was force-pushed away, push again.`)}async function it(i,t,r,e){let[,o="",n]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.exec(e)??[],c=o==="HEAD"?t.sha:/^refs\/|^[0-9a-f]{7,}$/.
test(o)?o:void 0;for(let s of c?[c]:o?[`refs/heads/${o}`,`refs/tags/${o}`]:[]){let a=await j(i,s);if(a&&!n)return{commit:a,branch:G(s)};a&&await i.remote?.history();let[f]=a?await l(i,[`${a}${n}`]):[];
if(f)return{commit:f}}throw new h(`The input ${r}, "${e}", is no branch, tag or commit of this repository.`)}export{Y as a,et as b,j as c,rt as d,it as e};
