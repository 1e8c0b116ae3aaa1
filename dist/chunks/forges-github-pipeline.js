import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionsPipeline}from"./shared-forges-github-pipeline.js";import"./shared-forges-rest.js";import"./shared-forges-github-event.js";import"./shared-forges-forge.js";import"./shared-zod.js";import"./shared-doors-cli-check.js";
import"./shared-helpers.js";export{actionsPipeline};
