import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WORKFLOWS,policyTemplate,workflowFileOf}from"./chunk-IB4EF227.js";import"./chunk-23W7HYQ5.js";import{audit}from"./chunk-YCI4Q3ME.js";import{fleetAt}from"./chunk-2DRCARVE.js";
import"./chunk-ZJ2ZNS76.js";import"./chunk-4EPXNRJE.js";import"./chunk-SOXI363C.js";import"./chunk-LFN3WWBR.js";import"./chunk-2MT2NR4S.js";import"./chunk-LEQVNUGM.js";
import"./chunk-OYHB2E5F.js";import{inferencesIn,subfolderOf}from"./chunk-JSXNDOA2.js";import{GuardError,POLICY_FILE,normalizeUrl,sourceRefOf}from"./chunk-6HDRXNXE.js";import{groupBy,
idOf,uniq,uniqBy}from"./chunk-XFFNB4JD.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";function create(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(mkdirSync(dirname(join(top,path)),{recursive:!0}),
writeFileSync(join(top,path),text,{flag:"wx"}),{path,written:!0})}function forgeOf({files,reader}){let hosts=reader.repository.urls.map(url=>normalizeUrl(url).split("/")[0]??""),shows=(folder,host)=>[
...files.keys()].some(path=>path.startsWith(folder))||hosts.some(each=>host.test(each));return hosts.includes("github.com")?"github":shows(".gitlab-ci.yml",/gitlab/)&&!shows(".github/workflows/",/^$/)?
"gitlab":shows(".forgejo/",/codeberg|forgejo/)?"forgejo":shows(".gitea/",/gitea/)?"gitea":"github"}async function init(options,repository,commit){let first=await fleetAt(options,repository,commit),subfolders=uniqBy(
first.states.flatMap(state=>subfolderOf(state)??[]),({source})=>source),localSources=subfolders.map(({source,directory})=>`${source}=${directory}`),fleet=subfolders.length>0?await fleetAt({...options,
localSources},repository,commit):first,{states,tree}=fleet,guesses=[...groupBy([...subfolders,...states.flatMap(inferencesIn)],({source})=>source).values()],setup={clusters:states.map(({root})=>root.cluster),
named:options.entries.length>0,inferred:guesses.filter(same=>uniqBy(same,({directory})=>directory).length===1).map(([guess])=>guess),remarks:states.flatMap(({start})=>start.inferred?`${start.cluster}:\
 ${start.inferred}.`:[]),unmapped:uniq(states.flatMap(({owners,rootKey,root})=>owners.get(rootKey)?.job.unmapped?idOf(sourceRefOf(root.object)):[]))},forge=forgeOf(tree),top=repository.workTree??options.
directory,audited=await audit(options,fleet).catch(error=>{if(error instanceof GuardError)return error.message;throw error}),files=[create(top,workflowFileOf(forge),WORKFLOWS[forge]),create(top,POLICY_FILE,
policyTemplate(setup))];return{...setup,forge,files,audit:audited}}export{init};
