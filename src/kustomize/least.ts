import { sumBy } from "es-toolkit";
import { cached } from "../collections.ts";
import { bytesOf, mayHold, type TreeFile, textOf } from "../git/trees.ts";
import type { Fields } from "../model/fields.ts";
import type { Inputs } from "./inputs.ts";

/** The ways in which Kustomize drops an object. */
const DROPPING = ["$patch", "local-config"];
const PLAIN_OBJECT = [/^apiVersion: /m, /^kind: (?!.*List\b)/m, /^metadata:/m];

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

/** How many objects a whole build of these loaded files has at the least. It is only for telling that output was cut. */
export function leastObjectsOf({ manifests, patches, whole }: Inputs, spec: Fields): number {
  const edits = JSON.stringify(spec);
  if (whole || DROPPING.some((word) => edits.includes(word) || manifests.some((file) => mayHold(file, word)))) return 0;
  return sumBy(manifests, (file) => (patches.has(file) ? 0 : objectsDeclaredIn(file)));
}
