import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as p}from"./chunk-UBIGFJS2.js";import{d as f,f as b,h as n,j as _,n as u,p as o}from"./chunk-PGHT7LYN.js";import{fb as d,sc as c}from"./chunk-6QV4HJTS.js";import{readFileSync as m}from"node:fs";var i=n().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/),g=i.transform(e=>/^0+$/.test(e)?void 0:e),z=o({number:_(),head:o({sha:i}),user:o({login:n()}).nullish()}),y=({number:e,head:r,user:t})=>({number:e,head:r.
sha,author:t?.login}),h=e=>o({pull_request:z.extend({base:o({ref:n()}),state:n().optional(),title:n().nullish(),body:n().nullish()}),changes:o({base:u().optional()}).nullish()}).transform(({pull_request:r,
changes:t})=>({type:"pull",pull:y(r),branch:r.base.ref,testMerge:t?.base!==void 0?"stale":t&&e==="fresh"?"unsure":e,closed:r.state==="closed",text:[r.title,r.body].join(`

`)})),a={pull_request:h("fresh"),pull_request_review:h("unsure"),pull_request_target:h("stale"),merge_group:o({merge_group:o({base_sha:i,head_sha:i,base_ref:n(),head_ref:n()})}).transform(({merge_group:e})=>({
type:"queue",base:e.base_sha,head:e.head_sha,branch:p(e.base_ref),pullNumber:Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(e.head_ref)?.[1])||void 0})),push:o({ref:n(),before:g,after:g,repository:o({default_branch:n().
optional()}).optional()}).transform(({ref:e,before:r,after:t,repository:s})=>({type:"push",before:r,after:t,branch:p(e),defaultBranch:s?.default_branch})),workflow_dispatch:u().transform(()=>({type:"d\
ispatch"}))};function R(e){let r=(e.GITHUB_SERVER_URL||"https://github.com").replace(/\/$/,""),t=e.GITEA_ACTIONS||e.FORGEJO_ACTIONS||/\/api\/v1\/?$/.test(e.GITHUB_API_URL??""),[s="",l=""]=(e.GITHUB_REPOSITORY??
"").split("/");return{event:e.GITHUB_EVENT_NAME??"",sha:e.GITHUB_SHA??"",server:r,giteaApi:t?`${r}/api/v1`:void 0,owner:s,repo:l,job:`${e.GITHUB_WORKFLOW}/${e.GITHUB_JOB}`,payloadFile:e.GITHUB_EVENT_PATH??
""}}var I=({event:e})=>Object.hasOwn(a,e)&&e!=="workflow_dispatch";function G({event:e,payloadFile:r}){let t=Object.hasOwn(a,e)?a[e]:void 0;if(!t)throw new c(`The event "${e}" names no change to check\
. Run check on ${Object.keys(a).join(", ")}, or set command: audit.`);try{return t.parse(JSON.parse(m(r,"utf8")))}catch(s){let l=s instanceof b?f(s):d(s);throw new c(`The payload of this ${e} event ca\
nnot be read: ${l}`)}}export{y as a,R as b,I as c,G as d};
