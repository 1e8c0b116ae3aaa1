// Tells from a chart's templates whether something, such as a `lookup` or an encrypted value, can decide which objects
// the chart makes. A render cannot show that for a branch which it does not take.
//
// It is a taint analysis on the text. An action is tainted if it uses that source, or a variable or a helper that was
// set from it. The source decides objects if a tainted action gives an object's name, or is the condition around one.

import { decode } from "../../model/text.ts";
import type { Chart } from "../sources/charts/chart.ts";
import { ACTION, codeOf } from "./actions.ts";

/** Recognises the code whose influence is traced. A RegExp will do. */
interface TaintSource {
  /** `code` has its strings blanked, and `action` is as written. */
  test(code: string, action: string): boolean;
}

export const LOOKUP = /(?<![\w.$"-])lookup\s/;

const OPENS = /^(if|with|range|define|block)\b/;
/**
 * Matches a `helm.sh/resource-policy` or `helm.sh/hook` annotation, unless it is directly under an `if` or a `with`.
 */
const KEPT_OR_HOOK = /^(?= *"?helm\.sh\/(resource-policy|hook)\b)(?<!\{\{-? *(?:if|with)\b.*\s*)/m;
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
  body.split(/^---/m).some((text) => /^kind:(?! *["']?Secret\b)/m.test(text) && !KEPT_OR_HOOK.test(text));

/** Whether the metadata that continues from `index` marks its object as a hook. */
function isOfHook(text: string, index: number): boolean {
  const [metadata = ""] = text.slice(index).split(/^[\w-]/m, 1);
  return HOOK.test(metadata) && KEPT_OR_HOOK.test(metadata);
}

/** Whether the action at `index` prints into an object's `kind`, `metadata.name` or `metadata.namespace`. */
function printsIdentity(text: string, index: number): boolean {
  const line = text.slice(text.lastIndexOf("\n", index) + 1, index);
  if (!IDENTITY_LINE.test(line)) return false;
  const before = text.slice(Math.max(0, index - 2000), index);
  // Four spaces in, `name` is the object's own only if the template indents by four. Otherwise it may be a label.
  if (line.startsWith("    ") && !/^metadata:\s*\n {4}/m.test(before)) return false;
  const topLevelKey = before.match(/^\w+:/gm)?.at(-1) ?? "";
  return /^(kind|metadata):/.test(topLevelKey);
}

/** Follows a source through one file's variables and blocks, and adds what it learns to `helpers`. */
function decidesObjects(text: string, source: TaintSource, helpers: Helpers, byName: boolean): boolean {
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
    if (tainted && helper && !assigned) helpers.tainted.add(helper);
    decides ||= byName && tainted && printsIdentity(text, index) && !isOfHook(text, index);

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

/**
 * The templates in which the source decides whether an object is made or, with `byName`, what it is called. A source
 * that only fills in an object's other fields does not count.
 */
export function templatesDecidedBy(chart: Chart, source: TaintSource, byName = true): string[] {
  const templates = templatesOf(chart);
  if (!templates.some(([, text]) => source.test(text, text))) return [];
  const helpers = { tainted: new Set<string>(), makers: new Set<string>() };
  const learnt = (): number => helpers.tainted.size + helpers.makers.size;
  // A helper can be defined after the template that includes it, so repeat until a pass learns nothing about helpers.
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

/**
 * Charts run some values through `tpl`. This tells whether a value that names or switches an object, going by its key,
 * is a template that uses the source, as in `fullnameOverride: "{{ lookup … }}"`.
 */
export function valuesDecideBy(values: unknown, source: RegExp, key = ""): boolean {
  if (typeof values === "string") {
    const namesOrSwitches = /name|enabled|extra(Deploy|Objects|Manifests)/i.test(key);
    return namesOrSwitches && [...values.matchAll(ACTION)].some(([action]) => source.test(codeOf(action)));
  }
  if (typeof values !== "object" || values === null) return false;
  return Object.entries(values).some(([inner, value]) =>
    valuesDecideBy(value, source, Array.isArray(values) ? key : inner),
  );
}
