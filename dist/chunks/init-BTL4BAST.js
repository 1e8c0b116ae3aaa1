import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WORKFLOWS,policyTemplate,workflowFileOf}from"./chunk-6QQZTG6H.js";import"./chunk-23W7HYQ5.js";import{audit}from"./chunk-UZMS4GE6.js";import{fleetAt}from"./chunk-O3N7W2LD.js";
import"./chunk-PVJFWQC5.js";import"./chunk-JOCRRRLZ.js";import"./chunk-7XS7KS2E.js";import{inferencesIn,subfolderOf}from"./chunk-LFZZI4TQ.js";import"./chunk-5ZE6IJFZ.js";
import"./chunk-LCJRQU3Z.js";import"./chunk-YDZSB6AT.js";import"./chunk-6CAM2YPR.js";import"./chunk-KPLLFLRP.js";import"./chunk-CJZTQOFA.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-DOQJ6EAU.js";import"./chunk-SDDJGUXG.js";import"./chunk-2HBB7ER3.js";import"./chunk-ZIWGLHMT.js";import{sourceRefOf}from"./chunk-37465FO7.js";import"./chunk-5Q4ELQCD.js";
import"./chunk-GWTZD3DU.js";import"./chunk-X2H2IPVG.js";import"./chunk-GWCCVIE7.js";import"./chunk-2EZ3LJGG.js";import{normalizeUrl}from"./chunk-GT6PB24O.js";import"./chunk-NWHFCBAQ.js";
import"./chunk-3UF7YIFG.js";import"./chunk-BQJ2BJRQ.js";import{groupBy}from"./chunk-SYK5F3TD.js";import"./chunk-I32VVB2B.js";import{idOf}from"./chunk-OEK5FTTL.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-BPI6DZUN.js";import"./chunk-PLSYJVI4.js";import{POLICY_FILE}from"./chunk-THRC6HTW.js";import"./chunk-5GK66QW6.js";import"./chunk-YRDYY4JJ.js";import"./chunk-YPCDE7Z3.js";
import"./chunk-PELRCKNP.js";import{GuardError}from"./chunk-B2ME3KD4.js";import{uniq,uniqBy}from"./chunk-OXGISADN.js";import"./chunk-P6R4UBRH.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";function create(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(mkdirSync(dirname(join(top,path)),{recursive:!0}),
writeFileSync(join(top,path),text,{flag:"wx"}),{path,written:!0})}function forgeOf({files,reader}){let hosts=reader.repository.urls.map(url=>normalizeUrl(url).split("/")[0]??""),shows=(folder,host)=>[
...files.keys()].some(path=>path.startsWith(folder))||hosts.some(each=>host.test(each));return hosts.includes("github.com")?"github":shows(".gitlab-ci.yml",/gitlab/)&&!shows(".github/workflows/",/^$/)?
"gitlab":shows(".forgejo/",/codeberg|forgejo/)?"forgejo":shows(".gitea/",/gitea/)?"gitea":"github"}async function init(options,repository,commit){let first=await fleetAt(options,repository,commit),subfolders=uniqBy(
first.states.flatMap(state=>subfolderOf(state)??[]),({source})=>source),localSources=subfolders.map(({source,directory})=>`${source}=${directory}`),fleet=subfolders.length>0?await fleetAt({...options,
localSources},repository,commit):first,{states,tree}=fleet,guesses=[...groupBy([...subfolders,...states.flatMap(inferencesIn)],({source})=>source).values()],setup={clusters:states.map(({root})=>root.cluster),
named:options.entries.length>0,inferred:guesses.filter(same=>uniqBy(same,({directory})=>directory).length===1).map(([guess])=>guess),remarks:states.flatMap(({start})=>start.inferred?`${start.cluster}:\
 ${start.inferred}.`:[]),unmapped:uniq(states.flatMap(({owners,rootKey,root})=>owners.get(rootKey)?.job.unmapped?idOf(sourceRefOf(root.object)):[]))},forge=forgeOf(tree),top=repository.workTree??options.
directory,audited=await audit(options,fleet).catch(error=>{if(error instanceof GuardError)return error.message;throw error}),files=[create(top,workflowFileOf(forge),WORKFLOWS[forge]),create(top,POLICY_FILE,
policyTemplate(setup))];return{...setup,forge,files,audit:audited}}export{init};
