// Counts the objects in a build's files, so that output of flux that was cut short can be noticed.

import { sumBy } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import type { Fields } from "../../model/fields.ts";
import { bytesOf, mayHold, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Inputs } from "./inputs.ts";

/** The ways in which Kustomize drops an object. */
const DROPPING = ["$patch", "local-config"];
const PLAIN_OBJECT = [/^apiVersion: (?!.*kustomize\.config)/m, /^kind: (?!.*List\b)/m, /^metadata:/m];

const counts = new WeakMap<Buffer, number>();

const objectsDeclaredIn = (file: TreeFile): number =>
  cached(
    counts,
    bytesOf(file),
    () =>
      textOf(file)
        .split(/^---/m)
        .filter((text) => PLAIN_OBJECT.every((line) => line.test(text))).length,
  );

/** The plain objects in a build's loaded files, before any patch or generator. */
export const objectsDeclaredBy = ({ manifests, patches }: Inputs): number =>
  sumBy(manifests, (file) => (patches.has(file) ? 0 : objectsDeclaredIn(file)));

/** How many objects a whole build should have at the least. It is only for telling that output was cut. */
export function leastObjectsOf(inputs: Inputs, spec: Fields): number {
  const edits = JSON.stringify(spec);
  const mayDrop = DROPPING.some((word) => edits.includes(word) || inputs.manifests.some((file) => mayHold(file, word)));
  return inputs.whole || mayDrop ? 0 : objectsDeclaredBy(inputs);
}
