import { uniq } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { textAt } from "../../model/fields.ts";
import { type KubeObject, keyOf, type ObjectRef, SOURCE_GROUP, specOf } from "../../model/objects.ts";
import { declarationsIn, filesWith } from "../../system/git/manifests.ts";
import { normalizeUrl } from "../../system/git/repository.ts";
import type { Tree } from "../../system/git/trees.ts";

const sourcesOfTree = new WeakMap<Tree, Map<string, KubeObject | undefined>>();

/**
 * Looks through all files for a source that no owner applies, since it may have been applied by hand. If its
 * declarations name different URLs, it gives undefined.
 */
export function declaredSource(tree: Tree, ref: ObjectRef): KubeObject | undefined {
  return cached(
    cached(sourcesOfTree, tree, () => new Map()),
    keyOf(ref),
    () => {
      const all = filesWith(tree, SOURCE_GROUP, ref.kind, ref.name, "url")
        .flatMap(declarationsIn)
        .map(({ object }) => ({ ...object, namespace: object.namespace || ref.namespace }))
        .filter((object) => keyOf(object) === keyOf(ref) && specOf(object).url);
      const places = uniq(all.map((object) => normalizeUrl(textAt(specOf(object), "url"))));
      return places.length === 1 && !places[0]?.includes("${") ? all[0] : undefined;
    },
  );
}
