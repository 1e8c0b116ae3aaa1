import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ka as c,La as h,S as m,T as b,Va as y,Xa as $,a as u,aa as g,ea as p,jb as O,jd as j,md as k}from"./chunk-BSZZLJJS.js";var f=class extends u{},A=200;function P(s){let[,t,r,i,o]=/cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?/.exec(s)??[];if(!t)return;let e=o?` in the namespace ${o}`:
"";return new f(`The cluster's token lacks a permission: ${t} on ${r} in the API group "${i}"${e}. Add it to the role.`)}var x=class{#e;#t;constructor(t,r){this.#e=[`--cache-dir=${g("kubectl")}`,...t?
[`--context=${t}`]:[]],this.#t=r}async#n(t){let r={label:"kubectl",seconds:this.#t},{exitCode:i,stdout:o,stderr:e}=await j(()=>k([...this.#e,...t],r));if(i===0)return o;if(/doesn't have a resource type/.
test(e)&&!/couldn't get|unable to retrieve/i.test(e))return;let n=m(b(e.trim().split(`
`).at(-1)??""),500);throw P(e)??new u(`The cluster cannot be read; check the kubeconfig and its token. ${n}`)}async contextName(){let t=JSON.parse(await this.#n(["config","view","--minify","-o","json"])??
"{}");return c(t,"current-context")}async get(t){let i=[...p(t,({group:e,kind:n,namespace:a})=>`${e}/${n}/${a}`).values()].flatMap(e=>{let n=0;return[...p(e,()=>String(Math.floor(n++/A))).values()]}),
o=await Promise.all(i.map(async e=>{let{group:n,kind:a,namespace:d}=e[0],v=["--ignore-not-found","-o","json",...d?[`--namespace=${d}`]:[]],w=n?`${a}.${n}`:`${a}.v1.`,l=await this.#n(["get",...v,"--",w,
...e.map(({name:_})=>_)]);return l?O([JSON.parse(l)]):[]}));return new Map(o.flat().map(e=>[y(e),e]))}};function L(s){let t=h(s.body,"status","inventory","entries");if(!(t.length===0&&!c(s.body,"statu\
s","lastAppliedRevision")))return t.map(r=>{let[,i="",o="",e="",n]=/^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(c(r,"id"))??[];if(!n)throw new u(`The inventory of ${$(s)} has an entry that cannot be read.`);
let a=[e,c(r,"v")].filter(Boolean).join("/");return{group:e,kind:n,namespace:i,name:e==="rbac.authorization.k8s.io"?o.replaceAll("__",":"):o,body:{apiVersion:a}}})}export{f as a,P as b,x as c,L as d};
