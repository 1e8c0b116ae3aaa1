import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{GuardError}from"./chunk-B2ME3KD4.js";var ApiError=class extends GuardError{},branchOf=ref=>/^refs\/heads\/(.+)/.exec(ref)?.[1];export{ApiError,branchOf};
