import { ignoreGuardError } from "../../model/errors.ts";
import { revealed } from "../../model/placeholders.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Workspace } from "../../render/workspace.ts";
import { joinPlans, type Plan } from "../plan/types.ts";
import { Builder, EVERYTHING } from "../resolve/builder.ts";
import { assumptionsIn, noReaderError, readsThisRepository } from "../resolve/inferences.ts";
import { withCauses } from "./causes.ts";
import { type Compared, compareCluster, type Leftovers, requireSeenRoot } from "./cluster.ts";
import type { Extent, Setting } from "./extent.ts";
import { spanOf } from "./extent.ts";
import { leftoversOf, takesOthers } from "./leftovers.ts";
import { ignoreFileConcerns, noticesOf } from "./notices.ts";
import { protectionsAdded } from "./protections.ts";
import { isBlind, type Span } from "./sides.ts";
import { lostUnread, unreadRemovals } from "./unread.ts";

/** Runs `compare` for each root, with a builder that builds enough for the right result. */
export type Strategy = (
  workspace: Workspace,
  roots: readonly Root[],
  span: Span,
  compare: (builder: Builder, root: Root) => Promise<Compared>,
) => Promise<Compared[]>;

/** `--build-all`: every owner on both sides. */
export const buildAll: Strategy = (workspace, roots, _span, compare) =>
  Promise.all(roots.map((root) => compare(new Builder(workspace, EVERYTHING), root)));

interface Planning extends Setting {
  readonly strategy: Strategy;
}

/** Compares again with what history left in each cluster, where that can matter. A live cluster speaks for itself. */
async function withLeftovers(
  { workspace, strategy, live }: Planning,
  span: Span,
  all: Compared[],
): Promise<Compared[]> {
  const unread = lostUnread(all).length > 0;
  const recall = async (result: Compared): Promise<[string, Leftovers | undefined]> => {
    const { start } = result.base;
    const earlier = async (from: string, to: string): Promise<Compared | undefined> => {
      const then = await spanOf(workspace, from, to);
      if (then.readable.length === 0) return undefined;
      return (await strategy(workspace, [start], then, (builder) => compareCluster(builder, start, then, {})))[0];
    };
    const matters = !live && (unread || result.losses.some(takesOthers));
    // An old commit that is past a limit, or never settles, must not fail today's change.
    const tolerant: typeof earlier = (from, to) => earlier(from, to).catch(ignoreGuardError);
    return [start.cluster, matters ? await leftoversOf(result, tolerant) : undefined];
  };
  const leftovers = new Map(await Promise.all(all.map(recall)));
  if (![...leftovers.values()].some(Boolean)) return all;
  const roots = all.map(({ base }) => base.start);
  return strategy(workspace, roots, span, (builder, root) =>
    compareCluster(builder, root, span, { leftovers: leftovers.get(root.cluster) }),
  );
}

/** The platform's clusters that read this repository. */
function readersAmong(all: readonly Compared[]): Compared[] {
  const readers = all.filter(({ base, head }) => [base, head].some(readsThisRepository));
  if (readers.length > 0 || all[0]?.span.readable.length === 0) return readers;
  throw noReaderError(all.map(({ base }) => base));
}

/** What Flux deletes in every cluster when the branch moves from one commit to another. */
export async function planOver(planning: Planning, { span, roots, added, concerns, bears }: Extent): Promise<Plan> {
  const { workspace, strategy, live } = planning;
  const first = await strategy(workspace, roots, span, (builder, root) =>
    compareCluster(builder, root, span, { live }),
  );
  const all = await withLeftovers(planning, span, workspace.settings.platform ? readersAmong(first) : first);

  // A root that leaves a branch which is gone must be able to merge.
  for (const { base } of bears ? all : []) if (!base.given.asItStands?.has(base.rootKey)) requireSeenRoot(base);
  const checked = all.filter((each) => !bears || !isBlind(each));
  return revealed(
    joinPlans(
      { clusters: [...checked.map(({ base }) => base.root.cluster), ...added], concerns },
      ...all.map((each) => ({ ...withCauses(each), clusters: [] })),
      ...(bears ? all : []).flatMap((each) => noticesOf(each, checked.length + added.length > 0, all)),
      protectionsAdded(all),
      {
        concerns: [...unreadRemovals(all), ...ignoreFileConcerns(span, all)],
        notes: all.flatMap(({ base, head }) => [base, head].flatMap(assumptionsIn)),
      },
    ),
  );
}
