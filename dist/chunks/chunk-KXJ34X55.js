import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{posix}from"node:path";var cleanPath=path=>posix.join("/",path).replace(/^\/|\/$/g,"");function resolvePath(directory,reference){let joined=posix.join(directory||".",reference);return reference.
startsWith("/")||joined===".."||joined.startsWith("../")?void 0:cleanPath(joined)}var parentOf=path=>path.slice(0,Math.max(path.lastIndexOf("/"),0)),baseNameOf=path=>path.slice(path.lastIndexOf("/")+1),
childOf=(directory,name)=>directory?`${directory}/${name}`:name,isWithin=(directory,path)=>directory===""||path===directory||path.startsWith(`${directory}/`),relativeTo=(directory,path)=>directory?path.
slice(directory.length+1):path,KUSTOMIZATION_FILES=["kustomization.yaml","kustomization.yml","Kustomization"],isKustomizationFile=path=>KUSTOMIZATION_FILES.includes(baseNameOf(path)),isYamlFile=path=>path.
endsWith(".yaml")||path.endsWith(".yml");function directoriesOf(paths){let directories=new Set([""]);for(let path of paths)for(let parent=parentOf(path);!directories.has(parent);parent=parentOf(parent))
directories.add(parent);return directories}var POLICY_FILE=".github/flux-prune-guard.yaml";export{cleanPath,resolvePath,parentOf,baseNameOf,childOf,isWithin,relativeTo,KUSTOMIZATION_FILES,isKustomizationFile,isYamlFile,directoriesOf,POLICY_FILE};
