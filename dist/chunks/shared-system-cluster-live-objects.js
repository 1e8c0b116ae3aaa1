import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ForbiddenError,inventoryOf}from"./shared-system-cluster-reader.js";import{isKustomization,isResourceSet,isSecret,keyOf,specOf}from"./shared-doors-cli-check.js";var LiveObjects=class{#cluster;#asked=new Set;#objects=new Map;constructor(cluster){this.#cluster=cluster}find(object){return this.#objects.get(keyOf(object))}async read(objects){let wanted=objects.filter(
object=>!isSecret(object)&&!this.#asked.has(keyOf(object)));for(let object of wanted)this.#asked.add(keyOf(object));for(let[key,object]of await this.#cluster.get(wanted))this.#objects.set(key,object);
return wanted.length>0}readLosses(losses){return this.read(losses.filter(({owner})=>!owner.target).map(({object})=>object))}async tryLosses(losses){let kinds=[...new Set(losses.map(({object})=>object.
kind))],refused=[];return{more:(await Promise.all(kinds.map(kind=>this.readLosses(losses.filter(({object})=>object.kind===kind)).catch(error=>{if(!(error instanceof ForbiddenError))throw error;return refused.
push(kind),!1})))).includes(!0),refused:refused.sort()}}async readTree(roots){let seen=new Set(roots.map(keyOf));for(let owners=roots;owners.length>0;){await this.read(owners),owners=owners.flatMap(owner=>{
let live=this.find(owner);return live&&!specOf(live).kubeConfig?inventoryOf(live)??[]:[]}).filter(object=>(isKustomization(object)||isResourceSet(object))&&!seen.has(keyOf(object)));for(let owner of owners)
seen.add(keyOf(owner))}}};export{LiveObjects};
