import { pickBy, uniq } from "es-toolkit";
import { LiveCluster } from "../../engine/cluster/live.ts";
import { joinPlans, type Plan } from "../../engine/plan/types.ts";
import { idOf, type KubeObject } from "../../model/objects.ts";
import { keyInCluster } from "../../model/owners.ts";
import { resolvePath } from "../../model/paths.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { mergeBase } from "../../system/git/history.ts";
import { directoriesIn, TreeReader } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { session } from "../../system/session.ts";
import type { Policy } from "../../verdict/schema.ts";
import { idleOverrides } from "../../verdict/settings.ts";
import { reportOn } from "../../verdict/verdict.ts";
import { consentTo } from "../check/check.ts";
import { asErrorPlan, planFromGit, workspaceFor } from "../git-planner.ts";
import type { Options } from "../options.ts";
import type { Planner } from "../planner.ts";
import { loadPolicy, policyAt } from "../policy-file.ts";
import { subjectOf } from "../subject.ts";
import type { Judgement, RevisionJudge } from "./decide.ts";
import { unappliedBy } from "./progress.ts";
import type { Readers } from "./readers.ts";
import { isAllowed } from "./source.ts";
import type { Stretch } from "./upstream.ts";

/** Judges the revisions after the pin as `check` would, by the pinned revision's policy. */
export async function judgeFor(
  options: Options,
  api: ApiServer,
  source: KubeObject,
  readers: Readers,
  stretch: Stretch,
): Promise<RevisionJudge> {
  const { repository, base, stops } = stretch;
  const reader = new TreeReader(repository);
  const commitAt = (index: number): string => stops[index]?.commit ?? base;
  const pinned = await reader.tree(base);
  // Only the pinned revision's policy applies, so that a new revision cannot loosen its own check. That is why the tree
  // of the proposed policy is empty here. If a new revision has an invalid policy, `planner.plan` below reports that as
  // its error.
  const loaded = await loadPolicy(pinned, { ...pinned, files: new Map() });
  // Keep only the sources that are mapped to a directory of this repository. The gate has no other checkout.
  const localSources = pickBy(loaded.policy.sources ?? {}, (path) =>
    directoriesIn(pinned).has(resolvePath("", path) ?? "\0"),
  ) as Record<string, string>;
  const policy: Policy = {
    fluxVersion: readers.fluxVersion,
    ...loaded.policy,
    ...options.limits,
    sources: { ...localSources, [idOf(source)]: "." },
  };
  const workspace = await workspaceFor(options, reader, { ...loaded, policy });

  async function judged(from: string, to: string, live?: LiveCluster): Promise<Judgement> {
    const planning = { workspace, live, roots: readers.roots, buildAll: options.buildAll };
    const noReaders = joinPlans({
      errors: [
        `No Kustomization or HelmRelease reads ${idOf(source)}, so nothing can be checked. Stop gating it, and remove its pin with gate --release.`,
      ],
    });
    const planTo = async (commit: string): Promise<Plan> =>
      readers.roots.length > 0 ? planFromGit(planning, from, commit).catch(asErrorPlan) : noReaders;
    const planner: Planner = {
      plan: () =>
        reader
          .tree(to)
          .then((tree) => policyAt(tree, undefined))
          .then(() => planTo(to), asErrorPlan),
      planBetween: (start, end) => planFromGit({ ...planning, live: undefined }, start, end),
      // A marker covers only what its own branch removed. A plan from the pin to the marked commit also has the
      // removals of earlier commits that the cluster has not applied, so subtract those.
      async planAt(start, commit) {
        const starts = uniq([start, (await mergeBase(repository, start, commit)) ?? start]).filter(
          (each) => each !== from,
        );
        const [seen, earlier] = await Promise.all([planTo(commit), Promise.all(starts.map(planTo))]);
        const known = new Set(earlier.flatMap(({ removals }) => removals).map(keyInCluster));
        return { ...seen, removals: seen.removals.filter((removal) => !known.has(keyInCluster(removal))) };
      },
    };
    const plan = joinPlans(await planner.plan(), {
      concerns: loaded.concerns,
      notes: idleOverrides(
        policy,
        readers.roots.map(({ cluster }) => cluster),
      ),
    });
    const consent = await consentTo(plan, policy, planner, subjectOf(repository, { base: from, head: to, merged: to }));
    return {
      report: withoutSecrets(reportOn(plan, policy, consent), session().secrets),
      protects: plan.protections.length > 0,
    };
  }

  const live = new LiveCluster(api, { unapplied: unappliedBy(readers, source) });
  return {
    fromPin: (index) => judged(base, commitAt(index), live),
    onItsOwn: async (index) => (await judged(commitAt(index - 1), commitAt(index))).report,
    isAllowed: (index) => isAllowed(source, stops[index]?.revision ?? ""),
  };
}
