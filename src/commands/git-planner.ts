import { GuardError, messageOf } from "../errors.ts";
import { LiveBase } from "../flux/cluster/live-base.ts";
import { planFromGit } from "../flux/git-plan.ts";
import { Workspace } from "../flux/workspace.ts";
import { type Change, merge } from "../git/change.ts";
import { mergeBase } from "../git/history.ts";
import type { TreeReader } from "../git/trees.ts";
import { joinPlans, type Plan } from "../plan/types.ts";
import { entriesOf, type LoadedPolicy } from "../policy/load.ts";
import { variablesIn } from "../policy/settings.ts";
import type { Planner } from "./check.ts";
import type { Options } from "./options.ts";

export function workspaceFor(options: Options, reader: TreeReader, loaded: LoadedPolicy, branch?: string): Workspace {
  const { policy, proposed } = loaded;
  return new Workspace(reader, {
    branch,
    entries: entriesOf(loaded, options.entries),
    network: options.network,
    seconds: options.seconds,
    chartCache: options.chartCache,
    sources: { ...policy.sources, ...Object.fromEntries(options.localSources.map((mapping) => mapping.split("=", 2))) },
    proposedSources: proposed.sources ?? {},
    variablesOf: (cluster) => ({ ...variablesIn(proposed, cluster), ...variablesIn(policy, cluster) }),
    helm: policy.helm ?? {},
    directory: options.directory,
  });
}

export function asErrorPlan(error: unknown): Plan {
  if (!(error instanceof GuardError)) throw error;
  return joinPlans({ errors: [messageOf(error)] });
}

/** The plan as of a marked commit, against the base that it had. */
export async function planAsSeen(workspace: Workspace, base: string, commit: string, live?: LiveBase): Promise<Plan> {
  try {
    const { repository } = workspace.reader;
    const start = await mergeBase(repository, base, commit);
    if (!start) return joinPlans({ errors: ["It has no base."] });
    return await planFromGit(workspace, start, await merge(repository, start, commit), live);
  } catch (error) {
    return asErrorPlan(error);
  }
}

export function gitPlanner(options: Options, change: Change, reader: TreeReader, loaded: LoadedPolicy): Planner {
  const workspace = workspaceFor(options, reader, loaded, change.branch);
  const live = options.liveInventory ? new LiveBase(options.context, options.seconds) : undefined;
  return {
    plan: () => planFromGit(workspace, change.base, change.merged, live),
    planAt: (base, commit) => planAsSeen(workspace, base, commit, live),
  };
}
