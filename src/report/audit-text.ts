import { AUDIT_RULES, type Audit, type AuditRule } from "../audit/types.ts";
import { idOf } from "../model/objects.ts";
import {
  AUDIT_TITLES,
  auditHeadline,
  coverageLine,
  fixGroups,
  placeOf,
  radiusOf,
  sizeOf,
  TREE_HEADER,
  treeOf,
  UNREAD_ADVICE,
  UNREAD_TITLE,
} from "./audit-summary.ts";
import { checkedLine, cut, whereOf } from "./summary.ts";
import { indented, inert, type Paint, sections, table } from "./terminal.ts";

const MOST_OWNERS = 300;
const MOST_FINDINGS = 200;
/** With the network off, this is every release. */
const MOST_UNSEEN = 10;

function tree(audit: Audit, cluster: string, paint: Paint): string[] {
  const { shown, more } = cut(treeOf(audit, cluster), MOST_OWNERS);
  const rows = shown.map((each) => [`${"  ".repeat(each.depth)}${idOf(each.owner)}`, sizeOf(each), radiusOf(each)]);
  const [header = "", ...lines] = table([TREE_HEADER, ...rows]);
  return [paint("bold", inert(cluster)), paint("dim", header), ...lines, more];
}

const findings = (audit: Audit, rule: AuditRule, paint: Paint): string[][] =>
  fixGroups(audit, rule).map(({ rows, advice, patch }, index) => {
    const { shown, more } = cut(rows, rule === "unseen" ? MOST_UNSEEN : MOST_FINDINGS);
    return [
      paint("bold", index === 0 ? AUDIT_TITLES[rule] : ""),
      ...shown.flatMap((row) => {
        const place = placeOf(row);
        const context = [place && `${place.file}:${place.line}`, whereOf(audit, row)].filter(Boolean).join(", in ");
        return [
          `  ${inert(row.message)}`,
          paint("dim", context && `    ${inert(context)}`),
          row.step ? `    To see it: ${row.step}` : "",
        ];
      }),
      more && `  ${more}`,
      ...(patch ? [`  ${inert(advice)}`, ...indented(patch, "    ").map((line) => paint("cyan", line))] : []),
    ];
  });

function unread(audit: Audit, paint: Paint): string[] {
  const { shown, more } = cut(audit.unread, MOST_FINDINGS);
  const rows = table(shown.map(({ file, object }) => [idOf(object), file]));
  return rows.length > 0 ? [paint("bold", UNREAD_TITLE), ...rows, more, `  ${UNREAD_ADVICE}`] : [];
}

export const renderAuditText = (audit: Audit, paint: Paint): string =>
  sections(
    [
      paint("bold", audit.verdict === "block" ? paint("red", auditHeadline(audit)) : auditHeadline(audit)),
      coverageLine(audit),
      paint("dim", inert(checkedLine(audit))),
    ],
    ...audit.clusters.map((cluster) => tree(audit, cluster, paint)),
    ...AUDIT_RULES.flatMap((rule) => findings(audit, rule, paint)),
    unread(audit, paint),
    audit.notes.map((note) => paint("dim", inert(note))),
  );
