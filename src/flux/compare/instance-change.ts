import { isDeepStrictEqual } from "node:util";
import { textAt } from "../../model/fields.ts";
import { isFluxInstance, type KubeObject, specOf } from "../../model/objects.ts";
import { hasSync, successorOf, syncOf } from "../discovery/instance.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Sides } from "./sides.ts";

export type InstanceChange = readonly [KubeObject, KubeObject];

const builtInstance = ({ catalog }: Snapshot): KubeObject | undefined =>
  [...catalog].find(([address, { object }]) => address.startsWith("|") && isFluxInstance(object))?.[1].object;

/** The cluster's FluxInstance on both sides, if the change edits it. A build shows it with its patches, a file without. */
async function instanceChange({ root, base, head }: Sides, seconds: number): Promise<InstanceChange | undefined> {
  const built = builtInstance(base);
  const before = built ?? root.instance?.object;
  const after = built
    ? builtInstance(head)
    : root.instance && (await successorOf(root.instance, base.tree, head.tree, seconds));
  return before && after && !isDeepStrictEqual(specOf(before), specOf(after)) ? [before, after] : undefined;
}

/** Gives the head the root that flux-operator will generate, or none if `spec.sync` goes. */
export async function followInstance(sides: Sides): Promise<InstanceChange | undefined> {
  const { seconds } = sides.base.builder.workspace.settings;
  const change = await instanceChange(sides, seconds);
  if (!change || !hasSync(change[0])) return change;
  const [old, next] = change.map((instance) => textAt(specOf(instance), "sync", "path"));
  const path = old === next ? textAt(specOf(sides.root.object), "path") : (next ?? "");
  sides.head.root = hasSync(change[1]) ? { ...sides.root, ...(await syncOf(change[1], path, seconds)) } : undefined;
  return change;
}
