import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{E as s,Y as r}from"./chunk-AIPVOPQB.js";var a={"":"Namespace Node PersistentVolume","admissionregistration.k8s.io":"*","apiextensions.k8s.io":"*","apiregistration.k8s.io":"*","certificates.k8s.io":"CertificateSigningRequest ClusterTrustBund\
le","flowcontrol.apiserver.k8s.io":"*","networking.k8s.io":"IngressClass IPAddress ServiceCIDR","node.k8s.io":"RuntimeClass",policy:"PodSecurityPolicy","rbac.authorization.k8s.io":"ClusterRole Cluster\
RoleBinding","resource.k8s.io":"DeviceClass ResourceSlice","scheduling.k8s.io":"PriorityClass","storage.k8s.io":"CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass","snapshot.storag\
e.k8s.io":"VolumeSnapshotClass VolumeSnapshotContent","gateway.networking.k8s.io":"GatewayClass","cert-manager.io":"ClusterIssuer","trust.cert-manager.io":"Bundle","external-secrets.io":"ClusterExtern\
alSecret ClusterPushSecret ClusterSecretStore","kyverno.io":"ClusterCleanupPolicy ClusterPolicy","cilium.io":"CiliumBGPAdvertisement CiliumBGPClusterConfig CiliumBGPPeerConfig CiliumBGPPeeringPolicy C\
iliumCIDRGroup CiliumClusterwideNetworkPolicy CiliumL2AnnouncementPolicy CiliumLoadBalancerIPPool","karpenter.sh":"NodeClaim NodePool Provisioner Machine","capsule.clastix.io":"Tenant","project.opensh\
ift.io":"*","kro.run":"ResourceGraphDefinition","karpenter.k8s.aws":"EC2NodeClass","pkg.crossplane.io":"*","apiextensions.crossplane.io":"CompositeResourceDefinition Composition EnvironmentConfig","te\
mplates.gatekeeper.sh":"*","constraints.gatekeeper.sh":"*","postgresql.cnpg.io":"ClusterImageCatalog"},l=/\b(aws|azure|gcp)\.(upbound|crossplane)\.io$/,g=o=>/^[^.]*$|\.fluxcd\.io$|^(rbac\.authorization|(gateway\.)?networking)\.k8s\.io$/.
test(o),n=({group:o,kind:i})=>`${o}/${i}`,c=o=>n({group:s(o.body,"spec","group"),kind:s(o.body,"spec","names","kind")});function d(o){let i=new Map;for(let e of o)r(e)&&i.set(c(e),s(e.body,"spec","sco\
pe")==="Cluster");return e=>{let t=l.test(e.group)?"*":s(a,e.group);return(i.get(n(e))??(t==="*"||t.split(" ").includes(e.kind)))&&e.namespace?{...e,namespace:""}:e}}export{g as a,n as b,c,d};
