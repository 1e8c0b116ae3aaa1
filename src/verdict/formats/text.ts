import { idOf } from "../../model/objects.ts";
import { sample } from "../../model/text.ts";
import { describeEdit } from "../advice.ts";
import type { Report } from "../verdict.ts";
import { checkedLine, cut, findingRows, headline, removalRows } from "./summary.ts";
import { indented, inert, type Paint, type Style, sections, table } from "./terminal.ts";

const MOST_FINDINGS = 30;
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
    const { where, edit, data, also, others } = finding;
    const rest = [data, ...also, others.length > 0 ? `It also applies to ${sample(others, MOST_REMOVALS)}.` : ""];
    const context = [where && `in ${where}`, edit && `caused by ${describeEdit(edit)}`].filter(Boolean);
    const label = paint(STYLES[finding.label] ?? "bold", `${finding.label} ${finding.rules.join(", ")}:`);
    return [
      `${label} ${inert(finding.message)}`,
      ...rest.filter(Boolean).map((line) => `  ${inert(line)}`),
      paint("dim", context.length ? `  ${inert(context.join(", "))}` : ""),
    ];
  });
  return [...lines, more];
}

function removals(report: Report, paint: Paint): string[] {
  const { shown, more } = cut(removalRows(report), MOST_REMOVALS);
  if (shown.length === 0) return [];
  const rows = shown.map((row) => [
    row.fate,
    idOf(row),
    row.why,
    row.declaredAt ? `${row.declaredAt.file}:${row.declaredAt.line}` : "",
    row.where,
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
    removals(report, paint),
    report.notes.map((note) => paint("dim", inert(note))),
    ...report.nextSteps.map(({ title, text, code }) => [
      `${paint("bold", `${title}.`)} ${inert(text)}`.trimEnd(),
      ...(code ? indented(code.text, "    ").map((line) => paint("cyan", line)) : []),
    ]),
  );
}
