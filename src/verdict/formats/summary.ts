import { difference, uniq } from "es-toolkit";
import type { Cause } from "../../engine/plan/types.ts";
import { groupBy } from "../../model/collections.ts";
import { idOf, isHelmRelease, keyOf } from "../../model/objects.ts";
import { plural, sample } from "../../model/text.ts";
import { describeEdit } from "../advice.ts";
import type { Finding, JudgedRemoval, OwnerLoss, Report } from "../verdict.ts";

/** An item that is the same in several clusters. */
export type Row<T> = T & { readonly clusters: readonly string[] };

export function across<T extends { readonly cluster: string }>(
  items: readonly T[],
  keyFor: (item: T) => string,
): Row<T>[] {
  // A saved diff can print one line twice, for two API groups: the count keeps such twins apart.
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

export const removalRows = (report: Report): RemovalRow[] =>
  across(
    report.removals,
    (each) => `${keyOf(each)} ${idOf(each.owner)} ${each.fate} ${each.cause} ${each.counted}`,
  ).map((row) => ({ ...row, why: causeOf(row), where: whereOf(report, row) }));

export const ownerRows = (report: Report): Worded<OwnerLoss, "name" | "loss" | "share">[] =>
  across(report.owners, (each) => `${idOf(each.owner)} ${each.removals} ${each.size} ${each.stays}`).map((row) => ({
    ...row,
    name: row.owner.name ? idOf(row.owner) : "The diff",
    loss: row.size === undefined ? String(row.removals) : `${row.removals} of ${row.size}`,
    share: row.size ? bar(row.removals, row.size) : "",
    where: whereOf(report, row),
  }));

/** The findings that one edit causes. */
interface FindingRow extends Worded<Finding, "label"> {
  readonly rules: readonly string[];
  /** What else it trips: a sentence for each other rule. */
  readonly also: readonly string[];
}

/** One row for each cause, however many owners it hits. All that a change hides is one row too. */
export function findingRows(report: Report): FindingRow[] {
  const rows = across(report.findings, (each) => `${each.rule} ${each.level} ${each.declared} ${each.message}`);
  const causeOfRow = ({ rule, level, edit, message }: Finding): string =>
    rule === "unseen-change" && level === "warn"
      ? rule
      : edit && rule !== "dead-pattern"
        ? describeEdit(edit)
        : message;
  return [...groupBy(rows, (row) => `${labelOf(row)} ${causeOfRow(row)}`).values()].map((group) => {
    const byRule = groupBy(group, ({ rule }) => rule);
    const [message = "", ...also] = [...byRule.values()].map(([first, ...rest]) =>
      rest.length > 0 ? `${first.message} The rule also applies to ${sample(uniq(rest.map(topicOf)))}.` : first.message,
    );
    const where = whereOf(report, { clusters: uniq(group.flatMap(({ clusters }) => clusters)) });
    return { ...group[0], message, also, rules: [...byRule.keys()], label: labelOf(group[0]), where };
  });
}

const topicOf = ({ object, owner, cluster }: Finding): string =>
  [object, owner].map((ref) => ref && idOf(ref)).find(Boolean) ?? cluster;

const CAUSES: Readonly<Record<Cause, string>> = {
  pruned: "pruned",
  "owner-removed": "with its owner",
  "namespace-removed": "with its Namespace",
  "definition-removed": "with its CRD",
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

/** The verdict, and what happens. */
export function headline({ verdict, counts, coverage, findings, removals }: Report): string {
  if (verdict === "error") return "Error: what Flux will delete could not be worked out";
  const namesUnder = (rule: string): string[] =>
    uniq(findings.flatMap((each) => (each.rule === rule && each.object ? each.object.name : [])));
  const releases = removals.filter(
    (each) => isHelmRelease(each) && each.counted && each.fate === "deleted" && !each.move,
  );
  const uninstalled = uniq([...namesUnder("uninstalled"), ...releases.map(({ name }) => name)]);
  const unseen = difference(namesUnder("unseen"), uninstalled);
  const amounts = (["deleted", "at-risk", "deferred"] as const)
    .map((fate) => ({ fate, going: removals.filter((each) => each.counted && each.fate === fate) }))
    .filter(({ going }) => going.length > 0)
    .map(({ fate, going }, index) => {
      const lost = going.filter(({ irreplaceable }) => irreplaceable).length;
      return `${VERBS[fate]} ${index === 0 ? plural(going.length, "object") : going.length}${lost ? ` (${lost} irreplaceable)` : ""}`;
    });
  const deeds = [
    uninstalled.length > 0 && `uninstalls ${sample(uninstalled)}`,
    ...amounts,
    namesUnder("scale-down").length > 0 && `takes machines or volumes from ${sample(namesUnder("scale-down"))}`,
    unseen.length > 0 && `may delete all that ${sample(unseen)} ${unseen.length > 1 ? "hold" : "holds"}`,
  ].filter(Boolean);
  const hidden = findings.some(({ rule }) => rule === "unseen-change") ? " that the guard can see" : "";
  const last = deeds.pop() ?? `deletes nothing${hidden}`;
  return [
    `${VERDICT_WORDS[verdict]}: this change ${deeds.length > 0 ? `${deeds.join(", ")}, and ` : ""}${last}`,
    counts.kept && `${plural(counts.kept, "object")} will stay, unmanaged`,
    coverage.seen < coverage.owners &&
      `${coverage.owners - coverage.seen} of ${plural(coverage.owners, "changed owner")} could not be seen`,
  ]
    .filter(Boolean)
    .join("; ");
}

const labelOf = (finding: Finding): string => (finding.declared ? "declared" : finding.level);

export function bar(part: number, whole: number, width = 10): string {
  const filled = Math.min(width, Math.ceil((part / Math.max(whole, 1)) * width));
  return "█".repeat(filled) + "░".repeat(width - filled);
}

/** Cuts a list, and says by how much. */
export function cut<T>(items: readonly T[], most: number): { shown: readonly T[]; more: string } {
  const rest = items.length - most;
  return { shown: items.slice(0, most), more: rest > 0 ? `… and ${rest} more; the JSON report has them all.` : "" };
}
