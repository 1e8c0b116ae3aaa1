import { cached } from "../collections.ts";
import type { TreeReader } from "../git/trees.ts";
import { ChartStore } from "../helm/pull.ts";
import type { Inventory } from "../plan/types.ts";
import type { Entries } from "../policy/load.ts";
import type { Policy } from "../policy/schema.ts";

export interface WorkspaceSettings {
  /** The branch merged into, where that is known. */
  readonly branch?: string;
  readonly entries: Entries;
  readonly network: boolean;
  readonly seconds: number;
  readonly chartCache?: string;
  /** `Kind/namespace/name` to a directory of this repository, or to a checkout of another. */
  readonly sources: Readonly<Record<string, string>>;
  /** Mappings that only the change has. They can show a source that is unseen, and nothing else. */
  readonly proposedSources: Readonly<Record<string, string>>;
  readonly variablesOf: (cluster: string) => Readonly<Record<string, string>>;
  readonly helm: NonNullable<Policy["helm"]>;
  readonly directory: string;
  /** Build every owner, changed or not. */
  readonly everything?: boolean;
}

const REMEMBERED_BUILDS = 5000;

/** What one run shares between clusters and commits. It lives in memory only: a stale build would be a false pass. */
export class Workspace {
  readonly reader: TreeReader;
  readonly settings: WorkspaceSettings;
  readonly charts: ChartStore;
  /** Keys of inputs that proved incomplete, because the build needed the whole source. */
  readonly incompleteInputs = new Set<string>();
  readonly checkouts = new Map<string, Promise<TreeReader>>();
  readonly revisions = new Map<string, Promise<string | undefined>>();
  readonly #builds = new Map<string, Promise<Inventory>>();

  constructor(reader: TreeReader, settings: WorkspaceSettings) {
    this.reader = reader;
    this.settings = settings;
    this.charts = new ChartStore(settings);
  }

  /** Runs a build once for each key, and forgets those that have gone unused the longest. */
  build(key: string, run: () => Promise<Inventory>): Promise<Inventory> {
    const build = cached(this.#builds, key, run);
    this.#builds.delete(key);
    this.#builds.set(key, build);
    const [oldest = ""] = this.#builds.keys();
    if (this.#builds.size > REMEMBERED_BUILDS) this.#builds.delete(oldest);
    return build;
  }
}
