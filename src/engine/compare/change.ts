import { GuardError } from "../../model/errors.ts";
import { isKustomization } from "../../model/objects.ts";
import { POLICY_FILE } from "../../model/paths.ts";
import { revealed } from "../../model/placeholders.ts";
import { isBlind } from "../cluster/sides.ts";
import type { Cluster } from "../cluster/state.ts";
import { withClusterMoves } from "../plan/successors.ts";
import { joinPlans, type Plan } from "../plan/types.ts";
import type { JudgedCluster } from "../proof/judged-cluster.ts";
import { relianceOf } from "../proof/reliance.ts";
import { withCauses } from "./causes.ts";
import type { Extent, PlanOptions } from "./extent.ts";
import { assumptionsIn, noReaderError, readsThisRepository } from "./inferences.ts";
import { ClusterJudge } from "./judge.ts";
import { ignoreFileConcerns, noticesOf, unsearchedFiles } from "./notices.ts";
import { protectionsAdded } from "./protections.ts";
import { isUnaccounted, unreadRemovals } from "./unread.ts";

/**
 * Throws if the root's files cannot be seen, since a check of that cluster would then pass whatever the change does.
 */
export function requireSeenRoot({ root, owners, rootKey }: Cluster): void {
  const owner = owners.get(rootKey);
  if (owner?.own.state !== "unseen" || !isKustomization(owner.object)) return;
  const advice = owner.job.unmapped
    ? `Add this to ${POLICY_FILE}:\n${owner.job.unmapped}`
    : "Fetch it, or name the cluster's directory with --entry.";
  throw new GuardError(`Nothing of ${root.cluster} can be checked, because ${owner.own.reason}. ${advice}`);
}

/** The platform's clusters that read this repository. */
function readersAmong(all: readonly JudgedCluster[]): JudgedCluster[] {
  const readers = all.filter(({ base, head }) => [base, head].some(readsThisRepository));
  if (readers.length > 0 || all[0]?.span.readable.length === 0) return readers;
  throw noReaderError(all.map(({ base }) => base));
}

/** What Flux deletes in every cluster when the branch moves from one commit to another. */
export async function planOver(options: PlanOptions, { span, roots, added, concerns, bears }: Extent): Promise<Plan> {
  const judges = roots.map((root) => new ClusterJudge(options, root, span));
  const judgeAll = (): Promise<JudgedCluster[]> => Promise.all(judges.map((judge) => judge.judge()));
  let judged = await judgeAll();
  // No owner that we have found reads one of the changed files. A build that was skipped may declare one that does.
  if (isUnaccounted(span, judged) && judges.filter(({ selection }) => selection.deepen("everything")).length > 0)
    judged = await judgeAll();
  const all = options.workspace.settings.platform ? readersAmong(judged) : judged;

  // If the root follows a branch that is gone, we cannot see it. The change that points it elsewhere must still pass.
  const trailingOf = ({ owners, rootKey }: Cluster): string | undefined => owners.get(rootKey)?.job.trailing;
  for (const { base, head } of bears ? all : []) if (trailingOf(base) === trailingOf(head)) requireSeenRoot(base);
  const checked = all.filter((each) => !bears || !isBlind(each));
  const planOf = (all: readonly JudgedCluster[]): Plan => {
    const joined = joinPlans(
      { clusters: [...checked.map(({ base }) => base.root.cluster), ...added], concerns },
      ...all.map((each) => ({ ...withCauses(each), clusters: [] })),
      ...(bears ? all : []).flatMap((each) => noticesOf(each, checked.length + added.length > 0, all)),
      protectionsAdded(all),
      {
        concerns: [...unreadRemovals(all), ...unsearchedFiles(all), ...ignoreFileConcerns(span, all)],
        notes: all.flatMap(({ base, head }) => [base, head].flatMap(assumptionsIn)),
      },
    );
    return withClusterMoves(revealed(joined));
  };
  options.onReliance?.(relianceOf(all, planOf));
  return planOf(all);
}
