import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,parseDiffText,parseSubject}from"./shared-engine-diff-text.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{UNCONFIRMED,entryRef,parseDiffText,parseSubject};
