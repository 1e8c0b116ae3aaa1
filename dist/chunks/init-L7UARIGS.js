import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WORKFLOWS,policyTemplate,workflowFileOf}from"./chunk-HH6WZH4J.js";import"./chunk-23W7HYQ5.js";import{audit}from"./chunk-LX4UCINC.js";import{fleetAt}from"./chunk-WWLIFPB2.js";
import"./chunk-EZTQTUQ4.js";import"./chunk-2K4VMT3X.js";import"./chunk-RQCGO4JG.js";import"./chunk-SOXI363C.js";import"./chunk-SVD26LXI.js";import"./chunk-6MTGQZLP.js";
import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";import"./chunk-YMTMMZYI.js";import{inferencesIn,subfolderOf}from"./chunk-I6J3KJBH.js";import"./chunk-3KFY5CCT.js";
import{POLICY_FILE,groupBy,idOf,normalizeUrl,sourceRefOf}from"./chunk-JUMHWGTV.js";import{uniq,uniqBy}from"./chunk-JRW55SH3.js";import{GuardError}from"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";function create(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(mkdirSync(dirname(join(top,path)),{recursive:!0}),
writeFileSync(join(top,path),text,{flag:"wx"}),{path,written:!0})}function forgeOf({files,reader}){let hosts=reader.repository.urls.map(url=>normalizeUrl(url).split("/")[0]??""),shows=(folder,host)=>[
...files.keys()].some(path=>path.startsWith(folder))||hosts.some(each=>host.test(each));return hosts.includes("github.com")?"github":shows(".gitlab-ci.yml",/gitlab/)&&!shows(".github/workflows/",/^$/)?
"gitlab":shows(".forgejo/",/codeberg|forgejo/)?"forgejo":shows(".gitea/",/gitea/)?"gitea":"github"}async function init(options,repository,commit){let first=await fleetAt(options,repository,commit),subfolders=uniqBy(
first.states.flatMap(state=>subfolderOf(state)??[]),({source})=>source),localSources=subfolders.map(({source,directory})=>`${source}=${directory}`),fleet=subfolders.length>0?await fleetAt({...options,
localSources},repository,commit):first,{states,tree}=fleet,guesses=[...groupBy([...subfolders,...states.flatMap(inferencesIn)],({source})=>source).values()],setup={clusters:states.map(({root})=>root.cluster),
named:options.entries.length>0,inferred:guesses.filter(same=>uniqBy(same,({directory})=>directory).length===1).map(([guess])=>guess),remarks:states.flatMap(({start})=>start.inferred?`${start.cluster}:\
 ${start.inferred}.`:[]),unmapped:uniq(states.flatMap(({owners,rootKey,root})=>owners.get(rootKey)?.job.unmapped?idOf(sourceRefOf(root.object)):[]))},forge=forgeOf(tree),top=repository.workTree??options.
directory,audited=await audit(options,fleet).catch(error=>{if(error instanceof GuardError)return error.message;throw error}),files=[create(top,workflowFileOf(forge),WORKFLOWS[forge]),create(top,POLICY_FILE,
policyTemplate(setup))];return{...setup,forge,files,audit:audited}}export{init};
