import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{kubectl,onFreeCore}from"./chunk-INRIAOF6.js";import{scratchDirectory}from"./chunk-SB2POVOK.js";import{groupBy}from"./chunk-5277OPWC.js";import{idOf,keyOf,listAt,objectsOf,textAt}from"./chunk-FWNYF2IG.js";
import{clip,oneLine}from"./chunk-PELRCKNP.js";import{GuardError}from"./chunk-AP7VMYX7.js";var ForbiddenError=class extends GuardError{},NAMES_PER_CALL=200;function refusalIn(stderr){let[,verb,resource,group,namespace]=/cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?/.
exec(stderr)??[];if(!verb)return;let where=namespace?` in the namespace ${namespace}`:"";return new ForbiddenError(`The cluster's token lacks a permission: ${verb} on ${resource} in the API group "${group}\
"${where}. Add it to the role.`)}var Cluster=class{#flags;#seconds;constructor(context,seconds){this.#flags=[`--cache-dir=${scratchDirectory("kubectl")}`,...context?[`--context=${context}`]:[]],this.#seconds=
seconds}async#kubectl(args){let options={label:"kubectl",seconds:this.#seconds},{exitCode,stdout,stderr}=await onFreeCore(()=>kubectl([...this.#flags,...args],options));if(exitCode===0)return stdout;if(/doesn't have a resource type/.
test(stderr)&&!/couldn't get|unable to retrieve/i.test(stderr))return;let reason=clip(oneLine(stderr.trim().split(`
`).at(-1)??""),500);throw refusalIn(stderr)??new GuardError(`The cluster cannot be read; check the kubeconfig and its token. ${reason}`)}async contextName(){let config=JSON.parse(await this.#kubectl([
"config","view","--minify","-o","json"])??"{}");return textAt(config,"current-context")}async get(refs){let batches=[...groupBy(refs,({group,kind,namespace})=>`${group}/${kind}/${namespace}`).values()].
flatMap(group=>{let index=0;return[...groupBy(group,()=>String(Math.floor(index++/NAMES_PER_CALL))).values()]}),found=await Promise.all(batches.map(async batch=>{let{group,kind,namespace}=batch[0],flags=[
"--ignore-not-found","-o","json",...namespace?[`--namespace=${namespace}`]:[]],resource=group?`${kind}.${group}`:`${kind}.v1.`,json=await this.#kubectl(["get",...flags,"--",resource,...batch.map(({name})=>name)]);
return json?objectsOf([JSON.parse(json)]):[]}));return new Map(found.flat().map(object=>[keyOf(object),object]))}};function inventoryOf(owner){let entries=listAt(owner.body,"status","inventory","entri\
es");if(!(entries.length===0&&!textAt(owner.body,"status","lastAppliedRevision")))return entries.map(entry=>{let[,namespace="",name="",group="",kind]=/^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(textAt(entry,
"id"))??[];if(!kind)throw new GuardError(`The inventory of ${idOf(owner)} has an entry that cannot be read.`);let apiVersion=[group,textAt(entry,"v")].filter(Boolean).join("/");return{group,kind,namespace,
name:group==="rbac.authorization.k8s.io"?name.replaceAll("__",":"):name,body:{apiVersion}}})}export{ForbiddenError,refusalIn,Cluster,inventoryOf};
