import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as i,d as w}from"./chunk-BHXJZ62A.js";import{b as h}from"./chunk-T5SKDBDK.js";import{Ub as f,Vb as p,Wb as a,ab as l,oa as m,p as d,ub as u}from"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{createReadStream as v}from"node:fs";var O=["Kustomization","HelmRelease","ResourceSet"],P="A saved diff has no inventory, so max-percentage, emptied and scale-down could not run. Protected objects are matched by kind alone, and neither \
prune: disabled nor what a Namespace or CRD takes with it is seen.";async function D(r){let n=[],o=0;try{for await(let t of r==="-"?process.stdin:v(r))if(n.push(t),o+=t.length,o>f.outputBytes)throw new Error(
`it is larger than the limit of ${p(f.outputBytes)}`)}catch(t){throw new a(`The diff cannot be read: ${l(t)}.`)}return m(Buffer.concat(n))}function S({entries:r},n){let o=h(r.filter(({action:e})=>e===
"created").map(i)),t=r.filter(e=>e.action==="deleted"&&!o(i(e))).map(e=>({...i(e),cluster:"",owner:n,fate:"deleted",cause:"pruned"})),s=t.filter(({kind:e})=>O.includes(e)).map(({group:e,kind:y,namespace:g,
name:R})=>{let c={group:e,kind:y,namespace:g,name:R},b=`${d(c)} is removed, and a saved diff does not show what goes with it.`;return{rule:"unseen",cluster:"",owner:n,object:c,message:b}});return u({removals:t,
concerns:s,notes:[P]})}async function K(r,n,o){try{let t=await D(r),s=/^\s*[[{]/.test(t);if(s&&n!==void 0&&n>1)throw new a(`Its run failed with exit code ${n}.`);let e=s?(await import("./json-GFQEFPQW.js")).
parseDiffJson(t):w(t,n);if(!("entries"in e))return{plan:e,unconfirmed:!1};if(n===1&&e.entries.length===0)throw new a("Its run exited with 1 and listed no change, so it failed.");return{plan:S(e,o),unconfirmed:e.
unconfirmed??!1}}catch(t){throw t instanceof a&&r!=="-"?new a(`${r}: ${t.message}`):t}}export{K as planFromSavedDiff};
