import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{sumBy}from"./chunk-OXGISADN.js";var FATES=["deleted","at-risk","deferred","kept"],CAUSES=["pruned","owner-removed","namespace-removed","definition-removed","recreated","uninstalled","upgraded"],MOVES=["moved","shared","owner-renamed",
"old-spec","from-chart","reinstalled","relocated"],RULES=["forbidden","protected","emptied","unseen","scale-down","max-total","max-deletions","max-percentage","in-use","uninstalled","ineffective","clu\
ster-removed","left-running","protection-lifted","paused","resumed","dead-pattern","unknown-variable","unseen-change"],EMPTY_PLAN={clusters:[],removals:[],owners:[],concerns:[],errors:[],notes:[],additions:[],
protections:[],changedOwners:0},joinPlans=(...plans)=>({clusters:[...new Set(plans.flatMap(plan=>plan.clusters??[]))],removals:plans.flatMap(plan=>plan.removals??[]),owners:plans.flatMap(plan=>plan.owners??
[]),concerns:plans.flatMap(plan=>plan.concerns??[]),errors:[...new Set(plans.flatMap(plan=>plan.errors??[]))],notes:[...new Set(plans.flatMap(plan=>plan.notes??[]))],additions:plans.flatMap(plan=>plan.
additions??[]),protections:plans.flatMap(plan=>plan.protections??[]),changedOwners:sumBy(plans,plan=>plan.changedOwners??0)});export{FATES,CAUSES,MOVES,RULES,EMPTY_PLAN,joinPlans};
