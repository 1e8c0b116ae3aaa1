// A digest of the parts of a chart that decide which objects it makes. An image bump usually leaves it the same.

import { cloneDeepWith, memoize } from "es-toolkit";
import { fieldsAt, listAt, omit } from "../../model/fields.ts";
import { decode, digest } from "../../model/text.ts";
import { peekDocuments } from "../../model/yaml.ts";
import type { Chart } from "../sources/charts/chart.ts";
import { ACTION, codeOf } from "./actions.ts";

/** Files of a chart or its subcharts that cannot change which objects it makes. */
const PROSE = /^(charts\/[^/]+\/)*([^/]+\.md(\.gotmpl)?|Chart\.lock|values\.schema\.json|templates\/NOTES\.txt)$/;

/** A top-level block that holds an object's contents, up to the next top-level key. */
const BODY = /^(?:spec|data|stringData|rules):.*\n(?:(?:[ \t].*|\{\{.*|\r)?\n)*/gm;

/**
 * Drops the part of a `spec` or `data` block that only fills in the object. It keeps the rest from the first action
 * that could affect other objects, such as the `end` of an outer `if`, or a `set`.
 */
function afterContents(body: string): string {
  let [depth, end] = [0, 0];
  for (const { 0: action, 1: inside = "", index } of body.matchAll(ACTION)) {
    const code = codeOf(inside);
    const leavesBlock = depth === 0 && /^(end|else)\b/.test(code);
    // Output at the start of a line, with no indent, could begin another object.
    const printsAtTopLevel =
      body[index - 1] === "\n" && /^(include|template|tpl|toYaml|print)/.test(code) && !/indent/.test(code);
    if (depth === 0) end = index;
    if (leavesBlock || printsAtTopLevel || /\b(set|unset|(must)?[mM]erge\w*|define)\b/.test(code))
      return body.slice(end);
    if (/^(if|with|range|block)\b/.test(code)) depth++;
    else if (/^end\b/.test(code)) depth--;
    if (depth === 0) end = index + action.length;
  }
  return depth === 0 ? "" : body.slice(end);
}

/**
 * A template of one object, without the parts that only fill in its contents. A template of a Flux object stays whole,
 * since the spec of a Kustomization or a HelmRelease decides further objects.
 */
export const outlineOf = (template: string): string =>
  template.match(/^kind:/gm)?.length === 1 && !/fluxcd\.|\bdefine\b/.test(template)
    ? template.replace(BODY, afterContents)
    : template;

/**
 * The usual keys of an image in values.yaml. Their text is ignored, but not whether they are empty, which a template
 * can branch on.
 */
const IMAGE_KEYS = ["tag", "digest", "repository", "registry", "image"];

/**
 * A digest of all in a chart that can decide which objects it makes. `decides` tells whether template code that matches
 * a pattern, such as `.Chart.Version`, can name an object or switch one on.
 */
export function shapeOf(chart: Chart, decides: (source: RegExp) => boolean): string {
  const versioned = decides(/\.Chart\.(App)?Version\b|\.Chart\.Annotations\b/);
  const isInert = memoize((key: string) => IMAGE_KEYS.includes(key) && !decides(new RegExp(`\\.${key}\\b`)));
  const contentOf = (path: string, text: string): unknown => {
    const [, , file] = /^(charts\/[^/]+\/)*(Chart|values)\.yaml$/.exec(path) ?? [];
    const [document] = file === "values" || (file && !versioned) ? peekDocuments(text, path, "helm") : [];
    if (!document) return /(^|\/)templates\//.test(path) ? outlineOf(text) : text;
    if (file === "values")
      return cloneDeepWith(document, (value, key) =>
        typeof value === "string" && isInert(String(key)) ? value !== "" : undefined,
      );
    const dependencies = listAt(document, "dependencies").map((each) => omit(fieldsAt(each), ["version"]));
    return [
      omit(fieldsAt(document), ["version", "appVersion", "annotations", "description", "dependencies"]),
      dependencies,
    ];
  };
  return digest(
    [...chart]
      .filter(([path]) => !PROSE.test(path))
      // A packed subchart has its version in its name.
      .map(([path, bytes]) =>
        digest(path.replace(/(?<=charts\/[^/]+)-v?\d+\.\d+\.\d[^/]*/g, ""), contentOf(path, decode(bytes))),
      )
      .sort(),
  );
}
