import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{failingSource,isNamesake,publishedFrom,served}from"./chunk-SDDJGUXG.js";import{directoriesIn}from"./chunk-GT6PB24O.js";import{idOf,keyOf}from"./chunk-OEK5FTTL.js";import{at,textAt}from"./chunk-BPI6DZUN.js";
import{topsWith}from"./chunk-THRC6HTW.js";import{uniq}from"./chunk-OXGISADN.js";var PINNED_TAG=/\d+\.\d+\.\d+|[0-9a-f]{7,}$/;async function fromScripts({ref,spec},trees){for(let tree of ref.kind==="OCIRepository"?trees:[]){let found=await publishedFrom(tree,spec);if(found)return{
directory:found.directory,evidence:`${found.file} pushes it`}}}function fromPath({ref,object,spec,path=""},trees,isRoot){let isGit=ref.kind==="GitRepository";for(let tree of trees.toReversed()){let isNamed=isRoot||
isNamesake(tree,textAt(spec,"url")),[directory,other]=path?topsWith(path,directoriesIn(tree)):isNamed&&!isRoot?[""]:[],isLikely=isGit?!object&&directory==="":isNamed||object&&path.includes("/");if(directory!==
void 0&&other===void 0&&isLikely)return{directory,evidence:path?`only that directory has ${path}`:"it has this repository's name"}}}var inferredSource=async request=>{let{ref,spec,context}=request;if(![
"OCIRepository","Bucket","GitRepository"].includes(ref.kind))return;let isRoot=keyOf(ref)===keyOf(context.rootSource()),isPinned=at(spec,"ref","digest")!==void 0||PINNED_TAG.test(textAt(spec,"ref","ta\
g"));if(isPinned&&!isRoot)return;let{platform}=context.settings,tree=isRoot&&platform||context.tree,trees=tree===platform?[tree]:uniq([tree,context.baseTree()]),guess=await fromScripts(request,trees)??
fromPath(request,trees,isRoot);if(!guess)return;let inferred={source:idOf(ref),...guess,directory:guess.directory||"."};if(!directoriesIn(tree).has(guess.directory))return{...failingSource(`${idOf(ref)}\
 is made from ${guess.directory}, which is not there`),inferred};let waiting=isPinned||at(spec,"ref","semver")!==void 0?`${idOf(ref)} follows a version, so it goes when one is published and taken.`:void 0;
return{...await served(tree,guess.directory,request),inferred,waiting}},describeInference=({source,directory,evidence})=>`${source} is taken to be ${directory==="."?"this repository":`the directory ${directory}`}\
, since ${evidence}.`;export{inferredSource,describeInference};
