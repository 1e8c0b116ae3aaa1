import { difference } from "es-toolkit";
import { idOf } from "../../model/objects.ts";
import { sample } from "../../model/text.ts";
import { describeEdit } from "../advice.ts";
import type { Report } from "../verdict.ts";
import { type AppRow, editsOf, isToldByApps, lossesOf, lossSummary, risksData } from "./apps.ts";
import { checkedLine, cut, type FindingRow, findingRows, headline, removalRows } from "./summary.ts";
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

/** With more findings on single objects than this, print one line for each app instead. */
const MOST_IN_FULL = 5;

function findings(rows: readonly FindingRow[], paint: Paint): string[] {
  const { shown, more } = cut(rows, MOST_FINDINGS);
  const lines = shown.flatMap(({ label, rules, message, where, edit, data, also, others }) => {
    const rest = [data, ...also, others.length > 0 ? `It also applies to ${sample(others, MOST_REMOVALS)}.` : ""];
    const context = [where && `in ${where}`, edit && `caused by ${describeEdit(edit)}`, `rule ${rules.join(", ")}`];
    return [
      `${paint(STYLES[label] ?? "bold", `${label}:`)} ${inert(message)}`,
      ...rest.filter(Boolean).map((line) => `  ${inert(line)}`),
      paint("dim", `  ${inert(context.filter(Boolean).join("; "))}`),
    ];
  });
  return [...lines, more];
}

function appLines(rows: readonly AppRow[], paint: Paint): string[] {
  const { shown, more } = cut(rows, Math.max(MOST_FINDINGS, rows.filter(risksData).length));
  const lines = shown.map((row) => {
    const label = row.label && `${paint(STYLES[row.label] ?? "bold", `${row.label}:`)} `;
    return `${label}${inert(`${row.name} loses ${lossesOf(row, 5)}`)}`;
  });
  return [...lines, more, paint("dim", inert(`  caused by ${sample(editsOf(rows).map(describeEdit))}`))];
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
  const { apps, clusters } = lossSummary(report);
  const all = findingRows(report);
  const told = all.filter((finding) => isToldByApps(finding, apps));
  const isBrief = told.length > MOST_IN_FULL;
  return sections(
    [
      paint("bold", paint(STYLES[report.verdict] ?? "bold", inert(headline(report)))),
      ...clusters.map(inert),
      paint("dim", inert(checkedLine(report))),
    ],
    report.errors.flatMap((error) => indented(error, "")),
    isBrief ? appLines(apps, paint) : [],
    findings(isBrief ? difference(all, told) : all, paint),
    removals(report, paint),
    report.notes.map((note) => paint("dim", inert(note))),
    ...report.nextSteps.map(({ title, text, code }) => [
      `${paint("bold", `${title}.`)} ${inert(text)}`.trimEnd(),
      ...(code ? indented(code.text, "    ").map((line) => paint("cyan", line)) : []),
    ]),
  );
}
