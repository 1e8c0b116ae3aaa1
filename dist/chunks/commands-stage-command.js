import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{run,stageHeadline}from"./shared-commands-stage-command.js";import"./shared-commands-stage-stage.js";import"./shared-commands-protect-protect.js";import"./shared-commands-check-proof.js";import"./shared-verdict-protections.js";import"./shared-render-kustomize-overrides.js";
import"./shared-engine-cluster-stalls.js";import"./shared-commands-audit-survey.js";import"./shared-engine-compare-causes.js";import"./shared-engine-cluster-state.js";import"./shared-model-secret-values.js";import"./shared-engine-plan-plan.js";
import"./shared-model-references.js";import"./shared-model-rotation.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{run,stageHeadline};
