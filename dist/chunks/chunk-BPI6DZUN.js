import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var isFields=value=>typeof value=="object"&&value!==null&&!Array.isArray(value);function at(value,...path){let current=value;for(let key of path)current=isFields(current)&&Object.hasOwn(current,key)?current[key]:
void 0;return current}function textAt(value,...path){let found=at(value,...path);return found===void 0||typeof found=="object"?"":String(found)}function listAt(value,...path){let found=at(value,...path);
return Array.isArray(found)?found:[]}function fieldsAt(value,...path){let found=at(value,...path);return isFields(found)?found:{}}var textsAt=(value,...path)=>listAt(value,...path).filter(item=>typeof item==
"string"),omit=(fields,keys)=>Object.fromEntries(Object.entries(fields).filter(([key])=>!keys.includes(key)));function mergeFields(base,overlay){let merged=Object.entries(overlay).map(([key,value])=>{
let previous=at(base,key);return[key,isFields(previous)&&isFields(value)?mergeFields(previous,value):value]});return{...base,...Object.fromEntries(merged)}}export{isFields,at,textAt,listAt,fieldsAt,textsAt,omit,mergeFields};
