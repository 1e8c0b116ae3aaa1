import { textAt } from "../../model/fields.ts";
import { isKustomization, keyOf, specOf } from "../../model/objects.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { baseNameOf, directoriesMatching, isWithin, parentOf, relativeTo } from "../../model/paths.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import { directoriesIn } from "../../system/git/trees.ts";
import { clusterAt, type Root, rootObject, type Search, topOf } from "./root.ts";

/** The roots that `flux bootstrap` wrote. A gotk-sync.yaml that is only a placeholder counts too. */
export function bootstrapRoots(search: Search): Root[] {
  const { tree } = search;
  const files = [...tree.files.values()].filter(
    ({ path, type }) => type === "file" && baseNameOf(path) === "gotk-sync.yaml",
  );
  return files.flatMap((file): Root[] => {
    const objects = declarationsIn(file).map(({ object }) => object);
    const root = objects.find(isKustomization);
    // flux bootstrap --path=clusters/prod writes clusters/prod/flux-system/gotk-sync.yaml.
    const bootstrapPath = parentOf(parentOf(file.path));
    if (!root) return [{ cluster: clusterAt(bootstrapPath), object: rootObject(bootstrapPath) }];
    const source = objects.find((object) => keyOf(object) === keyOf(sourceRefOf(root)));
    const top = topOf(search, sourceRefOf(root));
    const declared = directoriesMatching(`${top}/${textAt(specOf(root), "path")}`, directoriesIn(tree));
    // The declared path may not exist, because an overlay patches it or a change broke it. Go by the file's place then.
    return (declared.length > 0 ? declared : [bootstrapPath]).map((path) => ({
      cluster: clusterAt(path),
      object: rootObject(
        isWithin(top, path) ? relativeTo(top, path) : path,
        specOf(root),
        root.name,
        root.namespace || undefined,
      ),
      source,
    }));
  });
}
