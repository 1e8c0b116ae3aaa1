import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{sourceRefFrom}from"./chunk-5O6M2QUN.js";import{outputOf}from"./chunk-MLAVXG2D.js";import{package_default}from"./chunk-X4BWYUFA.js";import{renderText}from"./chunk-PA35AWI4.js";
import"./chunk-XLAXROQV.js";import"./chunk-LI2FIG4L.js";import"./chunk-75L2N3MQ.js";import"./chunk-SOXI363C.js";import"./chunk-24CGSLKS.js";import{EXIT_CODES,errorReport,
judge}from"./chunk-MVQG27HC.js";import"./chunk-7QDH5HX5.js";import"./chunk-LYRW3LCB.js";import"./chunk-JLKOASNU.js";import"./chunk-ACFJ44XA.js";import{EMPTY_PLAN,GATE_LABELS,
GENERATOR_GROUP,HELM_GROUP,KUSTOMIZE_GROUP,OPERATOR_GROUP,SOURCE_GROUP,groupBy,idOf,parseDocuments,toYaml}from"./chunk-L3RCW4LZ.js";import{sumBy,uniq}from"./chunk-JRW55SH3.js";import{GuardError}from"./chunk-B2ME3KD4.js";
import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var NAME="flux-prune-guard-gate",HOME="flux-system",LABELS={"app.kubernetes.io/name":NAME,...GATE_LABELS},RBAC="rbac.authorization.k8s.io",GROUPS=[...["kustomize","helm","source","notification","image"].
map(each=>`${each}.toolkit.fluxcd.io`),GENERATOR_GROUP,OPERATOR_GROUP,"apps","autoscaling","batch","policy",...["apiextensions","networking","rbac.authorization","storage"].map(each=>`${each}.k8s.io`)],
CORE="configmaps namespaces persistentvolumeclaims persistentvolumes serviceaccounts services".split(" "),named=(apiVersion,kind,namespace,fields={})=>({apiVersion,kind,metadata:{name:NAME,namespace,labels:LABELS},
...fields}),rule=(apiGroups,resources,verbs,resourceNames)=>({apiGroups,resources,resourceNames,verbs});function role(namespace,rules){let kind=namespace?"Role":"ClusterRole",binding={roleRef:{apiGroup:RBAC,
kind,name:NAME},subjects:[{kind:"ServiceAccount",name:NAME,namespace:HOME}]};return[named(`${RBAC}/v1`,kind,namespace,{rules}),named(`${RBAC}/v1`,`${kind}Binding`,namespace,binding)]}function deployment(args,image){
let probe=path=>({httpGet:{path,port:"http"}}),container={name:"gate",image,args,env:[{name:"HOME",value:"/tmp"}],ports:[{name:"http",containerPort:8080}],livenessProbe:probe("/healthz"),readinessProbe:probe(
"/readyz"),resources:{requests:{cpu:"50m",memory:"192Mi"},limits:{memory:"1Gi"}},securityContext:{allowPrivilegeEscalation:!1,readOnlyRootFilesystem:!0,capabilities:{drop:["ALL"]}},volumeMounts:[{name:"\
tmp",mountPath:"/tmp"}]};return named("apps/v1","Deployment",HOME,{spec:{replicas:1,selector:{matchLabels:LABELS},template:{metadata:{labels:LABELS,annotations:{"prometheus.io/scrape":"true","promethe\
us.io/port":"8080"}},spec:{serviceAccountName:NAME,securityContext:{runAsNonRoot:!0,runAsUser:1e3,runAsGroup:1e3,seccompProfile:{type:"RuntimeDefault"}},containers:[container],volumes:[{name:"tmp",emptyDir:{}}]}}}})}
function gateManifests(sources,flags,image){let args=["gate",...sources.map(source=>`--source=${idOf(source)}`),...flags,"--listen=:8080"];return[named("v1","ServiceAccount",HOME),...role(void 0,[rule(
GROUPS,["*"],["get"]),rule([""],CORE,["get"]),rule([KUSTOMIZE_GROUP],["kustomizations"],["list"]),rule([HELM_GROUP],["helmreleases"],["list"]),rule([OPERATOR_GROUP],["resourcesets"],["list"]),rule([GENERATOR_GROUP],
["artifactgenerators"],["list"]),rule(["image.toolkit.fluxcd.io"],["imageupdateautomations"],["list"])]),...[...groupBy(sources,({namespace})=>namespace)].flatMap(([namespace,own])=>role(namespace,[...own.
map(({kind,name})=>rule([SOURCE_GROUP],[kind.toLowerCase().replace(/y$/,"ies")],["patch"],[name])),rule([SOURCE_GROUP],["gitrepositories","helmcharts"],["list"]),rule([""],["secrets"],["get"]),rule([""],
["events"],["create"])])),deployment(args,image)].map(object=>`---
${toYaml(object)}`).join("")}var UNITS={ms:.001,s:1,m:60,h:3600};function secondsIn(text){let parts=[...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],seconds=sumBy(parts,([,amount,unit=""])=>Number(amount)*(UNITS[unit]??0));if(parts.
map(([whole])=>whole).join("")===text&&seconds>0&&seconds<=86400)return seconds;throw new GuardError(`--interval takes a duration of up to a day, such as 30s or 1m, not "${text}".`)}function gateSettingsOf({
source=[],interval="1m",once,release,manifests,listen,eventsAddr}){let address=listen===void 0?void 0:URL.parse(`http://${listen.replace(/^:/,"0.0.0.0:")}`);if(source.length===0)throw new GuardError("\
Name the source to hold, such as --source GitRepository/flux-system/flux-system.");if([once,release,manifests].filter(Boolean).length>1)throw new GuardError("Give only one of --once, --release and --m\
anifests.");if(manifests&&listen)throw new GuardError("--manifests takes no --listen: the pod listens on 8080, where its probes look.");if(address===null||address&&!/:\d+$/.test(listen??""))throw new GuardError(
`--listen takes [HOST]:PORT, not "${listen}".`);if(eventsAddr!==void 0&&!/^https?:$/.test(URL.parse(eventsAddr)?.protocol??""))throw new GuardError(`--events-addr takes an http URL, not "${eventsAddr}\
".`);return{sources:uniq(source).map(sourceRefFrom),seconds:secondsIn(interval),release:release===!0,listen:address,eventsAddress:eventsAddr}}function reportOf({source,state,message,report}){if(state==="failing"||state==="stepping"&&!report)return errorReport(message);let own=report??judge(EMPTY_PLAN,{},{declarations:[]});return{...own,notes:[
...own.notes,`${source}: ${message}`]}}function logLine({state,message,...rest}){let level={held:"warn",failing:"error"}[state]??"info";process.stdout.write(`${JSON.stringify({level,ts:new Date().toISOString(),
msg:message,state,...rest})}
`)}async function gateOutput(options,flags){let settings=gateSettingsOf(flags);if(flags.manifests){let passedOn=[`--interval=${flags.interval??"1m"}`,`--events-addr=${flags.eventsAddr??"http://notific\
ation-controller.flux-system.svc/"}`,...options.network?[]:["--no-network"],...flags.timeout?[`--timeout=${flags.timeout}`]:[]],text=gateManifests(settings.sources,passedOn,flags.image??`flux-prune-gu\
ard:${package_default.version}`);return{exitCode:0,json:parseDocuments(text,"the manifests"),text:()=>text}}let{gateOnce,gateForever}=await import("./gate-K4LCCCSE.js");if(!flags.once&&!flags.release)
return gateForever(options,settings,logLine);let results=await gateOnce(options,settings),reports=results.map(reportOf).sort((a,b)=>EXIT_CODES[b.verdict]-EXIT_CODES[a.verdict]),worst={...reports[0],notes:reports.
flatMap(({notes})=>notes)},released=results.every(({state})=>state==="released");return{...outputOf(worst),text:paint=>released?`${worst.notes.join(`
`)}
`:reports.map(each=>renderText(each,paint)).join(`
`)}}export{gateOutput};
