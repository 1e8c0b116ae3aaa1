import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{deadPatternsIn,declarationOfOwner,ownersOf,standing,surveyOf}from"./shared-commands-audit-survey.js";import"./shared-engine-compare-causes.js";import"./shared-engine-cluster-state.js";import"./shared-engine-plan-plan.js";
import"./shared-model-references.js";import"./shared-model-rotation.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{deadPatternsIn,declarationOfOwner,ownersOf,standing,surveyOf};
