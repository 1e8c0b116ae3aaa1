import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{policyTemplate,workflowFileOf,workflowFor}from"./chunk-PF72ZQCJ.js";import"./chunk-ED4I5D3M.js";import{fleetAt}from"./chunk-MADGACZB.js";import"./chunk-JPGE4VZN.js";import{
audit}from"./chunk-LCUNGH42.js";import"./chunk-NQIO2MVZ.js";import{inferencesIn,subfolderOf}from"./chunk-LPLLCAQD.js";import"./chunk-X7EYCFWH.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-P6MSBP5F.js";import"./chunk-BAQU7NGA.js";import"./chunk-Y3LFUDU7.js";import"./chunk-62P545YT.js";import"./chunk-QVBTPN3I.js";import"./chunk-GWTZD3DU.js";
import"./chunk-BBEQFQUD.js";import{normalizeUrl}from"./chunk-ZOJF5YPK.js";import"./chunk-CXUKZ5CY.js";import"./chunk-USQ3EBUD.js";import"./chunk-YSF3BLTL.js";import"./chunk-INRIAOF6.js";
import"./chunk-7UGMOCF3.js";import"./chunk-PSLPYEVN.js";import"./chunk-U3ALJVRD.js";import"./chunk-5PQY57GL.js";import{sourceRefOf}from"./chunk-BZ5TF5TW.js";import"./chunk-SB2POVOK.js";
import"./chunk-JEUYG53Z.js";import{groupBy}from"./chunk-5277OPWC.js";import"./chunk-I32VVB2B.js";import{idOf}from"./chunk-FWNYF2IG.js";import"./chunk-QBKT4Q3A.js";import"./chunk-A6UIW52P.js";
import{POLICY_FILE}from"./chunk-STU6LNRA.js";import"./chunk-UPV4KSHE.js";import{uniq,uniqBy}from"./chunk-WUJ47YWG.js";import"./chunk-PELRCKNP.js";import{GuardError}from"./chunk-AP7VMYX7.js";
import"./chunk-P6R4UBRH.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";function create(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(mkdirSync(dirname(join(top,path)),{recursive:!0}),
writeFileSync(join(top,path),text,{flag:"wx"}),{path,written:!0})}function forgeOf({files,reader}){let hosts=reader.repository.urls.map(url=>normalizeUrl(url).split("/")[0]??""),shows=(folder,host)=>[
...files.keys()].some(path=>path.startsWith(folder))||hosts.some(each=>host.test(each));return hosts.includes("github.com")?"github":shows(".forgejo/",/codeberg|forgejo/)?"forgejo":shows(".gitea/",/gitea/)?
"gitea":"github"}async function init(options,repository,commit){let first=await fleetAt(options,repository,commit),subfolders=uniqBy(first.states.flatMap(state=>subfolderOf(state)??[]),({source})=>source),
localSources=subfolders.map(({source,directory})=>`${source}=${directory}`),fleet=subfolders.length>0?await fleetAt({...options,localSources},repository,commit):first,{states,tree}=fleet,guesses=[...groupBy(
[...subfolders,...states.flatMap(inferencesIn)],({source})=>source).values()],setup={clusters:states.map(({root})=>root.cluster),named:options.entries.length>0,inferred:guesses.filter(same=>uniqBy(same,
({directory})=>directory).length===1).map(([guess])=>guess),remarks:states.flatMap(({start})=>start.inferred?`${start.cluster}: ${start.inferred}.`:[]),unmapped:uniq(states.flatMap(({owners,rootKey,root})=>owners.
get(rootKey)?.job.unmapped?idOf(sourceRefOf(root.object)):[]))},forge=forgeOf(tree),top=repository.workTree??options.directory,audited=await audit(options,fleet).catch(error=>{if(error instanceof GuardError)
return error.message;throw error}),files=[create(top,workflowFileOf(forge),workflowFor(forge)),create(top,POLICY_FILE,policyTemplate(setup))];return{...setup,forge,files,audit:audited}}export{init};
