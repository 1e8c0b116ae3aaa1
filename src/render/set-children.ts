// Without flux-operator a ResourceSet cannot be rendered. This guesses from its text which files and objects its
// HelmReleases and Kustomizations read, so that a change to one of those is still noticed.

import { escapeRegExp, uniq } from "es-toolkit";
import { at, type Fields, listAt, omit, textAt } from "../model/fields.ts";
import { HELM_GROUP, KUSTOMIZE_GROUP, type KubeObject, SOURCE_GROUP, specOf } from "../model/objects.ts";
import { cleanPath } from "../model/paths.ts";
import type { Reads } from "./reads.ts";
import { filesOfChart } from "./sources/charts/local-chart.ts";
import { artifactOfTree } from "./sources/tree-source.ts";

const READABLE_KINDS = {
  "": ["ConfigMap", "Secret"],
  [SOURCE_GROUP]: ["GitRepository", "OCIRepository", "HelmRepository", "HelmChart", "Bucket"],
};
const ACTION = /<<.*?>>/g;
const PLAIN_INPUT = /^<<-?\s*\$?inputs\.([\w.]+)\s*(\|\s*s?quote\s*)?-?>>$/;
/** A wildcard for the result of a template action that we cannot work out. */
const ANY = "\0";

/**
 * Flattens a value into lines of `key: value`, so that `resources` can be searched like the text of
 * `resourcesTemplate`.
 */
const linesOf = (value: unknown, key = ""): string[] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([name, inner]) => linesOf(inner, name))
    : [`${key}: ${value}`];

/**
 * The text that can hold a Kustomization's path: the `path` beside a `sourceRef`, or a Kustomization in a text template.
 * Any other `path`, such as an Ingress's `/` or a probe's `/health`, names no directory.
 */
function pathLinesOf(value: unknown): string[] {
  if (typeof value === "string") return value.split(/^---/m).filter((text) => text.includes(`${KUSTOMIZE_GROUP}/v1`));
  if (typeof value !== "object" || value === null) return [];
  const own = at(value, "sourceRef") ? [`path: ${textAt(value, "path")}`] : [];
  return [...own, ...Object.values(value).flatMap(pathLinesOf)];
}

/** Fills in each plain `<< inputs.name >>`. Any other action becomes the wildcard. */
const filledWith = (text: string, input: unknown): string =>
  text.replace(ACTION, (action) => textAt(input, ...(PLAIN_INPUT.exec(action)?.[1] ?? ANY).split(".")) || ANY);

function valuesOf(text: string, key: string): string[] {
  const found = text.matchAll(new RegExp(`\\b${key}["']?: *["']?([^\\s"',}]+)`, "g"));
  return uniq([...found].map(([, value = ""]) => value));
}

function matcherOf(values: readonly string[]): (text: string) => boolean {
  const patterns = values.map((value) => new RegExp(`^${value.split(/\0+/).map(escapeRegExp).join("[^/]*")}$`));
  return (text) => patterns.some((pattern) => pattern.test(text));
}

/**
 * Reads each object and file that the set's HelmReleases and Kustomizations may read. That puts them into the set's
 * key, so an edit to one counts as a change to the set.
 */
export async function readAsChildren(spec: Fields, providers: readonly KubeObject[], reads: Reads): Promise<void> {
  const templates = omit(spec, ["inputs", "inputsFrom"]);
  const template = linesOf(templates).join("\n");
  if (![HELM_GROUP, KUSTOMIZE_GROUP].some((group) => template.includes(group))) return;
  const inputs = [...listAt(spec, "inputs"), ...providers.map((each) => at(specOf(each), "defaultValues"))];
  const filled = (lines: string): string =>
    (inputs.length > 0 ? inputs : [{}]).map((input) => filledWith(lines, input)).join("\n");
  const text = filled(template);

  const [isNamed, isKind] = [matcherOf(valuesOf(text, "name")), matcherOf(valuesOf(text, "kind"))];
  const namespaces = uniq([reads.owner.namespace, ...valuesOf(text, "namespace")]);
  reads.objects(() =>
    Object.entries(READABLE_KINDS)
      .flatMap(([group, kinds]) => kinds.filter(isKind).map((kind) => ({ group, kind })))
      .flatMap((kind) => namespaces.flatMap((namespace) => reads.list({ ...kind, namespace }, false)))
      .filter(({ name }) => isNamed(name))
      .map((object) => [
        omit(object.body, ["apiVersion", "metadata", "spec"]),
        omit(specOf(object), ["interval", "timeout"]),
      ]),
  );

  const artifact = artifactOfTree(reads.ask((world) => world.tree));
  const directoriesAt = (key: string, lines: string): string[] =>
    [...artifact.directories].filter(matcherOf(valuesOf(lines, key).map(cleanPath)));
  const paths = directoriesAt("path", filled(pathLinesOf(templates).join("\n")));
  // If the set declares a source of its own, `path: ./` most likely means that source, and not all of this repository.
  for (const path of paths) if (path || !/\burl: /.test(text)) reads.inputs(artifact, path, []);
  await reads.load(directoriesAt("chart", text).flatMap((path) => filesOfChart({ artifact, path })));
}
