import { partition } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { idOf } from "../../model/objects.ts";
import type { Location } from "../../model/paths.ts";
import { plural } from "../../model/text.ts";
import { across, type Row } from "../../verdict/formats/summary.ts";
import type { Coverage } from "../../verdict/verdict.ts";
import { percentOf } from "../../verdict/verdict.ts";
import type { Audit, AuditedOwner, AuditFinding, AuditRule } from "./types.ts";

export const AUDIT_TITLES: Readonly<Record<AuditRule, string>> = {
  stalled: "Stalled",
  "left-behind": "Left behind in the cluster",
  ineffective: "Protections that do not work",
  unprotected: "Irreplaceable, and unprotected",
  "dead-pattern": "Policy that matches nothing",
  paused: "Paused in Git",
  "no-backup": "Data with no backup in Git",
  unseen: "Not seen",
};

export function auditHeadline({ verdict, counts, findings }: Audit): string {
  const known = findings.filter(({ inBaseline }) => inBaseline).length;
  const parts = [
    `${plural(counts.unprotected, "irreplaceable object")} unprotected`,
    counts.ineffective && `${plural(counts.ineffective, "protection")} not working`,
    counts["dead-pattern"] && `${plural(counts["dead-pattern"], "dead pattern")}`,
    counts.stalled && `${counts.stalled} stalled`,
    counts["left-behind"] && `${counts["left-behind"]} left behind`,
    counts.paused && `${counts.paused} paused`,
    counts.unseen && `${plural(counts.unseen, "owner")} not seen in full`,
  ];
  return `${verdict === "block" ? "Audit failed" : "Audit"}: ${parts.filter(Boolean).join(", ")}${known ? ` (${known} in the baseline)` : ""}`;
}

export const treeOf = ({ owners }: Audit, cluster: string): AuditedOwner[] =>
  owners.filter((each) => each.cluster === cluster);

export const TREE_HEADER = ["Owner", "Holds", "Removing it deletes"] as const;

export const sizeOf = ({ size }: AuditedOwner): string => String(size ?? "?");

export function radiusOf({ blastRadius: { objects, irreplaceable, unseenOwners } }: AuditedOwner): string {
  const hidden = unseenOwners
    ? `, and what ${plural(unseenOwners, "unseen owner")} ${unseenOwners > 1 ? "hold" : "holds"}`
    : "";
  return `${objects}${irreplaceable ? ` (${irreplaceable} irreplaceable)` : ""}${hidden}`;
}

/** The findings that an edit of one file mends. */
interface FixGroup {
  readonly file?: string;
  readonly rows: readonly Row<AuditFinding>[];
}

/** The largest group first, and Flux's own files last. */
export function fixGroups({ findings }: Audit, rule: AuditRule): FixGroup[] {
  const rows = across(
    findings.filter((finding) => finding.rule === rule),
    ({ message, declaredAt }) => `${message} ${declaredAt?.file}`,
  );
  const isOwn = (group: FixGroup): boolean => group.rows.every(({ partOfFlux }) => partOfFlux);
  const fileOf = (row: AuditFinding): string => (rule === "unprotected" && placeOf(row)?.file) || "";
  return [...groupBy(rows, fileOf)]
    .map(([file, group]) => ({ file, rows: group }))
    .sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)) || b.rows.length - a.rows.length);
}

/** What to do about the unprotected objects. */
export function protectAdvice({ findings }: Audit): string {
  const [own, others] = partition(
    findings.filter(({ rule }) => rule === "unprotected"),
    ({ partOfFlux }) => partOfFlux === true,
  );
  return others.length > 0
    ? `To protect ${own.length > 0 ? "all but Flux's own" : "them all"}, run: flux-prune-guard protect --irreplaceable --write`
    : "These are Flux's own, and flux bootstrap would undo an edit to their files. The check blocks their removal.";
}

/** What to do about one finding. Empty for `unprotected`, where `protectAdvice` gives one command for all of them. */
export function remedyOf({ rule, step, command, fix }: AuditFinding): string {
  if (step) return `To see it: ${step}`;
  if (rule === "unprotected" || !fix) return "";
  return command ? `To mend it: ${command}` : `To mend it, set ${JSON.stringify(fix.patch)} on ${idOf(fix.target)}.`;
}

/** The line to edit. */
export const placeOf = ({ fix, declaredAt }: AuditFinding): Location | undefined => fix?.declaredAt ?? declaredAt;

export const fallsShort = (coverage: Coverage, least = 0): boolean => percentOf(coverage) < least;

export function coverageLine({ coverage, minCoverage }: Pick<Audit, "coverage" | "minCoverage">): string {
  const short = fallsShort(coverage, minCoverage) ? `, below the ${minCoverage}% that is required` : "";
  return `Coverage: ${coverage.seen} of ${plural(coverage.owners, "owner")} seen in full (${Math.floor(percentOf(coverage))}%)${short}.`;
}

export const UNREAD_TITLE = "Kustomizations that no cluster reads";
export const UNREAD_ADVICE =
  "If one of these is in a cluster all the same, name its directory with --entry, or under entries in the policy.";
