import { idOf } from "../../model/objects.ts";
import { plural } from "../../model/text.ts";
import { declarationLink, type Links, SUMMARY_BYTES } from "../../verdict/formats/markdown.ts";
import { code, details, fitted, paragraphs, prose, sentence, table } from "../../verdict/formats/markup.ts";
import { checkedLine, cut, whereOf } from "../../verdict/formats/summary.ts";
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

function tree(audit: Audit, cluster: string, most: number): string {
  const all = treeOf(audit, cluster);
  const { shown, more } = cut(all, most);
  const rows = shown.map((each) => [
    `${"&emsp;".repeat(each.depth)}${code(idOf(each.owner))}`,
    sizeOf(each),
    radiusOf(each),
  ]);
  return paragraphs(
    `#### ${code(cluster)}`,
    details(plural(all.length, "owner"), paragraphs(table(TREE_HEADER, rows), more)),
  );
}

function findings(audit: Audit, rule: AuditRule, most: number, links?: Links): string {
  const { shown, more } = cut(
    fixGroups(audit, rule).flatMap(({ rows }) => rows),
    most,
  );
  const cells = shown.map((row) => [
    declarationLink(placeOf(row), links),
    sentence(`${row.message} ${remedyOf(row)}`.trim()),
    sentence(whereOf(audit, row)),
  ]);
  const advice = rule === "unprotected" ? prose(protectAdvice(audit)) : "";
  return audit.counts[rule] > 0
    ? paragraphs(`#### ${AUDIT_TITLES[rule]}`, table(["Where", "Finding", "Cluster"], cells), more, advice)
    : "";
}

function unread(audit: Audit, most: number): string {
  const { shown, more } = cut(audit.unread, most);
  const rows = shown.map(({ file, object }) => [code(idOf(object)), code(file)]);
  return audit.unread.length > 0
    ? paragraphs(`#### ${UNREAD_TITLE}`, table(["Kustomization", "File"], rows), more, prose(UNREAD_ADVICE))
    : "";
}

export const renderAuditMarkdown = (audit: Audit, withTree = false, links?: Links): string =>
  fitted(
    SUMMARY_BYTES,
    (most) =>
      `${paragraphs(
        `### ${audit.verdict === "block" ? "🛑 " : ""}${prose(auditHeadline(audit))}`,
        prose(coverageLine(audit)),
        ...AUDIT_RULES.map((rule) => findings(audit, rule, most, links)),
        unread(audit, most),
        ...(withTree ? audit.clusters : []).map((cluster) => tree(audit, cluster, most)),
        ...[...audit.notes, checkedLine(audit)].map((note) => `<sub>${sentence(note)}</sub>`),
      )}\n`,
  );
