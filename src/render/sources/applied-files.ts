import { textsAt } from "../../model/fields.ts";
import type { TreeFile } from "../../system/git/trees.ts";
import { artifactOf } from "./artifact.ts";
import type { Provider } from "./source.ts";

/** A kind of our own, for the root that stands in for `kubectl apply -f`. No cluster has it. */
export const APPLIED_FILES = "AppliedFiles";

/** Serves the listed files in one directory, as `0.yaml`, `1.yaml` and so on, so that a build of it takes them all. */
export const appliedFiles: Provider = async ({ spec, context }) => {
  const tree = context.settings.platform ?? context.tree;
  const files = textsAt(spec, "files").flatMap((path, index): [string, TreeFile][] => {
    const file = tree.files.get(path);
    return file ? [[`${index}.yaml`, file]] : [];
  });
  return { artifact: artifactOf(new Map(files), { ignoreFiles: false }) };
};
