import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{neededBy,unconfirmedOf,withProof}from"./shared-commands-check-proof.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{neededBy,unconfirmedOf,withProof};
