import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as T}from"./chunk-A3P2T7X6.js";import{a as U}from"./chunk-SQUG2HXV.js";import{a as F}from"./chunk-SBHLTVT7.js";import{a as G}from"./chunk-742ZKKDA.js";import"./chunk-DTFZHE2M.js";
import"./chunk-DGG7VZLP.js";import"./chunk-MYYWXOL3.js";import"./chunk-3YFIJYUW.js";import"./chunk-5V7P6LQH.js";import"./chunk-ATFV5UCF.js";import{Db as A,M as x,Ob as R,
Oc as M,Q as E,Qb as j,Qc as C,Rb as L,Wb as p,Y as k,i as b,j as $,k as g,l as y,m as h,p as P,tb as S}from"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var u="flux-prune-guard-gate",w="flux-system",v={"app.kubernetes.io/name":u,...A},O="rbac.authorization.k8s.io",z=[...["kustomize","helm","source","notification","image"].map(e=>`${e}.toolkit.fluxcd.i\
o`),y,h,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(e=>`${e}.k8s.io`)],D="configmaps namespaces persistentvolumeclaims persistentvolumes \
serviceaccounts services".split(" "),d=(e,t,o,s={})=>({apiVersion:e,kind:t,metadata:{name:u,namespace:o,labels:v},...s}),a=(e,t,o,s)=>({apiGroups:e,resources:t,resourceNames:s,verbs:o});function N(e,t){
let o=e?"Role":"ClusterRole",s={roleRef:{apiGroup:O,kind:o,name:u},subjects:[{kind:"ServiceAccount",name:u,namespace:w}]};return[d(`${O}/v1`,o,e,{rules:t}),d(`${O}/v1`,`${o}Binding`,e,s)]}function I(e,t){
let o=r=>({httpGet:{path:r,port:"http"}}),s={name:"gate",image:t,args:e,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"http",containerPort:8080}],livenessProbe:o("/healthz"),readinessProbe:o("/readyz"),
resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,capabilities:{drop:["ALL"]}},volumeMounts:[{name:"tmp",mountPath:"\
/tmp"}]};return d("apps/v1","Deployment",w,{spec:{replicas:1,selector:{matchLabels:v},template:{metadata:{labels:v,annotations:{"prometheus.io/scrape":"true","prometheus.io/port":"8080"}},spec:{serviceAccountName:u,
securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[s],volumes:[{name:"tmp",emptyDir:{}}]}}}})}function _(e,t,o){let s=["gate",...e.map(n=>`\
--source=${P(n)}`),...t,"--listen=:8080"];return[d("v1","ServiceAccount",w),...N(void 0,[a(z,["*"],["get"]),a([""],D,["get"]),a([b],["kustomizations"],["list"]),a([$],["helmreleases"],["list"]),a([h],
["resourcesets"],["list"]),a([y],["artifactgenerators"],["list"]),a(["image.toolkit.fluxcd.io"],["imageupdateautomations"],["list"])]),...[...k(e,({namespace:n})=>n)].flatMap(([n,r])=>N(n,[...r.map(({
kind:c,name:f})=>a([g],[c.toLowerCase().replace(/y$/,"ies")],["patch"],[f])),a([g],["gitrepositories","helmcharts"],["list"]),a([""],["secrets"],["get"]),a([""],["events"],["create"])])),I(s,o)].map(n=>`\
---
${C(n)}`).join("")}var H={ms:.001,s:1,m:60,h:3600};function q(e){let t=[...e.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],o=E(t,([,s,i=""])=>Number(s)*(H[i]??0));if(t.map(([s])=>s).join("")===e&&o>0&&o<=86400)return o;throw new p(
`--interval takes a duration of up to a day, such as 30s or 1m, not "${e}".`)}function B({source:e=[],interval:t="1m",once:o,release:s,manifests:i,listen:n,eventsAddr:r}){let c=n===void 0?void 0:URL.parse(
`http://${n.replace(/^:/,"0.0.0.0:")}`);if(e.length===0)throw new p("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([o,s,i].filter(Boolean).length>1)throw new p(
"Give only one of --once, --release and --manifests.");if(i&&n)throw new p("--manifests takes no --listen: the pod listens on 8080, where its probes look.");if(c===null||c&&!/:\d+$/.test(n??""))throw new p(
`--listen takes [HOST]:PORT, not "${n}".`);if(r!==void 0&&!/^https?:$/.test(URL.parse(r)?.protocol??""))throw new p(`--events-addr takes an http URL, not "${r}".`);return{sources:x(e).map(T),seconds:q(
t),release:s===!0,listen:c,eventsAddress:r}}function Y({source:e,state:t,message:o,report:s}){if(t==="failing"||t==="stepping"&&!s)return L(o);let i=s??j(S,{},{declarations:[]});return{...i,notes:[...i.notes,`${e}: ${o}`]}}function J({state:e,message:t,
...o}){let s={held:"warn",failing:"error"}[e]??"info";process.stdout.write(`${JSON.stringify({level:s,ts:new Date().toISOString(),msg:t,state:e,...o})}
`)}var le=async(e,t)=>{let o=B(t);if(t.manifests){let m=[`--interval=${t.interval??"1m"}`,`--events-addr=${t.eventsAddr??"http://notification-controller.flux-system.svc/"}`,...e.network?[]:["--no-netw\
ork"],...t.timeout?[`--timeout=${t.timeout}`]:[]],l=_(o.sources,m,t.image??`flux-prune-guard:${F.version}`);return{exitCode:0,json:M(l,"the manifests"),text:()=>l}}let{gateOnce:s,gateForever:i}=await import("./run-APHXLSZT.js");
if(!t.once&&!t.release)return i(e,o,J);let n=await s(e,o),r=n.map(Y).sort((m,l)=>R[l.verdict]-R[m.verdict]),c={...r[0],notes:r.flatMap(({notes:m})=>m)},f=n.every(({state:m})=>m==="released");return{...U(
c),text:m=>f?`${c.notes.join(`
`)}
`:r.map(l=>G(l,m)).join(`
`)}};export{le as run};
