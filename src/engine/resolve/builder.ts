import { cached } from "../../model/collections.ts";
import type { Inventory, Question } from "../../model/inventory.ts";
import type { ObjectRef } from "../../model/objects.ts";
import type { Job } from "../../render/job.ts";
import type { Workspace } from "../../render/workspace.ts";
import type { ClusterState, OwnerState } from "./state.ts";

/** Decides which owners of one cluster are built. It can change the time taken, and nothing else. */
export interface Selection {
  /** The owners to build next, of those that are not built yet. `sought` is an owner that has to be found. */
  pick(draft: ClusterState, sought?: ObjectRef): readonly OwnerState[];
  /** Something looked into this job's inventory, which was not built. */
  need(job: Job): void;
  /** Something searched the whole cluster. */
  ask(question: Question): void;
}

export const isUnbuilt = ({ own }: OwnerState): boolean => own.state === "unbuilt";

/** The definition of the right answer. */
export const EVERYTHING: Selection = {
  pick: ({ owners }) => [...owners.values()].filter(isUnbuilt),
  need: () => {},
  ask: () => {},
};

/** Runs the builds of one cluster. Its states share them, so an owner that is unchanged is built at most once. */
export class Builder {
  readonly workspace: Workspace;
  readonly selection: Selection;
  readonly #inventories = new Map<string, Inventory>();

  constructor(workspace: Workspace, selection: Selection) {
    this.workspace = workspace;
    this.selection = selection;
  }

  inventoryOf(job: Job): Inventory {
    if (typeof job.result !== "function") return job.result;
    return cached(this.#inventories, job.key, () => ({ state: "unbuilt", need: () => this.selection.need(job) }));
  }

  async run(jobs: readonly Job[]): Promise<void> {
    await Promise.all(
      jobs.map(async (job) => {
        if (typeof job.result === "function" && this.inventoryOf(job).state === "unbuilt")
          this.#inventories.set(job.key, await this.workspace.build(job.key, job.result));
      }),
    );
  }
}
