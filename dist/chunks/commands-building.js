import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{LiveCluster}from"./shared-engine-cluster-live.js";import"./shared-system-cluster-live-objects.js";import{connect}from"./shared-system-cluster-reader.js";import{planOver}from"./shared-engine-compare-change.js";import{clustersAt}from"./shared-render-kustomize-overrides.js";
import"./shared-engine-cluster-stalls.js";import"./shared-engine-compare-causes.js";import"./shared-engine-cluster-state.js";import"./shared-model-secret-values.js";import"./shared-engine-plan-plan.js";import"./shared-model-references.js";
import"./shared-model-rotation.js";import"./shared-doors-cli-check.js";import"./shared-helpers.js";export{LiveCluster,clustersAt,connect,planOver};
