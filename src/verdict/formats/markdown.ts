import { difference, isEqual } from "es-toolkit";
import type { Edit } from "../../engine/plan/types.ts";
import { idOf } from "../../model/objects.ts";
import { encodePath, type Location } from "../../model/paths.ts";
import { clip, plural, sample } from "../../model/text.ts";
import { describeEdit, LIMIT_RULES, type Step } from "../advice.ts";
import type { Report } from "../verdict.ts";
import { code, details, fenced, fitted, paragraphs, prose, sentence, table } from "./markup.ts";
import { checkedLine, cut, type FindingRow, findingRows, headline, removalRows } from "./summary.ts";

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

function bullet(finding: FindingRow, most: number, links?: Links): string {
  const { label, rules, declared, message, also, others, where, edit, data } = finding;
  const words = [
    `- ${ICONS[label]} **${rules.join(", ")}**${declared ? " (declared)" : ""}:`,
    ...[message, ...also].map(sentence),
    others.length > 0 && `It also applies to ${sample(others.map(code), Math.max(most, 1))}.`,
    where && `In ${sentence(where)}.`,
    edit && `Caused by ${editLink(edit, links)}.`,
  ];
  return `${words.filter(Boolean).join(" ")}${data && `\n  - ${sentence(data)}`}`;
}

/** What the headline has told already, or what adds little beside a graver finding. */
const isMinor = ({ rule, label }: FindingRow): boolean =>
  LIMIT_RULES.includes(rule) || (label === "warn" && ["uninstalled", "unseen-change"].includes(rule));

const MOST_LEADING = 5;

/** What decides the review is in sight: the deed, the data and one step. The rest is folded. */
export function renderMarkdown(report: Report, bytes: number = SUMMARY_BYTES, links?: Links): string {
  const findings = findingRows(report);
  // The first is the worst, so a reason for the verdict is always in sight.
  const leading = findings.filter((row, index) => index === 0 || !isMinor(row)).slice(0, MOST_LEADING);
  const folded = difference(findings, leading);
  const removals = removalRows(report);
  const [next = "", ...otherSteps] = report.nextSteps.map((each) => step(each, bytes / 8));

  return fitted(bytes, (most) => {
    const errors = cut(report.errors, Math.max(1, Math.min(most, 10)));
    const bullets = (rows: readonly FindingRow[]): string => {
      const { shown, more } = cut(rows, most);
      // A cause is named once for a run of findings.
      const isRepeat = (row: FindingRow, index: number): boolean => isEqual(row.edit, shown[index - 1]?.edit);
      const lines = shown.map((row, index) =>
        bullet(isRepeat(row, index) ? { ...row, edit: undefined } : row, most, links),
      );
      return paragraphs(lines.join("\n"), more);
    };
    const objects = cut(removals, most);
    const cells = objects.shown.map((row) => [
      code(idOf(row)),
      sentence(`${row.fate}, ${row.why}`),
      declarationLink(row.declaredAt, links),
      sentence(row.where),
    ]);
    return `${paragraphs(
      `### ${ICONS[report.verdict]} ${prose(headline(report))}`,
      ...errors.shown.map((error) => fenced("text", clip(error, 3000))),
      errors.more,
      bullets(leading),
      next,
      details(
        report.declareCommand ? "Declare the removal, or take another way" : "Other ways forward",
        paragraphs(...otherSteps),
      ),
      details(plural(folded.length, "more finding"), bullets(folded)),
      details(
        plural(removals.length, "object"),
        paragraphs(table(["Object", "Fate", "File", "Cluster"], cells), objects.more),
      ),
      ...[...report.notes, checkedLine(report)].filter(Boolean).map((note) => `<sub>${sentence(note)}</sub>`),
    )}\n`;
  });
}
