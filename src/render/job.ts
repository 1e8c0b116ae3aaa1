import type { Inventory } from "../model/inventory.ts";
import type { Owner } from "../model/owners.ts";
import type { TreeFile } from "../system/git/trees.ts";
import type { Variables } from "./kustomization/variables.ts";
import type { Inputs } from "./kustomize/inputs.ts";
import type { Lookup, Reads, World } from "./reads.ts";
import type { ReleaseInputs } from "./release/inputs.ts";
import type { Standing } from "./sources/source.ts";

/** What a renderer makes of an owner, before anything runs. */
export interface Prepared extends Pick<Owner, "values" | "chartName"> {
  /** The inventory where nothing has to run, or else what to run. */
  readonly result: Inventory | (() => Promise<Inventory>);
  readonly inputs?: Inputs;
  readonly release?: ReleaseInputs;
  readonly pathMissing?: boolean;
  readonly variables?: Variables;
  /** For a Helm release: whether its chart is in a source's files, or is pulled from a registry. */
  readonly chart?: "local" | "pulled";
  /** It may read this repository in a way that the policy has yet to spell out. */
  readonly unmapped?: string;
}

export type Renderer = (reads: Reads) => Promise<Prepared>;

/** How to get an owner's inventory, and all that was read to tell. */
export interface Job extends Prepared, Standing {
  readonly key: string;
  readonly lookups: readonly Lookup[];
  readonly unreadables: Readonly<Reads["unreadables"]>;
  readonly files: ReadonlySet<TreeFile>;
  /** Whether the job can be reused in another state of the cluster, because all that it read is the same there. */
  readonly holdsIn: (world: World) => boolean;
}
