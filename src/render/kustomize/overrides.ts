// Finds the patch that takes a protection off an object.

import { type KubeObject, specOf } from "../../model/objects.ts";
import type { Location } from "../../model/paths.ts";
import type { Protection } from "../../model/protections.ts";
import { toYaml } from "../../model/yaml.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import { isLoaded, isOurs, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Job } from "../job.ts";

/** The nearest patch that undoes the protection. `line` is an owner, then its parent, and so on up to the root. */
export function overrideOf(
  line: readonly { readonly object: KubeObject; readonly job: Job }[],
  { undoing }: Protection,
): Location | undefined {
  const declaresOwnerAbove = (file: TreeFile): boolean =>
    declarationsIn(file).some(({ object }) => {
      const { patches, postRenderers, commonMetadata } = specOf(object);
      const text = toYaml([patches, postRenderers, commonMetadata]);
      return (
        line.some((each) => each.object.kind === object.kind && each.object.name === object.name) && undoing.test(text)
      );
    });
  for (const { inputs } of line.map(({ job }) => job)) {
    for (const file of (inputs?.manifests ?? []).filter((each) => isOurs(each) && isLoaded(each))) {
      const text = textOf(file);
      const start = inputs?.patches.has(file) ? 0 : text.search(/\b(patches|postRenderers|commonMetadata):/);
      const index = start < 0 ? -1 : text.slice(start).search(undoing);
      if (index >= 0 && (inputs?.patches.has(file) || declaresOwnerAbove(file)))
        return { file: file.path, line: text.slice(0, start + index + 1).split("\n").length };
    }
  }
  return undefined;
}
