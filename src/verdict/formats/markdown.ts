import { partition } from "es-toolkit";
import type { Edit } from "../../engine/plan/types.ts";
import { idOf } from "../../model/objects.ts";
import { encodePath, type Location } from "../../model/paths.ts";
import { clip, plural } from "../../model/text.ts";
import { describeEdit, type Step } from "../advice.ts";
import type { Report } from "../verdict.ts";
import { cascadeGraph } from "./cascade-graph.ts";
import { code, details, fenced, fitted, paragraphs, prose, sentence, table } from "./markup.ts";
import { checkedLine, cut, findingRows, headline, ownerRows, type RemovalRow, removalRows } from "./summary.ts";

/** The address under which each side's files are shown, such as `https://github.com/acme/fleet/blob/<commit>`. */
export interface Links {
  readonly base: string;
  readonly head: string;
}

/** GitHub drops a job summary over 1 MiB, and refuses a comment over 65,536 characters. */
export const SUMMARY_BYTES = 1_000_000;
export const COMMENT_BYTES = 65_000;

const ICONS: Readonly<Record<string, string>> = { pass: "✅", declared: "☑️", block: "🛑", error: "❌", warn: "⚠️" };

function link(text: string, root: string | undefined, { file, line }: Location): string {
  const path = encodePath(file).replace(/[()]/g, escape);
  return root ? `[${code(text)}](${root}/${path}#L${line})` : code(text);
}

const editLink = (edit: Edit | undefined, links?: Links): string =>
  edit ? link(describeEdit(edit), edit.change === "deleted" ? links?.base : links?.head, edit) : "";

export const declarationLink = (at: Location | undefined, links?: Links): string =>
  at ? link(`${at.file}:${at.line}`, links?.base, at) : "";

function step({ title, text, code: snippet }: Step, room: number): string {
  const tooLong = snippet && Buffer.byteLength(snippet.text) > room;
  const body = tooLong
    ? "It is too long to show here: see the job's log."
    : snippet && fenced(snippet.language, snippet.text);
  return paragraphs(`**${title}.** ${sentence(text)}`, body ?? "");
}

export function renderMarkdown(report: Report, bytes: number = SUMMARY_BYTES, links?: Links): string {
  const allFindings = findingRows(report);
  const allOwners = ownerRows(report).filter(({ owner }) => owner.name);
  const [lost, others] = partition(removalRows(report), (row) => row.counted && row.irreplaceable !== undefined);
  const graph = cascadeGraph(report.removals);

  const objects = (rows: readonly RemovalRow[], most: number): string => {
    const { shown, more } = cut(rows, most);
    const cells = shown.map((row) => [
      code(idOf(row)),
      `${row.fate}, ${row.why}`,
      declarationLink(row.declaredAt, links),
      sentence(row.where),
    ]);
    return paragraphs(table(["Object", "Fate", "Declared in", "Cluster"], cells), more);
  };

  return fitted(bytes, (most) => {
    const errors = cut(report.errors, Math.max(1, Math.min(most, 10)));
    const findings = cut(allFindings, Math.min(most, 15));
    const owners = cut(allOwners, Math.min(most, 25));
    const bullets = findings.shown.map((finding) => {
      const cause = finding.edit ? ` Caused by ${editLink(finding.edit, links)}.` : "";
      const rule = `${ICONS[finding.label]} **${finding.rules.join(", ")}**${finding.declared ? " (declared)" : ""}`;
      return `- ${rule}: ${[finding.message, ...finding.also].map(sentence).join(" ")}${finding.where && ` In ${sentence(finding.where)}.`}${cause}`;
    });
    const ownerCells = owners.shown.map((row) => [
      `${code(row.name)}${row.stays ? "" : " (removed)"}`,
      row.loss,
      row.share,
      sentence(row.where),
    ]);
    return `${paragraphs(
      `### ${ICONS[report.verdict]} ${prose(headline(report))}`,
      ...errors.shown.map((error) => fenced("text", clip(error, 3000))),
      errors.more,
      bullets.join("\n"),
      findings.more,
      table(["Owner", "Loses", "Share", "Cluster"], ownerCells),
      owners.more,
      lost.length > 0 ? paragraphs("#### Irreplaceable", objects(lost, Math.min(most, 50))) : "",
      graph && fenced("mermaid", graph),
      details(plural(others.length, lost.length > 0 ? "other object" : "object"), objects(others, most)),
      report.nextSteps.length > 0 ? "#### What to do next" : "",
      ...report.nextSteps.map((each) => step(each, bytes / 8)),
      ...[...report.notes, checkedLine(report)].filter(Boolean).map((note) => `<sub>${sentence(note)}</sub>`),
    )}\n`;
  });
}
