import { memoize } from "es-toolkit";
import type { PlanOptions } from "../engine/compare/extent.ts";
import { extentOf } from "../engine/compare/extent.ts";
import { joinPlans, type Plan } from "../engine/plan/types.ts";
import type { Reliance } from "../engine/proof/reliance.ts";
import { GuardError } from "../model/errors.ts";
import { openCheckout } from "../render/sources/repositories.ts";
import { Workspace, type WorkspaceSettings } from "../render/workspace.ts";
import { type Change, commitWorkTree, merge } from "../system/git/change.ts";
import { mergeBase } from "../system/git/history.ts";
import type { Tree, TreeReader } from "../system/git/trees.ts";
import { messageOf } from "../system/secrets.ts";
import type { Policy } from "../verdict/schema.ts";
import { fluxVersionIn, hazardsIn, variablesIn } from "../verdict/settings.ts";
import type { Options } from "./options.ts";
import { withRealPlaces } from "./places.ts";
import type { Planner } from "./planner.ts";
import { policyConcerns } from "./policy-concerns.ts";
import { entriesOf, type LoadedPolicy, policyAt } from "./policy-file.ts";

/** Another repository's clusters, as its work tree has them, with the variables of its own policy. */
async function platformAt(directory: string): Promise<{ tree: Tree; policy: Policy }> {
  const reader = await openCheckout(directory);
  const tree = await reader.tree(await commitWorkTree(reader.repository));
  return { tree, policy: (await policyAt(tree, undefined)).policy };
}

export async function workspaceFor(
  options: Options,
  reader: TreeReader,
  loaded: LoadedPolicy,
  following: Pick<WorkspaceSettings, "branch" | "tag" | "isReleasedTo"> = {},
): Promise<Workspace> {
  const { policy, proposed } = loaded;
  const platform = options.platform ? await platformAt(options.platform) : undefined;
  return new Workspace(reader, {
    ...following,
    platform: platform?.tree,
    entries: entriesOf(loaded, options.entries),
    network: options.network,
    seconds: options.seconds,
    chartCache: options.chartCache,
    sources: { ...policy.sources, ...Object.fromEntries(options.localSources.map((mapping) => mapping.split("=", 2))) },
    proposedSources: proposed.sources ?? {},
    variablesOf: memoize((cluster) => ({
      ...variablesIn(proposed, cluster),
      ...variablesIn(platform?.policy ?? {}, cluster),
      ...variablesIn(policy, cluster),
    })),
    hazards: hazardsIn(policy),
    fluxVersionOf: (cluster) => fluxVersionIn(policy, cluster) ?? fluxVersionIn(platform?.policy ?? {}, cluster),
    helm: policy.helm ?? platform?.policy.helm ?? {},
    directory: options.directory,
  });
}

export async function planFromGit(planning: PlanOptions, from: string, to: string): Promise<Plan> {
  const extent = await extentOf(planning, from, to);
  const { roots, added, concerns, bears } = extent;
  if (!bears && !planning.buildAll)
    return joinPlans({ clusters: [...roots.map(({ cluster }) => cluster), ...added], concerns });
  return (await import("./building.ts")).planOver(planning, extent);
}

export function asErrorPlan(error: unknown): Plan {
  if (!(error instanceof GuardError)) throw error;
  return joinPlans({ errors: [messageOf(error)] });
}

/** The plan as of a marked commit, against the base that it had. */
export async function planAsSeen(planning: PlanOptions, base: string, commit: string): Promise<Plan> {
  try {
    const { repository } = planning.workspace.reader;
    const start = await mergeBase(repository, base, commit);
    if (!start) return joinPlans({ errors: ["The marked commit shares no history with the base."] });
    return await planFromGit(planning, start, await merge(repository, start, commit));
  } catch (error) {
    return asErrorPlan(error);
  }
}

export async function gitPlanner(
  options: Options,
  change: Change,
  reader: TreeReader,
  loaded: LoadedPolicy,
): Promise<Planner> {
  const trees = [await reader.tree(change.base), await reader.tree(change.merged)];
  const { branch, tag } = change;
  const placed = withRealPlaces(loaded, options, trees);
  const workspace = await workspaceFor(options, reader, placed, { branch, tag });
  // To see what a marked commit removed, compare it with its own base, whichever tag the source has moved to since.
  const asMarked = tag
    ? await workspaceFor(options, reader, placed, { branch, tag: { ...tag, fromBase: true } })
    : workspace;
  const live = options.liveInventory
    ? await import("./building.ts").then(
        async ({ LiveCluster, connect }) => new LiveCluster(await connect(options.context, options.seconds)),
      )
    : undefined;
  const planning = { workspace, live, buildAll: options.buildAll };
  let reliance: Reliance | undefined;
  const onReliance = (found: Reliance): void => {
    reliance = found;
  };
  return {
    plan: () => planFromGit({ ...planning, onReliance }, change.base, change.merged),
    reliance: () => reliance,
    planAt: (base, commit) => planAsSeen({ ...planning, workspace: asMarked }, base, commit),
    planBetween: (from, to) => planFromGit({ ...planning, workspace: asMarked, live: undefined }, from, to),
    policyConcerns: (plan) => policyConcerns(workspace, change, loaded, plan),
  };
}
