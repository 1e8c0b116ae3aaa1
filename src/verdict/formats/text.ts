import { idOf } from "../../model/objects.ts";
import { describeEdit } from "../advice.ts";
import type { Report } from "../verdict.ts";
import {
  bar,
  causeOf,
  checkedLine,
  cut,
  findingRows,
  headline,
  labelOf,
  lossOf,
  ownerName,
  ownerRows,
  removalRows,
  whereOf,
} from "./summary.ts";
import { indented, inert, type Paint, type Style, sections, table } from "./terminal.ts";

const MOST_FINDINGS = 30;
const MOST_OWNERS = 30;
const MOST_REMOVALS = 100;

const STYLES: Readonly<Record<string, Style>> = {
  pass: "green",
  declared: "cyan",
  block: "red",
  error: "red",
  warn: "yellow",
};

function findings(report: Report, paint: Paint): string[] {
  const { shown, more } = cut(findingRows(report), MOST_FINDINGS);
  const lines = shown.flatMap((finding) => {
    const where = whereOf(report, finding);
    const context = [where && `in ${where}`, finding.edit && `caused by ${describeEdit(finding.edit)}`].filter(Boolean);
    const label = paint(STYLES[labelOf(finding)] ?? "bold", `${labelOf(finding)} ${finding.rules.join(", ")}:`);
    return [
      `${label} ${inert(finding.message)}`,
      ...finding.also.map((line) => `  ${inert(line)}`),
      paint("dim", context.length ? `  ${inert(context.join(", "))}` : ""),
    ];
  });
  return [...lines, more];
}

function owners(report: Report, paint: Paint): string[] {
  const { shown, more } = cut(ownerRows(report), MOST_OWNERS);
  if (!shown.some(({ owner }) => owner.name)) return [];
  const rows = shown.map((row) => [
    ownerName(row.owner),
    lossOf(row),
    row.size ? bar(row.removals, row.size) : "",
    row.stays ? "" : "removed",
    whereOf(report, row),
  ]);
  return [paint("bold", "By owner"), ...table(rows), more];
}

function removals(report: Report, paint: Paint): string[] {
  const { shown, more } = cut(removalRows(report.removals), MOST_REMOVALS);
  if (shown.length === 0) return [];
  const rows = shown.map((row) => [
    row.fate,
    idOf(row),
    causeOf(row),
    row.declaredAt ? `${row.declaredAt.file}:${row.declaredAt.line}` : "",
    whereOf(report, row),
  ]);
  const lines = table(rows).map((line, index) => {
    const { counted, irreplaceable } = shown[index] ?? {};
    return counted ? (irreplaceable ? paint("red", line) : line) : paint("dim", line);
  });
  return [paint("bold", "Objects"), ...lines, more];
}

export function renderText(report: Report, paint: Paint): string {
  return sections(
    [
      paint("bold", paint(STYLES[report.verdict] ?? "bold", inert(headline(report)))),
      paint("dim", inert(checkedLine(report))),
    ],
    report.errors.flatMap((error) => indented(error, "")),
    findings(report, paint),
    owners(report, paint),
    removals(report, paint),
    report.notes.map((note) => paint("dim", inert(note))),
    ...report.nextSteps.map(({ title, text, code }) => [
      `${paint("bold", `${title}.`)} ${inert(text)}`.trimEnd(),
      ...(code ? indented(code.text, "    ").map((line) => paint("cyan", line)) : []),
    ]),
  );
}
