// What one change makes Flux delete in one cluster. Start reading at `ClusterJudge.judge`, at the end of this file.
//
// 1. `History` works out what the cluster holds before the change. That can differ from the base: a suspended
//    Kustomization still holds what it applied last.
// 2. `step` applies the change to that, and says what Flux deletes now.
// 3. If an owner is stalled, `#withStallsLifted` adds what Flux deletes once the stall ends. That is `deferred`.
//
// To be quick, the first round builds few owners and reads no history. Its answer shows what else bears on it, and
// rounds are repeated until nothing more does.

import { once } from "es-toolkit";
import type { Root } from "../../render/discover/root.ts";
import type { Workspace } from "../../render/workspace.ts";
import { Builder, isUnbuilt } from "../cluster/builder.ts";
import { asFarAsApplied, withFloor } from "../cluster/floor.ts";
import type { LiveCluster } from "../cluster/live.ts";
import { changesOf } from "../cluster/passes.ts";
import { asGitAsks, lags, pendingChanges } from "../cluster/pending.ts";
import { scoped } from "../cluster/scoped.ts";
import { settle } from "../cluster/settle.ts";
import type { Span } from "../cluster/sides.ts";
import { type Cluster, type OwnerState, pairsOf } from "../cluster/state.ts";
import { type Doubt, planIn, type Stepped, step } from "../cluster/step.ts";
import type { PastAssumptions } from "../history/fold.ts";
import { History } from "../history/history.ts";
import { questionsOf } from "../history/questions.ts";
import { Timeline } from "../history/timeline.ts";
import { withDeferred, withDoubt, withNewlyDoomed } from "../plan/combine.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import type { OwnerChange } from "../plan/types.ts";
import type { JudgedCluster } from "../proof/judged-cluster.ts";
import { Selection } from "../select/selection.ts";
import { racesIn, reasonFor, refusedEditsIn, uncertainCausesIn } from "./other-pasts.ts";
import { isClusterRemoved } from "./removed-cluster.ts";

export interface JudgeOptions {
  readonly workspace: Workspace;
  readonly live?: LiveCluster;
  readonly buildAll?: boolean;
  /** Skip no commit of the history. That is slow, and defines the right answer for the tests of the shortcuts. */
  readonly everyCommit?: boolean;
  /** When the change arrives, in seconds since the epoch. `replay` sets it to each commit's own time. */
  readonly now?: number;
}

/** Whether the owner was built without a remote base that could not be fetched. */
const lacksRemoteBase = ({ own, job }: OwnerState): boolean =>
  own.state === "built" && !!own.hidden?.length && !!job.inputs?.remotes.size;

export class ClusterJudge {
  readonly selection: Selection;
  readonly #builder: Builder;
  readonly #history: History;
  readonly #root: Root;
  readonly #span: Span;
  readonly #live?: LiveCluster;

  constructor({ workspace, live, buildAll, everyCommit, now }: JudgeOptions, root: Root, span: Span) {
    this.#root = root;
    this.#span = span;
    this.#live = live;
    this.selection = new Selection(workspace.settings, span);
    this.#builder = new Builder(workspace, everyCommit ? undefined : (cluster) => this.selection.pick(cluster));
    this.#history = new History(
      new Timeline(this.#builder, root, span.base, this.selection.followed, now),
      everyCommit,
    );
    if (buildAll || live) this.selection.deepen(buildAll ? "everything" : "kustomizations");
    // Start the head's builds now, so that they run beside the base's. If one fails, the first round fails the same way.
    settle(this.#builder, root, { tree: span.head, live: root.live }).catch(() => {});
  }

  /** One answer, from the builds and the commits that have been chosen so far. */
  async #round(assumptions: PastAssumptions): Promise<JudgedCluster> {
    const [builder, span] = [this.#builder, this.#span];
    const applyChange = (previous: Cluster): Promise<Stepped> =>
      step(builder, this.#root, {
        tree: span.head,
        previous,
        followsDirectly: true,
        isChange: true,
        assumes: { refusedEditsStall: true, racesWon: assumptions.racesWon },
      });
    const fromGit = await this.#history.holds(assumptions);
    const held = (await this.#live?.clusterFor(builder, fromGit, applyChange)) ?? fromGit;
    const { cluster: next, plan, changes, replan } = await applyChange(held);
    const judged: JudgedCluster = {
      builder,
      span,
      history: this.#history,
      held,
      next,
      // With no stall, what the cluster holds is what Git asks for.
      base: held,
      head: next,
      changes: once(() => scoped(changes)),
      planned: plan,
      replan,
    };
    return lags(held) || lags(next) ? this.#withStallsLifted(judged) : judged;
  }

  /**
   * A change takes a claim out of a suspended Kustomization. Flux deletes nothing today, and the claim once somebody
   * resumes it. So the base and the head are compared again, as if nothing were stalled and every source had caught up.
   */
  async #withStallsLifted(judged: JudgedCluster): Promise<JudgedCluster> {
    const { builder, held, next } = judged;
    const base = await asGitAsks(builder, held);
    const head = await asGitAsks(builder, next, base);
    const pending = pendingChanges(next, base, head);
    const inGit = await changesOf(builder, base, head);
    const { hazards } = builder.workspace.settings;

    const withLater = (today: ClusterPlan, doubt: Doubt = {}): ClusterPlan => {
      const later = planIn({ ...next, earlierVersions: held.earlierVersions }, pending, { hazards }, doubt);
      const backlogAt = (cluster: Cluster, asked: Cluster): ClusterPlan =>
        planIn(cluster, pendingChanges(cluster, cluster, asked), { hazards }, doubt);
      // We can be wrong about a stall, so whatever the base builds and the head does not stays in the plan.
      const edit = (change: OwnerChange): OwnerChange => asFarAsApplied(held)(doubt.edit?.(change) ?? change);
      const floor = planIn(held, inGit, { hazards }, { ...doubt, edit });
      const believed = withNewlyDoomed(withDeferred(today, later), backlogAt(held, base), backlogAt(next, head));
      return withFloor(believed, floor, held, next);
    };
    return {
      ...judged,
      base,
      head,
      planned: withLater(judged.planned),
      replan: (doubt) => withLater(judged.replan(doubt), doubt),
    };
  }

