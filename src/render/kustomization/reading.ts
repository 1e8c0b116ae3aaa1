// Go's parser takes some YAML that ours does not, so flux reads such a kustomization file for us.

import { cached } from "../../model/collections.ts";
import { at, isFields } from "../../model/fields.ts";
import { toYaml } from "../../model/yaml.ts";
import { bytesOf, type TreeFile, textOf } from "../../system/git/trees.ts";
import { fluxBuildText } from "../../system/programs/flux-build.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { readingOf, rememberReading } from "../kustomize/references.ts";
import type { Artifact } from "../sources/artifact.ts";

const CARRIER = toYaml({ apiVersion: "flux-prune-guard/v1", kind: "Reading", metadata: { name: "reading" } });
const PREAMBLE = /^\ufeff?(?:[ \t]*(?:[#%].*)?\n)*(?:---(?=\s))?/;

const asked = new WeakMap<Buffer, Promise<void>>();

/**
 * Has flux parse the file, by passing it as the value of a JSON patch on a dummy object. Kustomize uses the same parser
 * there, but does not load the files that it names.
 */
async function read(file: TreeFile, seconds: number): Promise<void> {
  const [first = ""] = textOf(file)
    .replace(/\r\n?|\u0085/g, "\n")
    .replace(PREAMBLE, "")
    .split(/^(?:---|\.\.\.)(?!\S)/m);
  const patch = `- op: add\n  path: /spec\n  value:\n${first.replace(/^(?=.)/gm, "    ")}`;
  const result = await fluxBuildText(CARRIER, { patches: [{ target: { kind: "Reading" }, patch }] }, seconds);
  const fields = "objects" in result && at(result.objects[0]?.body, "spec");
  if (isFields(fields)) rememberReading(file, toYaml(fields));
}

/** Has flux read each such file of a build. One of them can lead to the next. */
export async function readUnparsed(
  artifact: Artifact,
  path: string,
  components: readonly string[],
  seconds: number,
): Promise<void> {
  const { unparsed } = inputsOf(artifact, path, components);
  await Promise.all(unparsed.map((file) => cached(asked, bytesOf(file), () => read(file, seconds))));
  if (unparsed.some(readingOf)) await readUnparsed(artifact, path, components, seconds);
}
