import { idOf } from "../../model/objects.ts";
import { checkedLine, cut, whereOf } from "../../verdict/formats/summary.ts";
import { inert, type Paint, sections, table } from "../../verdict/formats/terminal.ts";
import {
  AUDIT_TITLES,
  auditHeadline,
  coverageLine,
  fixGroups,
  placeOf,
  protectAdvice,
  radiusOf,
  remedyOf,
  sizeOf,
  TREE_HEADER,
  treeOf,
  UNREAD_ADVICE,
  UNREAD_TITLE,
} from "./summary.ts";
import { AUDIT_RULES, type Audit, type AuditRule } from "./types.ts";

const MOST_OWNERS = 300;
const MOST_FINDINGS = 200;
/**
 * The limit for the findings of one file, and for unseen owners. With the network off, every pulled chart is unseen.
 */
const MOST_ALIKE = 10;

function tree(audit: Audit, cluster: string, paint: Paint): string[] {
  const { shown, more } = cut(treeOf(audit, cluster), MOST_OWNERS);
  const rows = shown.map((each) => [`${"  ".repeat(each.depth)}${idOf(each.owner)}`, sizeOf(each), radiusOf(each)]);
  const [header = "", ...lines] = table([TREE_HEADER, ...rows]);
  return [paint("bold", inert(cluster)), paint("dim", header), ...lines, more];
}

function findings(audit: Audit, rule: AuditRule, paint: Paint): string[] {
  const groups = cut(fixGroups(audit, rule), MOST_FINDINGS);
  const lines = groups.shown.flatMap(({ file, rows }) => {
    const { shown, more } = cut(rows, rule === "unseen" || file ? MOST_ALIKE : MOST_FINDINGS);
    const details = shown.flatMap((row) => {
      const [place, where] = [placeOf(row), whereOf(audit, row)];
      if (file) return `    ${inert(row.message)}${where && paint("dim", ` In ${inert(where)}.`)}`;
      const context = [place && `${place.file}:${place.line}`, where].filter(Boolean).join(", in ");
      return [
        `  ${inert(row.message)}`,
        ...[context, remedyOf(row)].map((line) => line && paint("dim", `    ${inert(line)}`)),
      ];
    });
    return [file ? `  ${inert(file)} (${rows.length})` : "", ...details, more && `    ${more}`];
  });
  return lines.length > 0
    ? [
        paint("bold", AUDIT_TITLES[rule]),
        ...lines,
        groups.more,
        rule === "unprotected" ? paint("cyan", `  ${protectAdvice(audit)}`) : "",
      ]
    : [];
}

function unread(audit: Audit, paint: Paint): string[] {
  const { shown, more } = cut(audit.unread, MOST_FINDINGS);
  const rows = table(shown.map(({ file, object }) => [idOf(object), file]));
  return rows.length > 0 ? [paint("bold", UNREAD_TITLE), ...rows, more, `  ${UNREAD_ADVICE}`] : [];
}

export const renderAuditText = (audit: Audit, paint: Paint, withTree = false): string =>
  sections(
    [
      paint("bold", audit.verdict === "block" ? paint("red", auditHeadline(audit)) : auditHeadline(audit)),
      coverageLine(audit),
      paint("dim", inert(checkedLine(audit))),
    ],
    ...AUDIT_RULES.map((rule) => findings(audit, rule, paint)),
    unread(audit, paint),
    audit.notes.map((note) => paint("dim", inert(note))),
    ...(withTree ? audit.clusters : []).map((cluster) => tree(audit, cluster, paint)),
  );
