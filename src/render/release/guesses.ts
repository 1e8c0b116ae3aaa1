// What a chart is given when it does not render with what Git shows.

import { range, sortBy, uniq } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import { satisfies } from "../../model/semver.ts";
import { decode } from "../../model/text.ts";
import { type Chart, metadataOf } from "../sources/charts/chart.ts";
import { inCode, withoutFail } from "./actions.ts";
import { templatesOf } from "./influence.ts";
import { UNKNOWN_VALUE } from "./values.ts";

const TAKES_TEXT = "(?:b64enc|b64dec|sha1sum|sha256sum|trim|upper|lower|tpl|n?indent|trunc|replace)";
const REQUIRED = /(?<![\w.$])required\s+(?:"_*"|[$.][\w.]*|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))/g;
const PATH = /(?<![\w.$)])(?:\$\w*)?(?:\.Values)?(?:\.[a-z_]\w*){2,}(?![\w.])/g;

/** `.a.b.c` fails where `a` is missing, and `((.a).b).c` does not. */
function nilSafe(path: string): string {
  const [first = "", ...rest] = path.split(/(?<!^\$?\w*(?:\.Values)?)(?=\.)/);
  return rest.reduce((holder, key) => `(${holder})${key}`, first);
}

/**
 * Rewrites the code that stops a render when a value is missing: `fail`, `required`, text functions and nested paths.
 */
function lenient(template: string): string {
  const steps: [RegExp, (found: string) => string][] = [
    [REQUIRED, () => `default \`${UNKNOWN_VALUE}\``],
    [new RegExp(String.raw`\|\s*${TAKES_TEXT}\b`, "g"), (found) => `| default \`\` ${found}`],
    [
      /(?<=\b(?:b64enc|b64dec|sha1sum|sha256sum|trim|upper|lower|tpl) +)[$.][\w.]+/g,
      (found) => `(default \`\` ${found})`,
    ],
    [PATH, nilSafe],
  ];
  return steps.reduce((text, [pattern, replace]) => inCode(text, pattern, replace), withoutFail(template));
}

/**
 * The chart, edited so that a missing value no longer stops the render. We edit the templates rather than make up
 * values, since a made-up value could turn on an `if`.
 */
export const withStandIns = (chart: Chart): Chart =>
  new Map(
    [...chart].map(([path, bytes]) => [
      path,
      /(^|\/)templates\//.test(path) ? Buffer.from(lenient(decode(bytes))) : bytes,
    ]),
  );

/** The Kubernetes version nearest to the assumed one that fits `kubeVersion` in Chart.yaml. */
export function acceptedVersion(chart: Chart, assumed: string): string {
  const wanted = textAt(metadataOf(chart), "kubeVersion");
  const minors = sortBy(
    range(100).map((minor) => ({ minor })),
    [({ minor }) => Math.abs(minor - Number(assumed.split(".")[1]))],
  );
  const versions = [assumed, ...minors.flatMap(({ minor }) => [`1.${minor}.0`, `1.${minor}.99`])];
  return (wanted && versions.find((version) => satisfies(wanted, version))) || assumed;
}

/** The Kubernetes version that a template's error names, as in `fail "needs Kubernetes 1.30"`. */
export function versionAskedIn(complaint: string, assumed: string): string | undefined {
  const named = /kubernetes|kubeVersion|k8s/i.test(complaint) ? complaint.match(/(?<![\d.])1\.\d\d\b/g) : [];
  return named?.map((minor) => `${minor}.0`).find((version) => version !== assumed);
}

/** The APIs that the chart tests for in `.Capabilities.APIVersions`, that are not `known`, and that a CRD could add. */
export function apisAskedBy(chart: Chart, known: readonly string[]): string[] {
  const asking = templatesOf(chart).filter(([, text]) => /APIVersions|apiVersions\.has/.test(text));
  const named = asking.flatMap(
    ([, text]) => text.match(/(?<=["`])[\w-]+(\.[\w-]+)+\/v\d\w*(\/[A-Z]\w*)?(?=["`])/g) ?? [],
  );
  const isBuiltIn = /^((?!snapshot\.|gateway\.|autoscaling\.)[\w.]+\.k8s\.io|.*openshift\.io)\//;
  return uniq(named).filter((api) => !known.includes(api) && !isBuiltIn.test(api));
}
