import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as p}from"./chunk-HECOC4CN.js";import{d as f,f as b,h as n,j as _,n as u,p as o}from"./chunk-PGHT7LYN.js";import{rb as h,uc as c}from"./chunk-AIPVOPQB.js";import{readFileSync as m}from"node:fs";var i=n().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/),g=i.transform(e=>/^0+$/.test(e)?void 0:e),y=o({number:_(),head:o({sha:i}),user:o({login:n()}).nullish()}),z=({number:e,head:r,user:t})=>({number:e,head:r.
sha,author:t?.login}),d=e=>o({pull_request:y.extend({base:o({ref:n()}),state:n().optional(),title:n().nullish(),body:n().nullish()}),changes:o({base:u().optional()}).nullish()}).transform(({pull_request:r,
changes:t})=>({type:"pull",pull:z(r),branch:r.base.ref,testMerge:t?.base!==void 0?"stale":t&&e==="fresh"?"unsure":e,closed:r.state==="closed",text:[r.title,r.body].join(`

`)})),s={pull_request:d("fresh"),pull_request_review:d("unsure"),pull_request_target:d("stale"),merge_group:o({merge_group:o({base_sha:i,head_sha:i,base_ref:n(),head_ref:n()})}).transform(({merge_group:e})=>({
type:"queue",base:e.base_sha,head:e.head_sha,branch:p(e.base_ref),pullNumber:Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(e.head_ref)?.[1])||void 0})),push:o({ref:n(),before:g,after:g,repository:o({default_branch:n().
optional()}).optional()}).transform(({ref:e,before:r,after:t,repository:a})=>({type:"push",before:r,after:t,branch:p(e),defaultBranch:a?.default_branch})),workflow_dispatch:u().transform(()=>({type:"d\
ispatch"}))};function j(e){let r=(e.GITHUB_SERVER_URL||"https://github.com").replace(/\/$/,""),t=e.GITEA_ACTIONS||e.FORGEJO_ACTIONS||/\/api\/v1\/?$/.test(e.GITHUB_API_URL??""),[a="",l=""]=(e.GITHUB_REPOSITORY??
"").split("/");return{event:e.GITHUB_EVENT_NAME??"",sha:e.GITHUB_SHA??"",server:r,giteaApi:t?`${r}/api/v1`:void 0,owner:a,repo:l,job:`${e.GITHUB_WORKFLOW}/${e.GITHUB_JOB}`,workflow:/([^/]+?\.ya?ml)@/.
exec(e.GITHUB_WORKFLOW_REF??"")?.[1]??"",repeated:Number(e.GITHUB_RUN_ATTEMPT)>1,payloadFile:e.GITHUB_EVENT_PATH??""}}var I=({event:e})=>Object.hasOwn(s,e)&&e!=="workflow_dispatch";function G({event:e,
payloadFile:r}){let t=Object.hasOwn(s,e)?s[e]:void 0;if(!t)throw new c(`The event "${e}" names no change to check. Run check on ${Object.keys(s).join(", ")}, or set command: audit.`);try{return t.parse(
JSON.parse(m(r,"utf8")))}catch(a){let l=a instanceof b?f(a):h(a);throw new c(`The payload of this ${e} event cannot be read: ${l}`)}}export{z as a,j as b,I as c,G as d};
