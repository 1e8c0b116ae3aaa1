import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{GuardError}from"./shared-doors-cli-check.js";var ApiError=class extends GuardError{},RefusedError=class extends ApiError{},branchOf=ref=>/^refs\/heads\/(.+)/.exec(ref)?.[1];export{ApiError,RefusedError,branchOf};
