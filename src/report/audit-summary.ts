import { percentOf } from "../audit/coverage.ts";
import type { Audit, AuditedOwner, AuditFinding, AuditRule } from "../audit/types.ts";
import { groupBy } from "../collections.ts";
import { at } from "../model/fields.ts";
import { idOf, keyOf } from "../model/objects.ts";
import type { Location } from "../model/paths.ts";
import { toYaml } from "../model/yaml.ts";
import { plural } from "../text.ts";
import { across, type Row } from "./summary.ts";

export const AUDIT_TITLES: Readonly<Record<AuditRule, string>> = {
  ineffective: "Protections that do not work",
  unprotected: "Irreplaceable, and unprotected",
  paused: "Paused in Git",
  unseen: "Not seen",
};

export function auditHeadline({ verdict, counts }: Audit): string {
  const parts = [
    `${plural(counts.unprotected, "irreplaceable object")} unprotected`,
    counts.ineffective && `${plural(counts.ineffective, "protection")} not working`,
    counts.paused && `${counts.paused} paused`,
    counts.unseen && `${plural(counts.unseen, "owner")} not seen in full`,
  ];
  return `${verdict === "block" ? "Audit failed" : "Audit"}: ${parts.filter(Boolean).join(", ")}`;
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

/** Findings that one patch mends. */
export interface FixGroup {
  readonly rows: readonly Row<AuditFinding>[];
  /** How to apply the patch. */
  readonly advice: string;
  readonly patch: string;
}

function adviceFor(rows: readonly AuditFinding[]): string {
  const targets = new Set(rows.flatMap(({ fix }) => (fix ? [idOf(fix.target)] : [])));
  const onItself = rows.every(({ fix, object }) => fix && keyOf(fix.target) === keyOf(object));
  if (onItself) return rows.length > 1 ? "Add this to each:" : "Add this to it:";
  const place = targets.size === 1 ? [...targets][0] : "the manifest at each place named";
  const extendsList = rows.some(({ fix }) => at(fix?.patch, "spec", "postRenderers"));
  return `Add this to ${place}${extendsList ? ", after any post-renderers that it has" : ""}:`;
}

export function fixGroups({ findings }: Audit, rule: AuditRule): FixGroup[] {
  const rows = across(
    findings.filter((finding) => finding.rule === rule),
    ({ message, declaredAt }) => `${message} ${declaredAt?.file}`,
  );
  return [...groupBy(rows, ({ fix }) => (fix ? toYaml(fix.patch) : ""))].map(([patch, group]) => ({
    rows: group,
    patch,
    advice: patch && adviceFor(group),
  }));
}

/** The line to edit. */
export const placeOf = ({ fix, declaredAt }: AuditFinding): Location | undefined => fix?.declaredAt ?? declaredAt;

export function coverageLine({ coverage, minCoverage }: Pick<Audit, "coverage" | "minCoverage">): string {
  const short = percentOf(coverage) < (minCoverage ?? 0) ? `, below the ${minCoverage}% that is required` : "";
  return `Coverage: ${coverage.seen} of ${plural(coverage.owners, "owner")} seen in full (${Math.floor(percentOf(coverage))}%)${short}.`;
}

export const UNREAD_TITLE = "Kustomizations that no cluster reads";
export const UNREAD_ADVICE =
  "If one of these is in a cluster all the same, name its directory with --entry, or under entries in the policy.";
