import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{idOf}from"./shared-doors-cli-check.js";var VOLUME={Delete:" (the volume goes too)",Retain:" (the volume stays)"};function describeData({size,storageClass,reclaimPolicy,backups=[],restoredFrom}){let copies=backups.map(backup=>`${idOf(backup)}\
 (${backup.stays?"stays":"goes too"})`);return[`${size??"size not known"}${storageClass?` on ${storageClass}`:""}`,`reclaim policy ${reclaimPolicy?`${reclaimPolicy}${VOLUME[reclaimPolicy]??""}`:"not k\
nown"}`,`backup ${copies.join(", ")||"not known"}`,...restoredFrom?[`restored from ${restoredFrom} if it comes back`]:[]].join("; ")}export{describeData};