  /**
   * A remote base that could be fetched for only one side would look like objects that come or go. Such an owner is
   * built without its remote bases on both sides. Tells whether there was one.
   */
  #evenOutRemoteBases({ builder: { offline, workspace }, base, head }: JudgedCluster): boolean {
    const known = offline.size;
    for (const { key, before, after } of workspace.settings.network ? pairsOf(base, head) : []) {
      const isBuilt = before?.own.state === "built" && after?.own.state === "built";
      if (isBuilt && lacksRemoteBase(before) !== lacksRemoteBase(after)) offline.add(key);
    }
    return offline.size > known;
  }

  /** Takes in the first thing that this answer shows to be missing, and tells whether there was one. */
  async #learnsMore(judged: JudgedCluster): Promise<boolean> {
    const { builder, held, next, planned } = judged;
    if (this.#evenOutRemoteBases(judged) || this.selection.widen(judged)) return true;
    // The report lists the data that a removed cluster is left with, and any owner may hold some.
    if (isClusterRemoved(judged) && this.selection.deepen("everything")) return true;

    // A stalled owner holds what it built at an earlier commit, and that build may not have run yet.
    const built = [held, next].flatMap(({ owners }) => [...owners.values()].filter((owner) => !isUnbuilt(owner)));
    if (await builder.run(built.flatMap(({ appliedJob }) => appliedJob ?? []))) return true;
    if (await this.#live?.readProtections(planned.losses)) return true;
    const questions = questionsOf(judged);
    // A live cluster shows what its owners hold, so we need not guess whether the API server refused an edit.
    return this.#history.widen(held, this.#live ? { ...questions, refusable: [] } : questions);
  }

  async #roundsUntilComplete(assumptions: PastAssumptions): Promise<JudgedCluster> {
    let judged = await this.#round(assumptions);
    while (await this.#learnsMore(judged)) judged = await this.#round(assumptions);
    return judged;
  }

  /**
   * Adds to a plan what goes if stalled owners ran after all. Winning one race can start another: a parent applies the
   * commit that suspends it, and so suspends its child, which may have applied that commit too. So each past is searched
   * for races that the `earlier` ones, which led to it, did not have.
   */
  async #withRaces(
    plan: ClusterPlan,
    past: JudgedCluster,
    assumed: PastAssumptions,
    earlier: readonly JudgedCluster[] = [],
  ): Promise<ClusterPlan> {
    let planned = plan;
    for (const { racesWon, reasons } of racesIn(past, earlier)) {
      const more = { ...assumed, racesWon: new Map([...(assumed.racesWon ?? []), ...racesWon]) };
      const applied = await this.#roundsUntilComplete(more);
      planned = withDoubt(planned, applied.planned, reasonFor(past, reasons));
      planned = await this.#withRaces(planned, applied, more, [...earlier, past]);
    }
    return planned;
  }

  /**
   * Git cannot show three things about a stall: whether somebody mended a refused edit by hand, whether an earlier
   * cause of it was real, and whether the owner still applied the commit that stalled it. Where one of them matters we
   * judge the other way too, and what differs is `at-risk`. The recursion ends, because each call adds an assumption to
   * `assumed` and none is made twice.
   */
  async judge(assumed: PastAssumptions = {}): Promise<JudgedCluster> {
    const first = await this.#roundsUntilComplete(assumed);
    let judged = first;

    const refused = refusedEditsIn(first.held);
    if (refused.size > 0 && !assumed.refusedEditsMended) {
      const mended = await this.judge({ ...assumed, refusedEditsMended: true });
      const planned = withDoubt(mended.planned, first.planned, reasonFor(first, refused));
      judged = { ...mended, next: first.next, held: first.held, planned };
    }

    // A dependency went missing, a claim was added, the owner was suspended, and the claim was taken out. If something
    // else made that dependency, the claim is in the cluster, and resuming the owner deletes it.
    const uncertain = uncertainCausesIn(first.held, assumed);
    if (uncertain.reasons.size > 0) {
      const met = await this.judge({ ...assumed, causesMet: uncertain.causesMet });
      judged = { ...judged, planned: withDoubt(judged.planned, met.planned, reasonFor(first, uncertain.reasons)) };
    }

    return { ...judged, planned: await this.#withRaces(judged.planned, first, assumed) };
  }
}
