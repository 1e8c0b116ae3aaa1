import { isDeepStrictEqual } from "node:util";
import { textAt } from "../../model/fields.ts";
import { objectsIn } from "../../model/inventory.ts";
import { isFluxInstance, type KubeObject, specOf } from "../../model/objects.ts";
import { hasSync, successorOf, syncOf } from "../../render/discover/instance.ts";
import type { Root } from "../../render/discover/root.ts";
import { differs } from "../plan/context.ts";
import type { Builder } from "./builder.ts";
import type { Cluster } from "./state.ts";
import { pairsOf } from "./state.ts";

export interface InstanceChange {
  readonly before: KubeObject;
  readonly after: KubeObject;
  /** The root that flux-operator generates afterwards, where it made the base's and goes on making one. */
  readonly root?: Root;
}

/** The FluxInstance on both sides. A build shows it with its patches, and a file without. */
async function instancesOf(builder: Builder, base: Cluster, head: Cluster): Promise<(KubeObject | undefined)[]> {
  const changed = pairsOf(base, head).filter(differs);
  const built = (["before", "after"] as const).map((side) =>
    changed.flatMap((pair) => (pair[side]?.target === "" ? objectsIn(pair[side].inventory) : [])).find(isFluxInstance),
  );
  const { instance } = base.root;
  if (built[0] || !instance || builder.workspace.settings.platform) return built;
  return [instance.object, await successorOf(instance, base.tree, head.tree, builder.workspace.settings.seconds)];
}

/** The change's edit to the cluster's FluxInstance, if it has one. */
export async function instanceChangeOf(
  builder: Builder,
  base: Cluster,
  head: Cluster,
): Promise<InstanceChange | undefined> {
  const [before, after] = await instancesOf(builder, base, head);
  if (!before || !after || isDeepStrictEqual(specOf(before), specOf(after))) return undefined;
  if (!hasSync(before) || !hasSync(after)) return { before, after };
  const { start } = base;
  const [old, next] = [before, after].map((instance) => textAt(specOf(instance), "sync", "path"));
  const path = old === next ? textAt(specOf(start.object), "path") : (next ?? "");
  return {
    before,
    after,
    root: { ...start, ...(await syncOf(after, path, builder.workspace.settings.seconds)) },
  };
}
