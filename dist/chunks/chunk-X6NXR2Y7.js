import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{mkdirSync,mkdtempSync,realpathSync,rmSync,writeFileSync}from"node:fs";import{tmpdir}from"node:os";import{dirname,join}from"node:path";var root;function scratchDirectory(label){return root??=realpathSync(
mkdtempSync(join(tmpdir(),"flux-prune-guard-"))),mkdtempSync(join(root,`${label}-`))}function removeScratch(){root&&rmSync(root,{recursive:!0,force:!0,maxRetries:5}),root=void 0}async function withScratch(label,work){
let directory=scratchDirectory(label);try{return await work(directory)}finally{rmSync(directory,{recursive:!0,force:!0,maxRetries:5})}}function writeFiles(directory,files){let made=new Set;for(let[path,
content]of files){let file=join(directory,path);made.has(dirname(file))||mkdirSync(dirname(file),{recursive:!0}),made.add(dirname(file)),writeFileSync(file,content)}}export{scratchDirectory,removeScratch,withScratch,writeFiles};
