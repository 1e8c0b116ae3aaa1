import { once } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { cached } from "../model/collections.ts";
import type { PolicyHazards } from "../model/hazards/hazard.ts";
import type { Inventory } from "../model/inventory.ts";
import type { TreeReader } from "../system/git/trees.ts";
import type { BuildResult } from "../system/programs/flux-build.ts";
import { findFluxOperator } from "../system/programs/programs.ts";
import type { DiscoverySettings } from "./discover/discover.ts";
import { ChartStore } from "./sources/charts/pull.ts";
import type { FetchSettings } from "./sources/remote/fetching.ts";
import { Repositories } from "./sources/repositories.ts";
import type { SourceSettings } from "./sources/source.ts";

export interface WorkspaceSettings extends SourceSettings, DiscoverySettings, FetchSettings {
  readonly hazards?: PolicyHazards;
  readonly fluxVersionOf: (cluster: string) => string | undefined;
  /** What charts are told about the cluster. */
  readonly helm: { readonly kubeVersion?: string; readonly apiVersions?: readonly string[] };
}

const REMEMBERED_BUILDS = 5000;

/** What one run shares between clusters and commits. It lives in memory only: a stale build would be a false pass. */
export class Workspace {
  readonly reader: TreeReader;
  readonly settings: WorkspaceSettings;
  readonly charts: ChartStore;
  readonly repositories: Repositories;
  /** Keys of inputs that proved incomplete, because the build needed the whole source. */
  readonly incompleteInputs = new Set<string>();
  readonly #builds = new LRUCache<string, Promise<Inventory>>({ max: REMEMBERED_BUILDS });
  readonly #parts = new LRUCache<string, Promise<BuildResult>>({ max: REMEMBERED_BUILDS });

  constructor(reader: TreeReader, settings: WorkspaceSettings) {
    this.reader = reader;
    this.settings = settings;
    this.repositories = new Repositories(settings);
    this.charts = new ChartStore(settings);
  }

  /** It is looked for once a run, so that every ResourceSet gets the same answer. */
  readonly fluxOperator = once(() => findFluxOperator(this.settings.network));

  /** Runs one part of a large build once for each key. */
  part(key: string, run: () => Promise<BuildResult>): Promise<BuildResult> {
    return cached(this.#parts, key, run);
  }

  /** Runs a build once for each key. */
  build(key: string, run: () => Promise<Inventory>): Promise<Inventory> {
    return cached(this.#builds, key, run);
  }
}
