import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{idOf}from"./shared-doors-cli-check.js";var VOLUME={Delete:" (the volume goes too)",Retain:" (the volume stays)"};function describePolicy({reclaimPolicy,reclaimPolicyFrom}){return reclaimPolicy?reclaimPolicyFrom==="class"?`${reclaimPolicy} \
on its class today (kubectl get pv shows the volume's own)`:reclaimPolicyFrom==="volume"?`${reclaimPolicy}${VOLUME[reclaimPolicy]??""}`:reclaimPolicy:"not known"}function describeData(facts){let{size,
storageClass,backups=[],restoredFrom}=facts,copies=backups.map(backup=>`${idOf(backup)} (${backup.stays?"stays":"goes too"})`);return[`${size??"size not known"}${storageClass?` on ${storageClass}`:""}`,
`reclaim policy ${describePolicy(facts)}`,`backup ${copies.join(", ")||"not known"}`,...restoredFrom?[`restored from ${restoredFrom} if it comes back`]:[]].join("; ")}export{describeData};
