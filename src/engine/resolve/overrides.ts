import { specOf } from "../../model/objects.ts";
import type { Location } from "../../model/paths.ts";
import { toYaml } from "../../model/yaml.ts";
import { declarationsIn } from "../../system/git/manifests.ts";
import { isLoaded, isOurs, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { ClusterState, OwnerState } from "./state.ts";

/** What sets, or takes away, each field that protects. */
const UNDOING = {
  annotation:
    /fluxcd[\w.]*(\/|~1)prune\b(?!.*disabled)|resource-policy\b(?!.*keep)|path["']?: *["']?\/metadata\/annotations["']?\s*([,}]|$)/im,
  deletionPolicy: /\bdeletionPolicy\b(?!.*Orphan)/,
  prune: /^\s+prune["']?: *true|\/spec\/prune/m,
} as const;

export type ProtectingField = keyof typeof UNDOING;

/** The nearest patch, of this owner or of one above it, that sets the field otherwise. */
export function overrideOf({ owners }: ClusterState, owner: OwnerState, field: ProtectingField): Location | undefined {
  const line = [owner, ...owner.lineage.toReversed().flatMap((key) => owners.get(key) ?? [])];
  const declaresOwnerAbove = (file: TreeFile): boolean =>
    declarationsIn(file).some(({ object }) => {
      const { patches, postRenderers, commonMetadata } = specOf(object);
      const text = toYaml([patches, postRenderers, commonMetadata]);
      return (
        line.some((each) => each.object.kind === object.kind && each.object.name === object.name) &&
        UNDOING[field].test(text)
      );
    });
  for (const { inputs } of line.map(({ job }) => job)) {
    for (const file of (inputs?.manifests ?? []).filter((each) => isOurs(each) && isLoaded(each))) {
      const text = textOf(file);
      const start = inputs?.patches.has(file) ? 0 : text.search(/\b(patches|postRenderers|commonMetadata):/);
      const index = start < 0 ? -1 : text.slice(start).search(UNDOING[field]);
      if (index >= 0 && (inputs?.patches.has(file) || declaresOwnerAbove(file)))
        return { file: file.path, line: text.slice(0, start + index + 1).split("\n").length };
    }
  }
  return undefined;
}
