import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as i,d as w}from"./chunk-RBU35C2R.js";import{b as h}from"./chunk-TRAJVFJO.js";import{Nb as l,Q as c,R as m,rb as u,sc as f,tc as p,uc as s,xa as d}from"./chunk-AIPVOPQB.js";
import"./chunk-JPPC3ULB.js";import{createReadStream as g}from"node:fs";var R=["Kustomization","HelmRelease","ResourceSet"],O="A saved diff has no inventory, so max-percentage, emptied and scale-down could not run. Protected objects are matched by kind alone, and neither \
prune: disabled nor what a Namespace or CRD takes with it is seen.";async function b(r){let n=[],o=0;try{for await(let t of r==="-"?process.stdin:g(r))if(n.push(t),o+=t.length,o>f.outputBytes)throw new Error(
`it is larger than the limit of ${p(f.outputBytes)}`)}catch(t){throw new s(`The diff cannot be read: ${u(t)}.`)}return d(Buffer.concat(n))}function v({entries:r},n){let o=h(r.filter(({action:e})=>e===
"created").map(i)),t=r.filter(e=>e.action==="deleted"&&!o(i(e))).map(e=>({...i(e),cluster:"",owner:n,fate:"deleted",cause:"pruned"})),a=t.filter(({kind:e})=>R.includes(e)).map(c).map(e=>{let y=`${m(e)}\
 is removed, and a saved diff does not show what goes with it.`;return{rule:"unseen",cluster:"",owner:n,object:e,message:y}});return l({removals:t,concerns:a,notes:[O]})}async function x(r,n,o){try{let t=await b(
r),a=/^\s*[[{]/.test(t);if(a&&n!==void 0&&n>1)throw new s(`Its run failed with exit code ${n}.`);let e=a?(await import("./json-IF6USPHL.js")).parseDiffJson(t):w(t,n);if(!("entries"in e))return{
plan:e,unconfirmed:!1};if(n===1&&e.entries.length===0)throw new s("Its run exited with 1 and listed no change, so it failed.");return{plan:v(e,o),unconfirmed:e.unconfirmed??!1}}catch(t){throw t instanceof
s&&r!=="-"?new s(`${r}: ${t.message}`):t}}export{x as planFromSavedDiff};
