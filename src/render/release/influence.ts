// Reads a chart's templates for what may decide its objects. A render cannot show that for a branch which it does not
// take, such as one behind an encrypted value, so this adds doubt to what the renders found.

import { decode } from "../../model/text.ts";
import type { Chart } from "../sources/charts/chart.ts";
import { ACTION, codeOf } from "./actions.ts";

interface Source {
  /** `code` has its strings blanked, and `action` is as written. */
  test(code: string, action: string): boolean;
}

export const LOOKUP = /(?<![\w.$"-])lookup\s/;

const OPENS = /^(if|with|range|define|block)\b/;
/**
 * Matches a `helm.sh/resource-policy` or `helm.sh/hook` annotation, unless it is directly under an `if` or a `with`.
 */
const SPARED = /^(?= *"?helm\.sh\/(resource-policy|hook)\b)(?<!\{\{-? *(?:if|with)\b.*\s*)/m;
const HOOK = /^ *"?helm\.sh\/hook"?:/m;
const IDENTITY_LINE = /^(kind|( {2}| {4})name(space)?):|^metadata: *\{ *name:/;

interface Block {
  readonly action: string;
  readonly start: number;
  tainted: boolean;
}

export const templatesOf = (chart: Chart): [string, string][] =>
  [...chart].flatMap(([path, bytes]): [string, string][] =>
    /(^|\/)templates\/(?!tests\/|NOTES\.txt)/.test(path) ? [[path, decode(bytes)]] : [],
  );

interface Helpers {
  /** Those whose output depends on the source. */
  readonly tainted: Set<string>;
  /** Those that make whole objects. */
  readonly makers: Set<string>;
}

const includesAny = (text: string, names: ReadonlySet<string>): boolean =>
  [...text.matchAll(/\b(?:include|template)\s+"([^"]+)"/g)].some(([, name = ""]) => names.has(name));

/**
 * Whether a part of a template makes an object that Helm would delete. Secrets do not count, since charts often make
 * one only if a `lookup` finds none, to keep a generated password.
 */
const makesObject = (body: string, { makers }: Helpers): boolean =>
  includesAny(body, makers) ||
  body.split(/^---/m).some((text) => /^kind:(?! *["']?Secret\b)/m.test(text) && !SPARED.test(text));

function isOfHook(text: string, index: number): boolean {
  const [metadata = ""] = text.slice(index).split(/^[\w-]/m, 1);
  return HOOK.test(metadata) && SPARED.test(metadata);
}

/** Follows a source through one file's variables and blocks, and adds what it learns to `helpers`. */
function decidesObjects(text: string, source: Source, helpers: Helpers, byName: boolean): boolean {
  const variables = new Set<string>();
  const open: Block[] = [];
  const isTainted = (action: string): boolean =>
    source.test(codeOf(action), action) ||
    (action.match(/\$\w+/g) ?? []).some((name) => variables.has(name)) ||
    includesAny(action, helpers.tainted);
  let decides = false;
  for (const { index, 1: inside = "" } of text.matchAll(ACTION)) {
    const action = inside.replace(/-$/, "").trimEnd();
    if (action.startsWith("/*")) continue;
    const tainted = isTainted(action);
    const inner = open.at(-1);
    const assigned = /^(?:(?:if|with|range)\s+)?(?:\$\w+\s*,\s*)?(\$\w+)\s*:?=/.exec(action)?.[1];
    if (assigned && (tainted || open.some((block) => block.tainted))) variables.add(assigned);
    else if (assigned && action.includes(":=") && open.length < 2) variables.delete(assigned);
    // `set $state "key" value` changes the dictionary in place, with no assignment to it.
    const filled = tainted && /\b(?:set|(?:mustM|m)erge\w*)\s+(\$\w+)/.exec(action)?.[1];
    if (filled) variables.add(filled);

    const helper = /^define\s+"([^"]+)"/.exec(open[0]?.action ?? "")?.[1];
    const line = tainted ? text.slice(text.lastIndexOf("\n", index) + 1, index) : "";
    const before = (): string => text.slice(Math.max(0, index - 2000), index);
    const namesIt = (): boolean =>
      IDENTITY_LINE.test(line) &&
      (!line.startsWith("    ") || /^metadata:\s*\n {4}/m.test(before())) &&
      /^(kind|metadata):/.test(before().match(/^\w+:/gm)?.at(-1) ?? "");
    if (tainted && helper && !assigned) helpers.tainted.add(helper);
    decides ||= byName && tainted && namesIt() && !isOfHook(text, index);

    if (OPENS.test(action)) open.push({ action, start: index, tainted });
    else if (action.startsWith("else") && inner) inner.tainted ||= tainted;
    else if (action === "end" && inner) {
      open.pop();
      const isDefinition = helper !== undefined && open.length === 0;
      const makes = (inner.tainted || isDefinition) && makesObject(text.slice(inner.start, index), helpers);
      if (makes && isDefinition) helpers.makers.add(helper);
      decides ||= makes && inner.tainted;
    }
  }
  return decides;
}

/** The templates in which the source reaches an object's name, or whether it is made at all. Its contents do not count. */
export function templatesDecidedBy(chart: Chart, source: Source, byName = true): string[] {
  const templates = templatesOf(chart);
  if (!templates.some(([, text]) => source.test(text, text))) return [];
  const helpers = { tainted: new Set<string>(), makers: new Set<string>() };
  const learnt = (): number => helpers.tainted.size + helpers.makers.size;
  for (;;) {
    const known = learnt();
    const decided = templates.filter(
      ([, text]) =>
        (text.includes("define") || source.test(text, text) || includesAny(text, helpers.tainted)) &&
        decidesObjects(text, source, helpers, byName),
    );
    if (learnt() === known) return decided.map(([path]) => path);
  }
}

/** Whether a value that names or switches an object is a template with the source in it. */
export const valuesDecideBy = (values: unknown, source: RegExp, key = ""): boolean =>
  typeof values === "string"
    ? /name|enabled|extra(Deploy|Objects|Manifests)/i.test(key) &&
      [...values.matchAll(ACTION)].some(([action]) => source.test(codeOf(action)))
    : typeof values === "object" &&
      Object.entries(values ?? {}).some(([inner, value]) =>
        valuesDecideBy(value, source, Array.isArray(values) ? key : inner),
      );
