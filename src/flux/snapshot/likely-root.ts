import { isDeepStrictEqual } from "node:util";
import type { Tree } from "../../git/trees.ts";
import { specOf } from "../../model/objects.ts";
import { findIn } from "../../plan/owners.ts";
import type { Root } from "../discovery/root.ts";
import type { Workspace } from "../workspace.ts";
import { Builder } from "./builder.ts";
import { Snapshot } from "./snapshot.ts";

/** A root that patches its own spec takes two builds. One does, if it starts from the very spec that it declares. */
export async function withLikelySpec(workspace: Workspace, tree: Tree, root: Root): Promise<Root> {
  if (!root.likely) return root;
  const candidate = { ...root, object: root.likely };
  const snapshot = new Snapshot(new Builder(workspace), tree, candidate);
  const { recipe } = await snapshot.work({ key: snapshot.rootKey, object: root.likely, home: "", depth: 0 });
  await snapshot.builder.run([recipe]);
  const declared = findIn(snapshot.builder.inventoryOf(recipe), root.likely);
  return declared && isDeepStrictEqual(specOf(declared), specOf(root.likely)) ? candidate : root;
}
