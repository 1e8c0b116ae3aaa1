import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as T}from"./chunk-UAPOPTBB.js";import{a as C}from"./chunk-TZ7J6B7X.js";import{a as M}from"./chunk-SBHLTVT7.js";import{a as k}from"./chunk-AFQUOE6H.js";import"./chunk-5FBS7FYR.js";
import"./chunk-W3KMN4NH.js";import"./chunk-QDONU5U7.js";import"./chunk-4FZNDWMX.js";import"./chunk-IUJ2ZE3J.js";import"./chunk-6SP3Z5LR.js";import{Ac as F,Ra as x,Rc as L,
Sa as G,Ta as g,Tc as U,Ua as y,Va as h,Ya as E,a as c,ec as A,fa as P,mc as S,n as w,r as $,xc as R,zc as j}from"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var u="flux-prune-guard-gate",b="flux-system",v={"app.kubernetes.io/name":u,...S},O="rbac.authorization.k8s.io",z=[...["kustomize","helm","source","notification","image"].map(e=>`${e}.toolkit.fluxcd.i\
o`),y,h,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(e=>`${e}.k8s.io`)],D="configmaps namespaces persistentvolumeclaims persistentvolumes \
serviceaccounts services".split(" "),d=(e,t,o,s={})=>({apiVersion:e,kind:t,metadata:{name:u,namespace:o,labels:v},...s}),a=(e,t,o,s)=>({apiGroups:e,resources:t,resourceNames:s,verbs:o});function N(e,t){
let o=e?"Role":"ClusterRole",s={roleRef:{apiGroup:O,kind:o,name:u},subjects:[{kind:"ServiceAccount",name:u,namespace:b}]};return[d(`${O}/v1`,o,e,{rules:t}),d(`${O}/v1`,`${o}Binding`,e,s)]}function I(e,t){
let o=r=>({httpGet:{path:r,port:"http"}}),s={name:"gate",image:t,args:e,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),
resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"\
/tmp"}]};return d("apps/v1","Deployment",b,{spec:{replicas:1,selector:{matchLabels:v},template:{metadata:{labels:v,annotations:{"prometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:u,
securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[s],volumes:[{name:"tmp",emptyDir:{}}]}}}})}function _(e,t,o){let s=["gate",...e.map(n=>`\
--source=${E(n)}`),...t,"--listen=:8080"];return[d("v1","ServiceAccount",b),...N(void 0,[a(z,["*"],["get"]),a([""],D,["get"]),a([x],["kustomizations"],["list"]),a([G],["helmreleases"],["list"]),a([h],
["resourcesets"],["list"]),a([y],["artifactgenerators"],["list"]),a(["image.toolkit.fluxcd.io"],["imageupdateautomations"],["list"])]),...[...P(e,({namespace:n})=>n)].flatMap(([n,r])=>N(n,[...r.map(({
kind:l,name:f})=>a([g],[l.toLowerCase().replace(/y$/,"ies")],["patch"],[f])),a([g],["gitrepositories","helmcharts"],["list"]),a([""],["secrets"],["get"]),a([""],["events"],["create"])])),I(s,o)].map(n=>`\
---
${U(n)}`).join("")}var H={ms:.001,s:1,m:60,h:3600};function q(e){let t=[...e.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],o=$(t,([,s,i=""])=>Number(s)*(H[i]??0));if(t.map(([s])=>s).join("")===e&&o>0&&o<=86400)return o;throw new c(
`--interval takes a duration of up to a day, such as 30s or 1m, not "${e}".`)}function B({source:e=[],interval:t="1m",once:o,release:s,manifests:i,listen:n,eventsAddr:r}){let l=n===void 0?void 0:URL.parse(
`http://${n.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new c("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([o,s,i].filter(Boolean).length>1)throw new c(
"Give only one of --once, --release and --manifests.");if(i&&n)throw new c("--manifests takes no --listen: the pod listens on 8080, where its probes look.");if(l===null||l&&!/:\d+$/.test(n??""))throw new c(
`--listen takes [HOST]:PORT, not "${n}".`);if(r!==void 0&&!/^https?:$/.test(URL.parse(r)?.protocol??""))throw new c(`--events-addr takes an http URL, not "${r}".`);return{sources:w(e).map(T),seconds:q(
t),release:s===!0,listen:l,eventsAddress:r}}function Y({source:e,state:t,message:o,report:s}){if(t==="failing"||t==="stepping"&&!s)return F(o);let i=s??j(A,{},{declarations:[]});return{...i,notes:[...i.notes,`${e}: ${o}`]}}function J({state:e,message:t,
...o}){let s={held:"warn",failing:"error"}[e]??"info";process.stdout.write(`${JSON.stringify({level:s,ts:new Date().toISOString(),msg:t,state:e,...o})}
`)}async function pe(e,t){let o=B(t);if(t.manifests){let m=[`--interval=${t.interval??"1m"}`,`--events-addr=${t.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...e.network?[]:["--no-n\
etwork"],...t.timeout?[`--timeout=${t.timeout}`]:[]],p=_(o.sources,m,t.image??`flux-prune-guard:${M.version}`);return{exitCode:0,json:L(p,"the manifests"),text:()=>p}}let{gateOnce:s,gateForever:i}=await import("./run-BGWPULDE.js");
if(!t.once&&!t.release)return i(e,o,J);let n=await s(e,o),r=n.map(Y).sort((m,p)=>R[p.verdict]-R[m.verdict]),l={...r[0],notes:r.flatMap(({notes:m})=>m)},f=n.every(({state:m})=>m==="released");return{...C(
l),text:m=>f?`${l.notes.join(`
`)}
`:r.map(p=>k(p,m)).join(`
`)}}export{pe as gateOutput};
