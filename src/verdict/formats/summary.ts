import { difference, uniq } from "es-toolkit";
import type { Cause } from "../../engine/plan/types.ts";
import { groupBy } from "../../model/collections.ts";
import { idOf, isHelmRelease, keyOf } from "../../model/objects.ts";
import { plural, sample } from "../../model/text.ts";
import { describeEdit, LIMIT_RULES } from "../advice.ts";
import { harmOfRule } from "../harm.ts";
import type { JudgedRemoval } from "../rules.ts";
import type { Finding, Report } from "../verdict.ts";
import { describeData } from "./data.ts";

/** An item that is the same in several clusters. */
export type Row<T> = T & { readonly clusters: readonly string[] };

/** Merges items that have the same key in different clusters into one row. */
export function across<T extends { readonly cluster: string }>(
  items: readonly T[],
  keyFor: (item: T) => string,
): Row<T>[] {
  // Two items of one cluster can have the same key, as when a saved diff prints two kinds of the same name from
  // different API groups. Number them, so that they stay separate rows.
  const seen = new Map<string, number>();
  const groups = groupBy(items, (item) => {
    const key = keyFor(item);
    const count = (seen.get(`${item.cluster} ${key}`) ?? 0) + 1;
    seen.set(`${item.cluster} ${key}`, count);
    return `${key} ${count}`;
  });
  return [...groups.values()].map((group) => ({ ...group[0], clusters: uniq(group.map(({ cluster }) => cluster)) }));
}

/** A row with the words that every format shows for it. */
type Worded<T, Key extends string> = T & Readonly<Record<Key | "where", string>>;
export type RemovalRow = Worded<JudgedRemoval, "why">;

export function removalRows(report: Report): RemovalRow[] {
  // A `protected` finding already describes its object's data, so the row does not repeat that.
  const told = new Set(report.findings.map(({ rule, object }) => rule === "protected" && object && keyOf(object)));
  return across(
    report.removals,
    (each) => `${keyOf(each)} ${idOf(each.owner)} ${each.fate} ${each.cause} ${each.counted}`,
  ).map((row) => ({
    ...row,
    why: `${causeOf(row)}${row.data && !told.has(keyOf(row)) ? `; ${describeData(row.data)}` : ""}`,
    where: whereOf(report, row),
  }));
}

/** The findings that one edit causes under one rule, or under the limits. */
export interface FindingRow extends Worded<Finding, "label" | "data"> {
  readonly rules: readonly string[];
  /** A sentence for each other limit that it trips. */
  readonly also: readonly string[];
  /** The other objects that it applies to. */
  readonly others: readonly string[];
}

export const labelOf = ({ declared, level }: Finding): string => (declared ? "declared" : level);

/** Findings under these rules are never merged into one row, because each message has details of its own object. */
const ONE_BY_ONE: readonly string[] = ["protected", "unconfirmed", "destructive-edit", "comes-back-empty"];

/**
 * Merges the findings that one edit causes into one row, however many owners it affects. All `unseen-change` warnings
 * share a row too.
 */
export function findingRows(report: Report): FindingRow[] {
  const facts = new Map(report.removals.map((each) => [`${each.cluster} ${keyOf(each)}`, each.data]));
  const findings = report.findings.map((each) => {
    const data = each.rule === "protected" && each.object && facts.get(`${each.cluster} ${keyOf(each.object)}`);
    return { ...each, label: labelOf(each), data: data ? describeData(data) : "" };
  });
  const rows = across(findings, (each) => `${each.rule} ${each.label} ${each.message} ${each.data}`);
  const causeOfRow = ({ rule, level, edit, message, data }: (typeof rows)[number]): string => {
    if (rule === "unseen-change" && level === "warn") return rule;
    if (!edit || rule === "dead-pattern" || ONE_BY_ONE.includes(rule)) return `${message} ${data}`;
    return `${LIMIT_RULES.includes(rule) || rule} ${describeEdit(edit)}`;
  };
  return [...groupBy(rows, (row) => `${row.label} ${causeOfRow(row)}`).values()].map((group) => {
    const byRule = groupBy(group, ({ rule }) => rule);
    const [, ...also] = [...byRule.values()].map(([{ message }]) => message);
    const others = difference(
      uniq(group.map(topicOf)),
      [...byRule.values()].map(([first]) => topicOf(first)),
    );
    const where = whereOf(report, { clusters: uniq(group.flatMap(({ clusters }) => clusters)) });
    return { ...group[0], also, others, rules: [...byRule.keys()], where };
  });
}

const topicOf = ({ object, owner, cluster }: Finding): string =>
  [object, owner].map((ref) => ref && idOf(ref)).find(Boolean) ?? cluster;

const CAUSES: Readonly<Record<Cause, string>> = {
  pruned: "pruned",
  "owner-removed": "with its owner",
  "namespace-removed": "with its Namespace",
  "definition-removed": "with its CRD",
  "cluster-removed": "with its Cluster",
  recreated: "recreated",
  uninstalled: "uninstalled",
  upgraded: "dropped by the upgrade",
};

