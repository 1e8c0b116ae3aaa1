import { uniq } from "es-toolkit";
import { groupBy } from "../collections.ts";
import { idOf, keyOf } from "../model/objects.ts";
import type { OwnerRef } from "../model/owners.ts";
import type { Cause } from "../plan/types.ts";
import type { Finding, JudgedRemoval, OwnerLoss, Report } from "../policy/verdict.ts";
import { plural, sample } from "../text.ts";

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

export const removalRows = (removals: readonly JudgedRemoval[]): Row<JudgedRemoval>[] =>
  across(removals, (each) => `${keyOf(each)} ${idOf(each.owner)} ${each.fate} ${each.cause} ${each.counted}`);

export const ownerRows = (report: Report): Row<OwnerLoss>[] =>
  across(report.owners, (each) => `${idOf(each.owner)} ${each.removals} ${each.size} ${each.stays}`);

/** One row for each finding, except that all that one change hides is a single line. */
export function findingRows(report: Report): Row<Finding>[] {
  const rows = across(report.findings, (each) => `${each.rule} ${each.level} ${each.declared} ${each.message}`);
  const hidden = rows.filter(({ rule, level }) => rule === "unseen-change" && level === "warn");
  const [first] = hidden;
  if (!first || hidden.length === 1) return rows;
  const message = `${first.message} The same goes for ${sample(uniq(hidden.slice(1).map(topicOf)))}.`;
  const clusters = uniq(hidden.flatMap((row) => row.clusters));
  return [...rows.filter((row) => !hidden.includes(row)), { ...first, message, clusters }];
}

const topicOf = ({ object, cluster }: Finding): string => (object ? idOf(object) : cluster);

export const ownerName = (owner: OwnerRef): string => (owner.name ? idOf(owner) : "The diff");

export const lossOf = ({ removals, size }: OwnerLoss): string =>
  size === undefined ? String(removals) : `${removals} of ${size}`;

const CAUSES: Readonly<Record<Cause, string>> = {
  pruned: "pruned",
  "owner-removed": "with its owner",
  "namespace-removed": "with its Namespace",
  "definition-removed": "with its CRD",
  recreated: "recreated",
  uninstalled: "uninstalled",
  upgraded: "dropped by the upgrade",
};

export function causeOf({ fate, cause, counted }: JudgedRemoval): string {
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

const VERDICT_WORDS: Readonly<Record<Report["verdict"], string>> = {
  pass: "Pass",
  declared: "Declared",
  block: "Blocked",
  error: "Error",
};

/** The verdict and the number. */
export function headline({ verdict, counts, coverage, findings }: Report): string {
  if (verdict === "error") return "Error: what Flux will delete could not be worked out";
  const unseen = findings.some(({ rule }) => rule === "unseen" || rule === "unseen-change");
  const scaled = findings.some(({ rule }) => rule === "scale-down");
  const details = [
    counts.irreplaceable && `${counts.irreplaceable} irreplaceable`,
    counts.atRisk && `${counts.atRisk} at risk`,
    counts.deferred && `${counts.deferred} deferred`,
  ].filter(Boolean);
  const verb = counts.total > 0 && counts.deleted === 0 && counts.atRisk > 0 ? "may" : "will";
  return [
    `${VERDICT_WORDS[verdict]}: Flux ${verb} delete ${plural(counts.total, "object")}`,
    details.length > 0 ? ` (${details.join(", ")})` : "",
    unseen ? " that the guard can see" : "",
    scaled ? ", and a scale-down takes machines or volumes" : "",
    counts.kept ? `; ${counts.kept} more will stay, unmanaged` : "",
    coverage.seen < coverage.owners
      ? `; ${coverage.owners - coverage.seen} of ${plural(coverage.owners, "changed owner")} could not be seen`
      : "",
  ].join("");
}

export const labelOf = (finding: Finding): string => (finding.declared ? "declared" : finding.level);

export function bar(part: number, whole: number, width = 10): string {
  const filled = Math.min(width, Math.ceil((part / Math.max(whole, 1)) * width));
  return "█".repeat(filled) + "░".repeat(width - filled);
}

/** Cuts a list, and says by how much. */
export function cut<T>(items: readonly T[], most: number): { shown: readonly T[]; more: string } {
  const rest = items.length - most;
  return { shown: items.slice(0, most), more: rest > 0 ? `… and ${rest} more; the JSON report has them all.` : "" };
}
