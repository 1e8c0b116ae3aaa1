import { cloneDeepWith } from "es-toolkit";
import { fieldsAt, listAt, omit } from "../../model/fields.ts";
import { decode, digest } from "../../model/text.ts";
import { peekDocuments } from "../../model/yaml.ts";
import type { Chart } from "../sources/charts/chart.ts";

const PROSE = /^(charts\/[^/]+\/)*([^/]+\.md(\.gotmpl)?|Chart\.lock|values\.schema\.json|templates\/NOTES\.txt)$/;

/** Stands for all in a chart that can decide which objects it makes. `decides` tells whether a part does. */
export function shapeOf(chart: Chart, decides: (source: RegExp) => boolean): string {
  const versioned = decides(/\.Chart\.(App)?Version\b|\.Chart\.Annotations\b|\.(tag|digest)\b/);
  const contentOf = (path: string, text: string): unknown => {
    const [, , file] = /^(charts\/[^/]+\/)*(Chart|values)\.yaml$/.exec(path) ?? [];
    const [document] = file && !versioned ? peekDocuments(text, path, "helm") : [];
    if (!document) return text;
    if (file === "values")
      return cloneDeepWith(document, (value, key) =>
        (key === "tag" || key === "digest") && typeof value === "string" ? value !== "" : undefined,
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
