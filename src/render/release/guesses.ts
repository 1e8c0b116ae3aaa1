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

/** The chart, but a missing value no longer stops it. No value is added, so no switch changes. */
export const withStandIns = (chart: Chart): Chart =>
  new Map(
    [...chart].map(([path, bytes]) => [
      path,
      /(^|\/)templates\//.test(path) ? Buffer.from(lenient(decode(bytes))) : bytes,
    ]),
  );

/** The version nearest to ours that the chart accepts. */
export function acceptedVersion(chart: Chart, assumed: string): string {
  const wanted = textAt(metadataOf(chart), "kubeVersion");
  const minors = sortBy(
    range(100).map((minor) => ({ minor })),
    [({ minor }) => Math.abs(minor - Number(assumed.split(".")[1]))],
  );
  const versions = [assumed, ...minors.flatMap(({ minor }) => [`1.${minor}.0`, `1.${minor}.99`])];
  return (wanted && versions.find((version) => satisfies(wanted, version))) || assumed;
}

/** The version that a template's own complaint asks for. */
export function versionAskedIn(complaint: string, assumed: string): string | undefined {
  const named = /kubernetes|kubeVersion|k8s/i.test(complaint) ? complaint.match(/(?<![\d.])1\.\d\d\b/g) : [];
  return named?.map((minor) => `${minor}.0`).find((version) => version !== assumed);
}

/** The APIs that the chart asks about, and that only a CRD could bring. */
export function apisAskedBy(chart: Chart, known: readonly string[]): string[] {
  const asking = templatesOf(chart).filter(([, text]) => /APIVersions|apiVersions\.has/.test(text));
  const named = asking.flatMap(
    ([, text]) => text.match(/(?<=["`])[\w-]+(\.[\w-]+)+\/v\d\w*(\/[A-Z]\w*)?(?=["`])/g) ?? [],
  );
  const isBuiltIn = /^((?!snapshot\.|gateway\.|autoscaling\.)[\w.]+\.k8s\.io|.*openshift\.io)\//;
  return uniq(named).filter((api) => !known.includes(api) && !isBuiltIn.test(api));
}
