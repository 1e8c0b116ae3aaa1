// One cluster's answer to one change.

import type { Stall } from "../../model/stalls.ts";
import type { Root } from "../../render/discover/root.ts";
import type { Workspace } from "../../render/workspace.ts";
import { Builder, isUnbuilt } from "../cluster/builder.ts";
import type { LiveCluster } from "../cluster/live.ts";
import { asGitAsks, lags, pendingIn } from "../cluster/pending.ts";
import { settle } from "../cluster/settle.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { pairsOf } from "../cluster/state.ts";
import type { Stepped } from "../cluster/step.ts";
import { step } from "../cluster/step.ts";
import type { Course, Way } from "../history/history.ts";
import { History } from "../history/history.ts";
import { questionsOf } from "../history/questions.ts";
import { withDoubt, withFallback } from "../plan/combine.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import { Selection } from "../select/selection.ts";
import type { Reliance } from "./reliance.ts";
import type { Sides, Span } from "./sides.ts";

export interface Judged extends Sides {
  /** What the cluster holds before the change, and after it. `base` and `head` are what Git asks for. */
  readonly held: Cluster;
  readonly next: Cluster;
  readonly planned: ClusterPlan;
  readonly history: History;
}

export interface Judging extends Course {
  readonly workspace: Workspace;
  readonly live?: LiveCluster;
  readonly buildAll?: boolean;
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

  constructor(judging: Judging, root: Root, span: Span) {
    const { workspace, live, buildAll } = judging;
    this.#root = root;
    this.#span = span;
    this.#live = live;
    this.#history = new History(root, span.base, judging);
    this.selection = new Selection(workspace.settings, span, this.#history.followed);
    this.#builder = new Builder(workspace, judging.everyCommit ? undefined : (cluster) => this.selection.pick(cluster));
    if (buildAll || live) this.selection.deepen(buildAll ? "everything" : "kustomizations");
    // The head waits for the base, and its builds need not. Any error comes again from the comparison itself.
    settle(this.#builder, root, { tree: span.head, live: root.live }).catch(() => {});
  }

  async #once(way: Way): Promise<Judged> {
    const [builder, span] = [this.#builder, this.#span];
    const arrive = (previous: Cluster): Promise<Stepped> =>
      step(builder, this.#root, { tree: span.head, previous, direct: true, isChange: true, rejects: true });
    const fromGit = await this.#history.holds(builder, way);
    const held = (await this.#live?.clusterFor(builder, fromGit, arrive)) ?? fromGit;
    const { cluster: next, plan } = await arrive(held);
    const judged = { builder, span, held, next, history: this.#history };
    if (!lags(held) && !lags(next)) return { ...judged, base: held, head: next, planned: plan };
    const base = await asGitAsks(builder, held);
    const head = await asGitAsks(builder, next, base);
    return {
      ...judged,
      base,
      head,
      planned: withFallback(plan, pendingIn(next, base, head, builder.workspace.settings.hazards)),
    };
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

    const waiting = [held, next].flatMap(({ owners }) => [...owners.values()].filter((owner) => !isUnbuilt(owner)));
    if (await builder.run(waiting.flatMap(({ appliedJob }) => appliedJob ?? []))) return true;
    if (await this.#live?.readProtections(planned.losses)) return true;
    // A live cluster speaks for itself, except for what Helm last installed.
    const questions = questionsOf(judged);
    return this.#history.widen(
      builder,
      held,
      this.#live ? { ...questions, doubted: [], paths: [], containers: [], missing: [] } : questions,
    );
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
