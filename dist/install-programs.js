import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Kd as o,Ld as i,Md as m,Nd as t}from"./chunks/chunk-AIPVOPQB.js";import"./chunks/chunk-JPPC3ULB.js";import{copyFileSync as c,mkdirSync as n}from"node:fs";import{join as p}from"node:path";var[,,e="."]=process.argv;n(e,{recursive:!0});for(let r of[i,m,t])c(await o(r),p(e,r.name));
