import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WORKFLOW,WORKFLOW_FILE,policyTemplate}from"./chunk-CIKXVHNR.js";import"./chunk-BJERPD44.js";import{clustersOf,workspaceFor}from"./chunk-LLXXY2GT.js";import{TreeReader,policyAt}from"./chunk-K5JSG4LD.js";
import{sourceRefOf}from"./chunk-VUWR2RCN.js";import"./chunk-DVJK7L7W.js";import"./chunk-QBKT4Q3A.js";import"./chunk-7Y6MIDFW.js";import{POLICY_FILE}from"./chunk-KXJ34X55.js";
import{uniq}from"./chunk-K4LUREQM.js";import"./chunk-HOI2K7YA.js";import"./chunk-423QT5PZ.js";import"./chunk-WKT64PA6.js";import"./chunk-EWW56U4L.js";import{idOf}from"./chunk-FWNYF2IG.js";
import"./chunk-LK54V34I.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";function create(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(mkdirSync(dirname(join(top,path)),{recursive:!0}),
writeFileSync(join(top,path),text,{flag:"wx"}),{path,written:!0})}async function init(options,repository,commit){let tree=await new TreeReader(repository).tree(commit),loaded=await policyAt(tree,void 0),
{roots}=await clustersOf(tree,tree,workspaceFor(options,tree.reader,loaded).settings),foreign=roots.map(({object})=>sourceRefOf(object)).filter(({kind})=>kind!=="GitRepository"),setup={clusters:roots.
map(({cluster})=>cluster),named:options.entries.length>0,unmapped:uniq(foreign.map(idOf)).filter(id=>!loaded.policy.sources?.[id])},top=repository.workTree??options.directory;return{...setup,files:[create(
top,WORKFLOW_FILE,WORKFLOW),create(top,POLICY_FILE,policyTemplate(setup))]}}export{init};
