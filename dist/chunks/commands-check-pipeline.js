import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkInPipeline,jobSubject,pipelineSubject}from"./shared-commands-check-pipeline.js";import"./shared-forges-forge.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{checkInPipeline,jobSubject,pipelineSubject};
