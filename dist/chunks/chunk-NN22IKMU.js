import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{D as c,E as r,F as m,k as l,o as p}from"./chunk-AIPVOPQB.js";var n="GitRepository OCIRepository Bucket HelmRepository HelmChart ExternalArtifact",d="SecretStore ClusterSecretStore",u="HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute",f="ValidatingWebhookConfigura\
tion MutatingWebhookConfiguration",g=[{at:"serviceAccountName",kinds:"ServiceAccount"},{at:"priorityClassName",kinds:"PriorityClass"},{at:"volumes * configMap",kinds:"ConfigMap"},{at:"volumes * secret",
kinds:"Secret",key:"secretName"},{at:"volumes * persistentVolumeClaim",kinds:"PersistentVolumeClaim",key:"claimName"},{at:"volumes * projected sources * configMap",kinds:"ConfigMap"},{at:"volumes * pr\
ojected sources * secret",kinds:"Secret"},...["containers","initContainers"].flatMap(e=>[{at:`${e} * envFrom * configMapRef`,kinds:"ConfigMap"},{at:`${e} * envFrom * secretRef`,kinds:"Secret"},{at:`${e}\
 * env * valueFrom configMapKeyRef`,kinds:"ConfigMap"},{at:`${e} * env * valueFrom secretKeyRef`,kinds:"Secret"}])],C={Pod:"spec","Deployment StatefulSet DaemonSet ReplicaSet Job":"spec template spec",
CronJob:"spec jobTemplate spec template spec"},y=[...Object.entries(C).flatMap(([e,s])=>g.map(t=>({...t,holders:e,at:`${s} ${t.at}`}))),{holders:"Kustomization HelmChart",at:"spec sourceRef",kinds:n},
{holders:"HelmRelease",at:"spec chart spec sourceRef",kinds:n},{holders:"HelmRelease",at:"spec chart spec secretRef",kinds:"Secret"},{holders:"HelmRelease",at:"spec chartRef",kinds:n},{holders:"Artifa\
ctGenerator",at:"spec sources *",kinds:n},{holders:"GitRepository",at:"spec include * repository",kinds:"GitRepository"},{holders:"Kustomization",at:"spec dependsOn *",kinds:"Kustomization"},{holders:"\
HelmRelease",at:"spec dependsOn *",kinds:"HelmRelease"},{holders:"HelmRelease",at:"spec valuesFrom *",kinds:"ConfigMap Secret"},{holders:"Kustomization",at:"spec postBuild substituteFrom *",kinds:"Con\
figMap Secret"},{holders:"Kustomization",at:"spec decryption secretRef",kinds:"Secret"},{holders:"Kustomization HelmRelease",at:"spec serviceAccountName",kinds:"ServiceAccount"},{holders:"GitRepositor\
y OCIRepository HelmRepository Bucket",at:"spec secretRef",kinds:"Secret"},{holders:"ExternalSecret",at:"spec secretStoreRef",kinds:d},{holders:"ClusterExternalSecret",at:"spec externalSecretSpec secr\
etStoreRef",kinds:d},{holders:"PushSecret",at:"spec secretStoreRefs *",kinds:d},{holders:"Certificate",at:"spec issuerRef",kinds:"Issuer ClusterIssuer"},{holders:"Ingress Gateway",at:"metadata annotat\
ions cert-manager.io/cluster-issuer",kinds:"ClusterIssuer"},{holders:"Ingress Gateway",at:"metadata annotations cert-manager.io/issuer",kinds:"Issuer"},{holders:"PersistentVolumeClaim",at:"spec storag\
eClassName",kinds:"StorageClass"},{holders:"StatefulSet",at:"spec volumeClaimTemplates * spec storageClassName",kinds:"StorageClass"},{holders:u,at:"spec parentRefs *",kinds:"Gateway"},{holders:u,at:"\
spec rules * backendRefs *",kinds:"Service"},{holders:"Ingress",at:"spec rules * http paths * backend service",kinds:"Service"},{holders:"Ingress",at:"spec defaultBackend service",kinds:"Service"},{holders:"\
IngressRoute IngressRouteTCP IngressRouteUDP",at:"spec routes * services *",kinds:"Service"},{holders:"HTTPProxy",at:"spec routes * services *",kinds:"Service"},{holders:"Route",at:"spec to",kinds:"Se\
rvice"},{holders:"APIService",at:"spec service",kinds:"Service"},{holders:f,at:"webhooks * clientConfig service",kinds:"Service"},{holders:"Gateway",at:"spec gatewayClassName",kinds:"GatewayClass"},{holders:"\
Ingress",at:"spec ingressClassName",kinds:"IngressClass"}],a=e=>e.split(" "),k=e=>y.filter(({kinds:s})=>a(s).includes(e)),O=p(e=>l(k(e).flatMap(({holders:s})=>a(s)))),S=(e,[s,...t])=>s===void 0?[e]:(s===
"*"?m(e):[c(e,s)]).flatMap(i=>S(i,t)),I=(e,s)=>k(s.kind).some(({holders:t,at:i,kinds:R,key:h="name"})=>a(t).includes(e.kind)&&S(e.body,a(i)).some(o=>(typeof o=="string"?o:r(o,h))===s.name&&(r(o,"kind")||
a(R)[0])===s.kind&&(!s.namespace||(r(o,"namespace")||e.namespace)===s.namespace)&&c(o,"optional")!==!0));export{O as a,I as b};
