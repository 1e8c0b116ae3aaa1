import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var connect=async(context,seconds)=>new(await import("./system-cluster-api-server.js")).ApiServer(context,seconds);export{connect};
