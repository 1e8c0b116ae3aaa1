import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{codeQualityOf,sarifOf}from"./shared-verdict-formats-code-scanning.js";import"./shared-package-json-with-type-json-.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{codeQualityOf,sarifOf};
