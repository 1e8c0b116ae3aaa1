import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{keyOf}from"./shared-doors-cli-check.js";var HASH_SUFFIX=/-[bcdfghkmt2456789]{10}$/,withoutHash=name=>name.replace(HASH_SUFFIX,"");function stemOf(ref){return ref.group===""&&(ref.kind==="ConfigMap"||ref.kind==="Secret")&&HASH_SUFFIX.test(ref.
name)?keyOf({...ref,name:withoutHash(ref.name)}):void 0}function rotatesInto(successors){let stems=new Set([...successors].map(stemOf));return stems.delete(void 0),ref=>stems.has(stemOf(ref))}export{withoutHash,rotatesInto};
