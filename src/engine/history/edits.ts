// The commits whose edits of an owner still bear on what it holds, told from their text.

import { isDeepStrictEqual } from "node:util";
import { difference } from "es-toolkit";
import { fieldsAt, omit, textsAt } from "../../model/fields.ts";
import type { KubeObject } from "../../model/objects.ts";
import { keyOf } from "../../model/objects.ts";
import { isKustomizationFile } from "../../model/paths.ts";
import type { FileChange, Landing } from "../../system/git/line.ts";
import { loadChanges } from "../../system/git/line.ts";
import { declarationsIn, documentsOf } from "../../system/git/manifests.ts";
import type { TreeFile } from "../../system/git/trees.ts";
import { isConfiguration, isLoaded } from "../../system/git/trees.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { pathsReadBy, withUpstream } from "../cluster/state.ts";
import { isForced } from "../plan/exclusions.ts";
import { isRejectedEitherWay } from "../plan/validation.ts";

const objectsOfFile = (file: TreeFile | undefined): KubeObject[] =>
  file && isLoaded(file) ? declarationsIn(file).map(({ object }) => object) : [];

/** A new image or entry, or one entry less, changes no object that is there. */
function reshapes(before: TreeFile, after: TreeFile): boolean {
  const [old, next] = [fieldsAt(documentsOf(before)[0]), fieldsAt(documentsOf(after)[0])];
  const [was, is] = [textsAt(old, "resources"), textsAt(next, "resources")];
  const swaps = difference(was, is).length > 0 && difference(is, was).length > 0;
  return swaps || !isDeepStrictEqual(omit(old, ["images", "resources"]), omit(next, ["images", "resources"]));
}

/** Those that edit the owners' specs or variables, or their objects in a way that the API server may reject. */
export async function editsOf(
  cluster: Cluster,
  owners: readonly OwnerState[],
  line: readonly Landing[],
): Promise<Landing[]> {
  const files = new Set(
    withUpstream(
      cluster,
      owners.map(({ key }) => key),
    ).flatMap(pathsReadBy),
  );
  const inputs = owners.flatMap(({ object, job }) => [
    object,
    ...job.lookups.flatMap(({ ref }) => (ref.group === "" ? ref : [])),
  ]);
  const steering = new Set(inputs.map(({ kind, name }) => `${kind}/${name}`));
  const touching = line.filter(({ changes }) => changes.some(({ path }) => files.has(path)));
  const manifestsOf = ({ changes }: Landing): FileChange[] =>
    changes.filter(({ path, after }) => isConfiguration(path) && (files.has(path) || !after));
  await loadChanges(touching.flatMap(manifestsOf));

  return touching.filter((landing) => {
    const changes = manifestsOf(landing);
    const earlier = new Map(changes.flatMap(({ before }) => objectsOfFile(before)).map((old) => [keyOf(old), old]));
    const bears = (object: KubeObject): boolean => {
      const old = earlier.get(keyOf(object));
      if (!old || isDeepStrictEqual(old.body, object.body)) return false;
      return (
        steering.has(`${object.kind}/${object.name}`) ||
        isForced(old, old) !== isForced(object, object) ||
        isRejectedEitherWay(old, object)
      );
    };
    return changes.some(({ path, before, after }) => {
      if (!before || !after || !isLoaded(before) || !isLoaded(after)) return objectsOfFile(after).some(bears);
      // A list is a JSON patch.
      return isKustomizationFile(path)
        ? reshapes(before, after)
        : documentsOf(after).some(Array.isArray) || objectsOfFile(after).some(bears);
    });
  });
}
