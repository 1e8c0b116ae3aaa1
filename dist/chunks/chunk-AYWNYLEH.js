import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{toYaml}from"./chunk-AYTVZD6J.js";import{DEFAULT_LIMITS}from"./chunk-MHZUDK5T.js";import{duration,plural}from"./chunk-SA4DKYL7.js";var shortId=id=>id.slice(0,8);function replayHeadline({counts}){let share=(counts.blocked*100/counts.commits).toFixed(1);return`The policy would have blocked ${counts.blocked} of ${plural(counts.commits,
"commit")} (${share}%)`}function replayFacts({counts,commits}){let caught=commits.filter(({likelyAccident,verdict})=>likelyAccident&&verdict==="block").length,facts=[`${counts.withRemovals} with remov\
als`,counts.declared&&`${counts.declared} declared`,`${plural(counts.likelyAccidents,"likely accident")}${counts.likelyAccidents?` (${caught} blocked)`:""}`,counts.errors&&`${counts.errors} that could\
 not be judged`];return`${commits[0]?.time.slice(0,10)} to ${commits.at(-1)?.time.slice(0,10)}: ${facts.filter(Boolean).join(", ")}.`}var restoredOf=({restored})=>restored?`likely accident: ${restored.
objects} put back after ${duration(restored.afterSeconds)}, in ${shortId(restored.commit)}`:"";function commitLists({commits}){let where=test=>commits.filter(test).reverse();return[["Blocked",where(({
verdict})=>verdict==="block")],["Declared",where(({verdict})=>verdict==="declared")],["Likely accidents that pass",where(({verdict,likelyAccident})=>verdict==="pass"&&likelyAccident)],["Not judged",where(
({verdict})=>verdict==="error")]].filter(([,list])=>list.length>0)}var CANDIDATES_TITLE="Commits that would need a marker, with one limit changed",candidateLists=({candidates})=>Object.entries(candidates);
function suggestionOf({suggestion,counts}){let{newOverrides,stopped,policy}=suggestion;return{text:newOverrides===0?"No override would spare a commit without weakening the check, so keep the policy as\
 it is.":`With ${plural(newOverrides,"new override")}, ${stopped} commits need a marker in place of ${counts.blocked+counts.declared}, and no more likely accidents pass.`,yaml:toYaml({...DEFAULT_LIMITS,
...policy})}}export{shortId,replayHeadline,replayFacts,restoredOf,commitLists,CANDIDATES_TITLE,candidateLists,suggestionOf};
