import type { Inventory } from "../../model/inventory.ts";
import type { Job } from "../../render/job.ts";
import type { Workspace } from "../../render/workspace.ts";
import { loadFiles } from "../../system/git/trees.ts";
import type { Cluster, OwnerState } from "./state.ts";
export const isUnbuilt = ({ own }: OwnerState): boolean => own.state === "unbuilt";

const UNBUILT: Inventory = { state: "unbuilt" };

/** Runs the builds of one cluster. Its commits share them, so an owner that is unchanged is built at most once. */
export class Builder {
  readonly workspace: Workspace;
  /** Chooses the owners to build next. Leaving one out may save time, and must never change the report. */
  readonly pick: (draft: Cluster) => readonly OwnerState[];
  /** Owners whose remote bases are taken as empty, since they could not always be fetched. */
  readonly offline = new Set<string>();
  readonly #inventories = new Map<string, Inventory>();

  constructor(workspace: Workspace, pick: Builder["pick"] = ({ owners }) => [...owners.values()].filter(isUnbuilt)) {
    this.workspace = workspace;
    this.pick = pick;
  }

  inventoryOf(job: Job): Inventory {
    return typeof job.result === "function" ? (this.#inventories.get(job.key) ?? UNBUILT) : job.result;
  }

  /** Runs the jobs that have not run yet, and tells whether there was one. */
  async run(jobs: readonly Job[]): Promise<boolean> {
    const open = jobs.filter((job) => this.inventoryOf(job) === UNBUILT);
    // At once, so that the builds start together and can share a process.
    await loadFiles(open.flatMap(({ inputs }) => inputs?.data ?? []));
    await Promise.all(
      open.map(async ({ key, result }) => {
        if (typeof result === "function") this.#inventories.set(key, await this.workspace.build(key, result));
      }),
    );
    return open.length > 0;
  }
}
