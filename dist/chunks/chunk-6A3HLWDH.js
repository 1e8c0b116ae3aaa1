import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as O}from"./chunk-TTBYDV73.js";import{g as h,j as E}from"./chunk-V5YFDIFZ.js";import{G as l,H as f,J as w,L as y}from"./chunk-63WJBAQT.js";import{d as p,f as u,i as d}from"./chunk-OGHW37C5.js";var m=e=>{process.stderr.write(`Warning: ${O(d(e))}
`)};async function j(e,t){if(e.GITLAB_CI)return(await import("./pipeline-EYIEFM56.js")).gitlabPipeline(e,m);if(!e.GITEA_ACTIONS&&!e.FORGEJO_ACTIONS&&!(t&&e.GITHUB_EVENT_NAME))return;let{runOf:r,namesAChange:o}=await import("./event-TFA3MECR.js"),
{actionsPipeline:n}=await import("./pipeline-GC4Y6ER2.js"),i=r(e),s=i.giteaApi&&(e.FORGEJO_TOKEN||e.GITEA_TOKEN)||e.GITHUB_TOKEN||"";return o(i)?n(i,s,m):void 0}async function A({directory:e},t){let r=await l(
e).catch(p);if(!r)return"elsewhere";let o=t.event(),[n,...i]=await f(r,["HEAD",t.sha,...o.type==="pull"?[o.pull.head]:[]]);if(!i.some(Boolean)&&!w(r,t.url))return"elsewhere";let a=(await r.git.lines([
"status","--porcelain","--branch","--untracked-files=all"])).slice(1).some(c=>!c.startsWith("??")||y(c.slice(3).replace(/"$/,"")));return n&&i.includes(n)&&!a?"at-change":"moved"}async function v(e,t){
let r=()=>h(e,t),o=await j(process.env,t.comment===!0),n=o&&await A(e,o);if(!o||n==="elsewhere")return t.comment&&m("The comment was not written, as this is no CI job of a pull request or merge reques\
t."),E(e,await r());let{checkInPipeline:i,pipelineSubject:s}=await import("./check-pipeline-WSPJNJVT.js"),a=t.base||t.head||n==="moved"?r:()=>s(e,o,t),{entries:c,targets:b,context:g,diff:P,liveInventory:T}=e,
I=u(o.job,t.directory,c,b,g,P,T).slice(0,16);return(await i(e,o,a,t.comment?I:void 0)).report}export{v as a};