function causeOf({ fate, cause, counted }: JudgedRemoval): string {
  if (fate === "kept") return "stays in the cluster, unmanaged";
  return counted ? CAUSES[cause] : `${CAUSES[cause]}, ignored by the policy`;
}

/** Which clusters a row is about, where the report has several. */
export function whereOf(report: Pick<Report, "clusters">, { clusters }: Row<unknown>): string {
  const named = clusters.filter(Boolean);
  if (named.length === 0 || (report.clusters.length < 2 && named.every((name) => report.clusters.includes(name)))) {
    return "";
  }
  return named.length > 2 && named.length === report.clusters.length ? `all ${named.length} clusters` : sample(named);
}

export function checkedLine({ clusters }: Pick<Report, "clusters">): string {
  return clusters.some(Boolean) ? `Checked ${plural(clusters.length, "cluster")}: ${sample(clusters, 20)}.` : "";
}

const VERBS = { deleted: "deletes", "at-risk": "may delete", deferred: "will later delete" } as const;

const VERDICT_WORDS: Readonly<Record<Report["verdict"], string>> = {
  pass: "Pass",
  declared: "Declared",
  block: "Blocked",
  error: "Error",
};

/** " in clusters/prod", or " in 3 of 16 clusters". */
function placeOf({ clusters, removals, findings }: Report): string {
  const hit = [
    ...removals.filter(({ counted }) => counted),
    ...findings.filter(({ rule }) => harmOfRule(rule) !== "count"),
  ];
  const names = uniq(hit.map(({ cluster }) => cluster).filter(Boolean)).sort();
  if (names.length === 0) return "";
  if (names.length <= 2) return ` in ${names.join(" and ")}`;
  return names.length < clusters.length
    ? ` in ${names.length} of ${clusters.length} clusters`
    : ` in all ${names.length} clusters`;
}

/**
 * The first line of a report, such as "Blocked: this change retires shop, and deletes 8 objects (1 irreplaceable) in
 * prod".
 */
export function headline(report: Report): string {
  const { verdict, counts, findings, removals, intent } = report;
  if (verdict === "error") return "Error: what Flux will delete could not be worked out";
  const namesUnder = (rule: string): string[] =>
    uniq(findings.flatMap((each) => (each.rule === rule && each.object ? each.object.name : [])));
  const releases = removals.filter(
    (each) => isHelmRelease(each) && each.counted && each.fate === "deleted" && !each.move,
  );
  const apps = intent.map(({ name }) => name);
  const uninstalled = difference(uniq([...namesUnder("uninstalled"), ...releases.map(({ name }) => name)]), apps);
  const unseen = difference(namesUnder("unseen"), [...uninstalled, ...apps]);
  const amounts = (["deleted", "at-risk", "deferred"] as const)
    .map((fate) => ({ fate, going: removals.filter((each) => each.counted && each.fate === fate) }))
    .filter(({ going }) => going.length > 0)
    .map(({ fate, going }, index) => {
      const lost = going.filter(({ irreplaceable }) => irreplaceable).length;
      return `${VERBS[fate]} ${index === 0 ? plural(going.length, "object") : going.length}${lost ? ` (${lost} irreplaceable)` : ""}`;
    });
  const deeds = [
    ...[...groupBy(intent, ({ verb }) => verb)].map(
      ([verb, all]) => `${verb} ${sample(all.map(({ name, to }) => (to ? `${name} to ${to}` : name)))}`,
    ),
    uninstalled.length > 0 && `uninstalls ${sample(uninstalled)}`,
    ...amounts,
    namesUnder("scale-down").length > 0 && `takes machines or volumes from ${sample(namesUnder("scale-down"))}`,
    namesUnder("destructive-edit").length > 0 &&
      `makes an operator delete data of ${sample(namesUnder("destructive-edit"))}`,
    unseen.length > 0 && `may delete all that ${sample(unseen)} ${unseen.length > 1 ? "hold" : "holds"}`,
  ].filter(Boolean);
  const hidden = findings.filter(({ rule }) => rule === "unseen-change");
  const place = deeds.length > 0 ? placeOf(report) : "";
  const last = deeds.pop() ?? `deletes nothing${hidden.length > 0 ? " that the guard can see" : ""}`;
  return [
    `${VERDICT_WORDS[verdict]}: this change ${deeds.length > 0 ? `${deeds.join(", ")}, and ` : ""}${last}${place}`,
    counts.kept && `${plural(counts.kept, "object")} will stay, unmanaged`,
    namesUnder("unseen-change").length > 0 && `what it does to ${sample(namesUnder("unseen-change"))} cannot be seen`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** Cuts a list, and says by how much. */
export function cut<T>(items: readonly T[], most: number): { shown: readonly T[]; more: string } {
  const rest = items.length - most;
  return { shown: items.slice(0, most), more: rest > 0 ? `… and ${rest} more; the JSON report has them all.` : "" };
}
