import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{HttpProxyAgent,HttpsProxyAgent,hpagent_default}from"./shared-hpagent.js";import"./shared-helpers.js";export{HttpProxyAgent,HttpsProxyAgent,hpagent_default as default};
