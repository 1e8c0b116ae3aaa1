import { textAt } from "../../model/fields.ts";
import { type Installation, installationAt, releaseFor } from "../../model/flux-versions.ts";
import { specOf } from "../../model/objects.ts";
import { baseNameOf, cleanPath } from "../../model/paths.ts";
import { isLoaded, mayHold, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import type { Root } from "./root.ts";

/** Where manifests show Flux's version, best first: the header of gotk-components.yaml, a label, a URL, an OCI tag. */
const VERSION_MARKS = [
  /^# Flux Version: v?(\d+\.\d+\.\d+)/m,
  /app\.kubernetes\.io\/part-of: flux\s+app\.kubernetes\.io\/version: v?(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/\S*?\bv(\d+\.\d+\.\d+)/,
  /fluxcd\/flux-manifests\s+ref:\s+tag: ["']?v(\d+\.\d+\.\d+)/,
];
const GATE = /\b(StrictPostBuildSubstitutions|UseHelm3Defaults)=(true|false)/g;
/** A file with none of these words shows neither a version nor a gate, and is skipped. */
const WORDS = ["Flux Version", "part-of: flux", "fluxcd/flux", "StrictPostBuild", "UseHelm3"];

const isComponentsFile = ({ path }: TreeFile): boolean => baseNameOf(path) === "gotk-components.yaml";

/** The version and feature gates of a cluster's Flux. A `given` version overrides what Git shows. */
export function installationOf(tree: Tree, { cluster, instance }: Root, given?: string): Installation {
  const texts = inputsOf(artifactOfTree(tree), cleanPath(cluster))
    .manifests.filter((file) => isLoaded(file) && WORDS.some((word) => mayHold(file, word)))
    // gotk-components.yaml goes first, so that a feature gate set by a patch overrides it.
    .sort((a, b) => Number(isComponentsFile(b)) - Number(isComponentsFile(a)))
    .map(textOf);
  const spec = instance && specOf(instance.object);
  const marked = VERSION_MARKS.flatMap((mark) => texts.flatMap((text) => mark.exec(text)?.[1] ?? []));
  const version = spec ? textAt(spec, "distribution", "version") : marked[0];
  const gates = [...texts, JSON.stringify(spec ?? {})]
    .filter((text) => /StrictPostBuild|UseHelm3/.test(text))
    .flatMap((text) => [...text.replace(/^\s*#.*/gm, "").matchAll(GATE)]);
  return installationAt(
    releaseFor(given ?? version ?? ""),
    Object.fromEntries(gates.map(([, name, value]) => [name, value === "true"])),
  );
}
