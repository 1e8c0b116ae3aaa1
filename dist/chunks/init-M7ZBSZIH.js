import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WORKFLOW,WORKFLOW_FILE,policyTemplate}from"./chunk-KGKTU2ST.js";import"./chunk-67WUYCWK.js";import{clustersOf}from"./chunk-MK6THUQJ.js";import"./chunk-7T6PQ436.js";import{
POLICY_FILE,TreeReader,entriesOf,policyAt}from"./chunk-UU7AXSFR.js";import{sourceRefOf}from"./chunk-KUG2BIOO.js";import"./chunk-QBKT4Q3A.js";import"./chunk-FSBO2UWR.js";import"./chunk-5U65QXOA.js";
import"./chunk-O4SNCXM5.js";import"./chunk-7DN3CK4C.js";import{unique}from"./chunk-7ZCY7544.js";import"./chunk-SM7YZQB7.js";import"./chunk-423QT5PZ.js";import{idOf}from"./chunk-EK4KJRQU.js";
import"./chunk-MU7G7NPR.js";import"./chunk-P6R4UBRH.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";function create(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(mkdirSync(dirname(join(top,path)),{recursive:!0}),
writeFileSync(join(top,path),text,{flag:"wx"}),{path,written:!0})}async function init(options,repository,commit){let tree=await new TreeReader(repository).tree(commit),loaded=await policyAt(tree,void 0),
{roots}=await clustersOf(tree,tree,{entries:entriesOf(loaded,options.entries),seconds:options.seconds}),foreign=roots.map(({object})=>sourceRefOf(object)).filter(({kind})=>kind!=="GitRepository"),setup={
clusters:roots.map(({cluster})=>cluster),named:options.entries.length>0,unmapped:unique(foreign.map(idOf)).filter(id=>!loaded.policy.sources?.[id])},top=repository.workTree??options.directory;return{...setup,
files:[create(top,WORKFLOW_FILE,WORKFLOW),create(top,POLICY_FILE,policyTemplate(setup))]}}export{init};
