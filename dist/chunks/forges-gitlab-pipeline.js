import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{apiOf,gitlabPipeline}from"./shared-forges-gitlab-api.js";import"./shared-forges-rest.js";import"./shared-forges-forge.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{apiOf,gitlabPipeline};
