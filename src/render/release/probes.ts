// `helm template` knows only an install, today, in an empty cluster. To learn what else a chart can make, we render it
// again as if one of those were different, and compare the objects. It then does not matter how a value reaches a name.

import { decode } from "../../model/text.ts";
import type { Chart } from "../sources/charts/chart.ts";
import { inCode, withoutFail } from "./actions.ts";
import { LOOKUP } from "./influence.ts";
import type { RenderOrder } from "./template.ts";
import { layersOf, UNKNOWN_VALUE } from "./values.ts";

/** `.Release` is one map that all templates share, so this reaches a helper or an alias such as `$release` too. */
const NEXT_REVISION = '{{ $_ := set .Release "Revision" 2 }}';

const raw = (word: string): string => `\`${word}\``;
const METADATA = `dict ${["name", UNKNOWN_VALUE, "labels"].map(raw).join(" ")} dict ${raw("annotations")} dict`;
const OBJECT = `dict ${raw("metadata")} (${METADATA}) ${["data", "spec", "status"].map((key) => `${raw(key)} dict`).join(" ")}`;
/**
 * Replaces the word `lookup`. The answer has `items` too, so it serves both a lookup of one object and of a list.
 * `coalesce` returns its first argument, and so ignores those that were meant for `lookup`. Its strings are in
 * backticks, since a call in values.yaml may stand inside a quoted YAML string.
 */
const FINDS_SOMETHING = `coalesce (${OBJECT} ${raw("items")} (list (${OBJECT}))) `;

const edited = (chart: Chart, paths: RegExp, edit: (text: string) => string): Chart =>
  new Map([...chart].map(([path, bytes]) => [path, paths.test(path) ? Buffer.from(edit(decode(bytes))) : bytes]));

/** Edits the templates, and the values too, since a chart can run those through `tpl`. */
const withCodeEdited = (order: RenderOrder, edit: (text: string) => string): RenderOrder => ({
  ...order,
  chart: edited(order.chart, /(^|\/)(templates\/|values\.yaml$)/, edit),
  values: { ...order.values, layers: layersOf(order.values).map(edit) },
});

/**
 * The same render as an upgrade to revision 2, with every field of the date and time changed. `fail` is disabled,
 * because many charts call it on an upgrade if they cannot look up their password.
 */
export function asLaterUpgrade(order: RenderOrder): RenderOrder {
  const later = withCodeEdited(order, (text) =>
    withoutFail(inCode(text, /(?<![\w.$"-])now(?![\w"-])/g, () => "(dateModify `+9601h1m1s` now)")),
  );
  return { ...later, chart: edited(later.chart, /(^|\/)templates\//, (text) => NEXT_REVISION + text), upgrade: true };
}

/** The same render in a cluster where each `lookup` finds an object. There is none if nothing calls `lookup`. */
export function withLookupsAnswered(order: RenderOrder): RenderOrder | undefined {
  let looksUp = false;
  const answer = (): string => {
    looksUp = true;
    return FINDS_SOMETHING;
  };
  const answered = withCodeEdited(order, (text) => inCode(text, new RegExp(LOOKUP, "g"), answer));
  return looksUp ? answered : undefined;
}
