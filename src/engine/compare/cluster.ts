import { GuardError } from "../../model/errors.ts";
import type { Question } from "../../model/inventory.ts";
import { isKustomization } from "../../model/objects.ts";
import type { Holding } from "../../model/owners.ts";
import { POLICY_FILE } from "../../model/paths.ts";
import { hasSync } from "../../render/discover/instance.ts";
import type { Root } from "../../render/discover/root.ts";
import { type ClusterPlan, planCluster } from "../plan/plan.ts";
import type { Builder } from "../resolve/builder.ts";
import { resolve } from "../resolve/resolve.ts";
import type { ClusterState, Place } from "../resolve/state.ts";
import { type Assumptions, aligned, withKept } from "./assumptions.ts";
import { handoverOf } from "./handover.ts";
import { instanceChangeOf } from "./instance-change.ts";
import type { LiveBase } from "./live-base.ts";
import { changesOf } from "./passes.ts";
import { scoped } from "./scoped.ts";
import type { Sides, Span } from "./sides.ts";

const MOST_ROUNDS = 100;

/** What earlier commits left in a cluster, outside every inventory of the base. */
export interface Leftovers {
  readonly orphans: readonly Holding[];
  readonly running: readonly Place[];
}

export interface Compared extends Sides, ClusterPlan {}

export function requireSeenRoot({ root, owners, rootKey }: ClusterState): void {
  const owner = owners.get(rootKey);
  if (owner?.own.state !== "unseen" || !isKustomization(owner.object)) return;
  const advice = owner.job.unmapped
    ? `Add this to ${POLICY_FILE}:\n${owner.job.unmapped}`
    : "Fetch it, or name the cluster's directory with --entry.";
  throw new GuardError(`Nothing of ${root.cluster} can be checked, because ${owner.own.reason}. ${advice}`);
}

async function sidesOf(
  builder: Builder,
  root: Root,
  span: Span,
  { base: given, head: next, instance }: Assumptions,
): Promise<Sides> {
  const base = await resolve(builder, root, span.base, given);
  // flux-operator deletes the root that it made when spec.sync goes.
  const rootless = instance && hasSync(instance.before) && !hasSync(instance.after);
  const head = await resolve(builder, instance?.root ?? base.root, span.head, { ...next, earlier: base, rootless });
  return { builder, span, base, head };
}

export interface Circumstances {
  readonly live?: LiveBase;
  readonly leftovers?: Leftovers;
}

/** What Flux deletes in one cluster. The result is right once nothing that it needed is left unbuilt. */
export async function compareCluster(
  builder: Builder,
  root: Root,
  span: Span,
  { live, leftovers }: Circumstances,
): Promise<Compared> {
  const given = { leftRunning: leftovers?.running, live: root.live };
  let assumptions: Assumptions = { base: given, head: given };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const sides = await sidesOf(builder, root, span, assumptions);
    const inputs = await live?.readInputs(sides, assumptions.base.live);
    const realigned = inputs
      ? { ...assumptions, base: { ...assumptions.base, live: inputs }, head: { ...assumptions.head, live: inputs } }
      : await aligned(sides, assumptions);
    const instance = realigned || assumptions.instance ? undefined : await instanceChangeOf(sides);
    if (realigned || instance) {
      assumptions = realigned ?? { ...assumptions, instance };
      continue;
    }
    const { rootKey } = sides.base;
    const handover = await handoverOf(sides);
    const fromGit = scoped(await changesOf(sides));
    const changes = live ? await live.overlay(fromGit, rootKey) : fromGit;
    const comparison = {
      cluster: root.cluster,
      root: rootKey,
      owners: new Map(changes.map((change) => [change.key, change])),
      orphans: leftovers?.orphans,
      handover,
      retriesPrune: sides.base.flux.retriesPrune,
      live: live !== undefined,
      ask: (question: Question) => builder.selection.ask(question),
    };
    const edit = assumptions.instance;
    const result = planCluster(comparison, edit && [edit.before, edit.after]);
    const widened = withKept(sides, result.losses, assumptions, handover);
    if (!widened && !(await live?.readProtections(result.losses))) return { ...sides, ...result };
    assumptions = widened ?? assumptions;
  }
  throw new GuardError(`The two sides of ${root.cluster} keep changing each other, and never settle.`);
}
