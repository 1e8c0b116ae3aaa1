import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{GuardError,idOf,listAt,textAt}from"./shared-doors-cli-check.js";var ForbiddenError=class extends GuardError{};function inventoryOf(owner){let entries=listAt(owner.body,"status","inventory","entries");if(!(entries.length===0&&!textAt(owner.body,"status","lastApplie\
dRevision")))return entries.map(entry=>{let[,namespace="",name="",group="",kind]=/^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(textAt(entry,"id"))??[];if(!kind)throw new GuardError(`The inventory of ${idOf(owner)}\
 has an entry whose id is not NAMESPACE_NAME_GROUP_KIND. Check its status.inventory, and reconcile it.`);let apiVersion=[group,textAt(entry,"v")].filter(Boolean).join("/");return{group,kind,namespace,
name:group==="rbac.authorization.k8s.io"?name.replaceAll("__",":"):name,body:{apiVersion}}})}export{ForbiddenError,inventoryOf};
