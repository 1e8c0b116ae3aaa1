// Which objects a chart makes can depend on more than its values. This reads its templates for where that is so.

import type { Chart } from "../../sources/charts/chart.ts";
import { decode } from "../../text.ts";

/** What changes from one render to the next. */
export const UNSTABLE =
  /\b(rand(AlphaNum|Alpha|Numeric|Ascii|Int|Bytes)|uuidv4|shuffle)\b|(?<![\w.$"-])now(?![\w"-])|\.Release\.(IsInstall|IsUpgrade|Revision)\b/;
export const LOOKUP = /(?<![\w.$"-])lookup\s/;

const ACTION = /\{\{-?\s*(.*?)\s*-?\}\}/gs;
const OPENS = /^(if|with|range|define|block)\b/;
const KIND = /^kind:/m;
const SPARED = /helm\.sh\/(resource-policy|hook)\b/;
const IDENTITY_LINE = /^(kind| {2}name| {2}namespace):/;

interface Block {
  readonly action: string;
  readonly start: number;
  tainted: boolean;
}

const templatesOf = (chart: Chart): [string, string][] =>
  [...chart].flatMap(([path, bytes]): [string, string][] =>
    /(^|\/)templates\/(?!tests\/|NOTES\.txt)/.test(path) ? [[path, decode(bytes)]] : [],
  );

/** Follows a source through one file's variables and blocks. It adds the helpers that it reaches to `helpers`. */
function decidesObjects(text: string, source: RegExp, helpers: Set<string>): boolean {
  const variables = new Set<string>();
  const open: Block[] = [];
  const isTainted = (action: string): boolean =>
    source.test(action) ||
    (action.match(/\$\w+/g) ?? []).some((name) => variables.has(name)) ||
    [...action.matchAll(/\b(?:include|template)\s+"([^"]+)"/g)].some(([, name = ""]) => helpers.has(name));
  let decides = false;
  for (const { index, 1: action = "" } of text.matchAll(ACTION)) {
    if (action.startsWith("/*")) continue;
    const tainted = isTainted(action);
    const inner = open.at(-1);
    const assigned = /^(?:(?:if|with|range)\s+)?(?:\$\w+\s*,\s*)?(\$\w+)\s*:?=/.exec(action)?.[1];
    if (assigned && (tainted || open.some((block) => block.tainted))) variables.add(assigned);
    else if (assigned && action.includes(":=") && open.length < 2) variables.delete(assigned);

    const helper = /^define\s+"([^"]+)"/.exec(open[0]?.action ?? "")?.[1];
    const line = text.slice(text.lastIndexOf("\n", index) + 1, index);
    const before = (): string => text.slice(Math.max(0, index - 2000), index);
    const namesIt = (): boolean =>
      IDENTITY_LINE.test(line) && /^(kind|metadata):/.test(before().match(/^\w+:/gm)?.at(-1) ?? "");
    if (tainted && helper && !assigned) helpers.add(helper);
    decides ||= tainted && namesIt();

    if (OPENS.test(action)) open.push({ action, start: index, tainted });
    else if (action.startsWith("else") && inner) inner.tainted ||= tainted;
    else if (action === "end" && open.pop()?.tainted) {
      const body = text.slice(inner?.start, index);
      decides ||= KIND.test(body) && !SPARED.test(body);
    }
  }
  return decides;
}

/** The templates in which the source reaches an object's name, or whether it is made at all. Its contents do not count. */
export function templatesDecidedBy(chart: Chart, source: RegExp): string[] {
  const templates = templatesOf(chart);
  if (!templates.some(([, text]) => source.test(text))) return [];
  const helpers = new Set<string>();
  for (;;) {
    const known = helpers.size;
    const decided = templates.filter(([, text]) => decidesObjects(text, source, helpers));
    if (helpers.size === known) return decided.map(([path]) => path);
  }
}

/** The chart as it renders on a later day and at the next revision, neither of which `helm template` can be told. */
export function atALaterTime(chart: Chart): Chart {
  const later = (action: string): string =>
    action
      .replace(/(?<![\w.$"-])now(?![\w"-])/g, '(dateModify "+9601h1m1s" now)')
      .replace(/[$\w.]*\.Release\.Revision\b/g, "(add1 $&)");
  const rewritten = templatesOf(chart).map(([path, text]): [string, Buffer] => [
    path,
    Buffer.from(text.replace(ACTION, later)),
  ]);
  return new Map([...chart, ...rewritten]);
}
