import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var LIMITS={fileBytes:33554432,outputBytes:134217728,chartBytes:20971520,sourceBytes:104857600,objectsPerCluster:25e4,nesting:32,expandedNodes:2e6,buildSeconds:120,pullSeconds:20,fetchSeconds:60,backlogSteps:100},
mebibytes=bytes=>`${bytes/1048576} MiB`;export{LIMITS,mebibytes};
