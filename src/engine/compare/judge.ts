// One cluster's answer to one change.

import { once } from "es-toolkit";
import type { Stall } from "../../model/stalls.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Workspace } from "../../render/workspace.ts";
import { Builder, isUnbuilt } from "../cluster/builder.ts";
import { asFarAsApplied, withFloor } from "../cluster/floor.ts";
import type { LiveCluster } from "../cluster/live.ts";
import { changesOf } from "../cluster/passes.ts";
import { asGitAsks, lags, pendingChanges } from "../cluster/pending.ts";
import { scoped } from "../cluster/scoped.ts";
import { settle } from "../cluster/settle.ts";
import { type Cluster, type OwnerState, pairsOf } from "../cluster/state.ts";
import { type Doubt, planIn, type Stepped, step } from "../cluster/step.ts";
import { History, type Way } from "../history/history.ts";
import { questionsOf } from "../history/questions.ts";
import { Timeline } from "../history/timeline.ts";
import { withDoubt, withFallback } from "../plan/combine.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import type { OwnerChange } from "../plan/types.ts";
import type { Reliance } from "../proof/reliance.ts";
import { Selection } from "../select/selection.ts";
import { isClusterRemoved } from "./removed-cluster.ts";
import type { Compared, Span } from "./sides.ts";

export interface Judged extends Compared {
  readonly history: History;
  /** Each owner as the cluster holds it, and as the change leaves it. */
  readonly changes: () => readonly OwnerChange[];
  /** The plan again, for a cluster that lacks some protections. */
  readonly replan: (doubt: Doubt) => ClusterPlan;
}

export interface Judging {
  readonly workspace: Workspace;
  readonly live?: LiveCluster;
  readonly buildAll?: boolean;
  /** The definition of the right answer: no commit is skipped. */
  readonly everyCommit?: boolean;
  /** Seconds since the epoch at which the change arrives. */
  readonly now?: number;
  /** Is given the protections that the plan rests on. Without it, they are not looked for. */
  readonly onReliance?: (reliance: Reliance) => void;
}

const unsure = (whether: string, { since, reason }: Stall): string =>
  `It depends on whether ${whether}: since ${since?.slice(0, 8)}, ${reason}.`;

const lacksRemote = ({ own, job }: OwnerState): boolean =>
  own.state === "built" && !!own.hidden?.length && !!job.inputs?.remotes.size;

/** Judges a change with as few builds and commits as will do: each answer shows what more it takes. */
export class Judge {
  readonly selection: Selection;
  readonly #builder: Builder;
  readonly #history: History;
  readonly #root: Root;
  readonly #span: Span;
  readonly #live?: LiveCluster;

  constructor({ workspace, live, buildAll, everyCommit, now }: Judging, root: Root, span: Span) {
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
    // The head waits for the base, and its builds need not. Any error comes again from the comparison itself.
    settle(this.#builder, root, { tree: span.head, live: root.live }).catch(() => {});
  }

  async #once(way: Way): Promise<Judged> {
    const [builder, span] = [this.#builder, this.#span];
    const arrive = (previous: Cluster): Promise<Stepped> =>
      step(builder, this.#root, { tree: span.head, previous, direct: true, isChange: true, rejects: true });
    const fromGit = await this.#history.holds(way);
    const held = (await this.#live?.clusterFor(builder, fromGit, arrive)) ?? fromGit;
    const { cluster: next, plan, changes, replan } = await arrive(held);
    const judged = { builder, span, held, next, history: this.#history, changes: once(() => scoped(changes)) };
    if (!lags(held) && !lags(next)) return { ...judged, base: held, head: next, planned: plan, replan };

    const base = await asGitAsks(builder, held);
    const head = await asGitAsks(builder, next, base);
    const [pending, asked] = [pendingChanges(next, base, head), await changesOf(builder, base, head)];
    const { hazards } = builder.workspace.settings;
    const whole = (now: ClusterPlan, doubt: Doubt = {}): ClusterPlan => {
      const edit = (change: OwnerChange): OwnerChange => asFarAsApplied(held)(doubt.edit?.(change) ?? change);
      const believed = withFallback(
        now,
        planIn({ ...next, earlierVersions: held.earlierVersions }, pending, { hazards }, doubt),
      );
      return withFloor(believed, planIn(held, asked, { hazards }, { ...doubt, edit }), held, next);
    };
    return { ...judged, base, head, planned: whole(plan), replan: (doubt) => whole(replan(doubt), doubt) };
  }

  /** Tells whether the answer has to be worked out again. */
  async #widen(judged: Judged): Promise<boolean> {
    const { builder, held, next, base, head, planned } = judged;
    const { offline, workspace } = builder;
    const known = offline.size;
    for (const { key, before, after } of workspace.settings.network ? pairsOf(base, head) : [])
      if (before?.own.state === "built" && after?.own.state === "built" && lacksRemote(before) !== lacksRemote(after))
        offline.add(key);
    if (offline.size > known || this.selection.widen(judged)) return true;
    // The report lists the data that a removed cluster is left with, and any owner may hold some.
    if (isClusterRemoved(judged) && this.selection.deepen("everything")) return true;

    const waiting = [held, next].flatMap(({ owners }) => [...owners.values()].filter((owner) => !isUnbuilt(owner)));
    if (await builder.run(waiting.flatMap(({ appliedJob }) => appliedJob ?? []))) return true;
    if (await this.#live?.readProtections(planned.losses)) return true;
    const questions = questionsOf(judged);
    // A live cluster shows what its owners hold, so a rejected edit needs no guess.
    return this.#history.widen(held, this.#live ? { ...questions, refusable: [] } : questions);
  }

  async #settled(way: Way): Promise<Judged> {
    const judged = await this.#once(way);
    return (await this.#widen(judged)) ? this.#settled(way) : judged;
  }

  /** Git cannot show whether a rejected edit was mended by hand, or who won a race. Where the ways differ is at risk. */
  async judged(): Promise<Judged> {
    const stuck = await this.#settled({});
    const stalls = [...stuck.held.owners.values()].flatMap(({ stall }) => stall ?? []);
    const [rejected, raced] = [stalls.find(({ cause }) => cause === "rejected"), stalls.find((each) => each.raced)];
    let judged = stuck;
    if (rejected) {
      const mended = await this.#settled({ mended: true });
      const planned = withDoubt(mended.planned, stuck.planned, unsure("this was mended by hand", rejected));
      judged = { ...mended, next: stuck.next, held: stuck.held, planned };
    }
    if (!raced) return judged;
    const { planned } = await this.#settled({ outruns: true });
    return {
      ...judged,
      planned: withDoubt(judged.planned, planned, unsure("the commit that began this stall was still applied", raced)),
    };
  }
}
