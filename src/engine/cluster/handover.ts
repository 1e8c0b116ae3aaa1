import { textAt } from "../../model/fields.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { type KubeObject, specOf } from "../../model/objects.ts";
import { cleanPath, directoriesMatching, isWithin } from "../../model/paths.ts";
import { hasSync, instancesIn } from "../../render/discover/instance.ts";
import type { Tree } from "../../system/git/trees.ts";
import { isFluxComponent } from "../plan/handover.ts";
import type { OperatorHandover } from "../plan/types.ts";
import type { Builder } from "./builder.ts";
import type { Cluster } from "./state.ts";

/** The FluxInstance that takes over a root which `flux bootstrap` made, and whether it came before this change. */
export async function handoverOf(
  builder: Builder,
  base: Cluster,
  head: Cluster,
): Promise<OperatorHandover | undefined> {
  const [before, after] = [base, head].map(({ owners, rootKey }) => owners.get(rootKey));
  const declared = objectsIn(before?.inventory).filter(
    (object) => object.namespace === base.root.object.namespace || isFluxComponent(object),
  );
  if (after?.own.state !== "built" || declared.every((object) => findIn(after.own, object))) return undefined;
  const instanceIn = async (tree: Tree): Promise<KubeObject | undefined> =>
    (await instancesIn(tree, builder.workspace.settings.seconds)).find(({ file, object }) => {
      const path = textAt(specOf(object), "sync", "path");
      return path
        ? directoriesMatching(path, new Set([cleanPath(base.root.cluster)])).length > 0
        : isWithin(cleanPath(base.root.cluster), file);
    })?.object;
  const [earlier, instance] = await Promise.all([instanceIn(base.tree), instanceIn(head.tree)]);
  return instance && { instance, earlier: earlier !== undefined && hasSync(earlier) === hasSync(instance) };
}
