import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ApiServer,ConflictError}from"./shared-system-cluster-plugin.js";import"./shared-system-cluster-reader.js";import"./shared-hpagent.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{ApiServer,ConflictError};
