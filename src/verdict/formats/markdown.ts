import { difference, isEqual, partition } from "es-toolkit";
import type { Edit } from "../../engine/plan/types.ts";
import { idOf } from "../../model/objects.ts";
import { encodePath, type Location } from "../../model/paths.ts";
import { PROJECT } from "../../model/project.ts";
import { clip, sample } from "../../model/text.ts";
import { describeEdit, LIMIT_RULES, type Step } from "../advice.ts";
import { harmOf, harmOfRule, isDataHarm } from "../harm.ts";
import type { Report } from "../verdict.ts";
import { type AppRow, editsOf, isToldByApps, lossesOf, lossSummary, risksData } from "./apps.ts";
import { code, details, fenced, fitted, paragraphs, prose, sentence, table } from "./markup.ts";
import { checkedLine, cut, type FindingRow, findingRows, headline, type RemovalRow, removalRows } from "./summary.ts";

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

const MOST_OPEN_LINES = 12;

function step({ title, text, code: snippet }: Step, room: number): string {
  const tooLong = snippet && Buffer.byteLength(snippet.text) > room;
  const body = tooLong
    ? "It is too long to show here: see the job's log."
    : snippet && fenced(snippet.language, snippet.text);
  const isLong = snippet && !tooLong && snippet.text.split("\n").length > MOST_OPEN_LINES;
  return paragraphs(
    `**${title}.** ${sentence(text)}`,
    isLong ? details("Show the command to run", body ?? "") : (body ?? ""),
  );
}

function bullet(finding: FindingRow, most: number, links?: Links): string {
  const { label, rules, declared, message, also, others, where, edit, data } = finding;
  const words = [
    `- ${ICONS[label]}`,
    ...[message, ...also].map(sentence),
    others.length > 0 && `It also applies to ${sample(others.map(code), Math.max(most, 1))}.`,
    where && `In ${sentence(where)}.`,
    edit && `Caused by ${editLink(edit, links)}.`,
    declared && "This is declared.",
    // "Rule: protected" next to a deleted object would read as if the object were safe, so leave that name out.
    finding.rule !== "protected" && `<sub>Rule: ${rules.join(", ")}</sub>`,
  ];
  return `${words.filter(Boolean).join(" ")}${data && `\n  - ${sentence(data)}`}`;
}

function bullets(rows: readonly FindingRow[], most: number, links?: Links): string {
  const { shown, more } = cut(rows, most);
  // If several findings in a row come from the same edit, only the first names it.
  const isRepeat = (row: FindingRow, index: number): boolean => isEqual(row.edit, shown[index - 1]?.edit);
  const lines = shown.map((row, index) =>
    bullet(isRepeat(row, index) ? { ...row, edit: undefined } : row, most, links),
  );
  return paragraphs(lines.join("\n"), more);
}

const MOST_APPS = 10;

/**
 * Lists the apps, with a line for every one that may lose data. Those lines are cut only if the report is still too
 * long after all other lists are.
 */
function appList(rows: readonly AppRow[], most: number, links?: Links): string {
  const wanted = Math.max(MOST_APPS, rows.filter(risksData).length);
  const { shown, more } = cut(rows, Math.min(wanted, most * 300));
  const lines = shown.map((row) =>
    ["-", ICONS[row.label], `**${prose(row.name)}** loses`, sentence(lossesOf(row, Math.min(most, 4)))]
      .filter(Boolean)
      .join(" "),
  );
  const edits = editsOf(rows).map((edit) => editLink(edit, links));
  return paragraphs(
    lines.join("\n"),
    more,
    edits.length > 0 ? `Caused by ${sample(edits, Math.min(most, 10) || 1)}.` : "",
  );
}

function objectTable(rows: readonly RemovalRow[], most: number, links?: Links): string {
  const { shown, more } = cut(rows, most);
  const cells = shown.map((row) => [
    code(idOf(row)),
    sentence(`${row.fate}, ${row.why}`),
    declarationLink(row.declaredAt, links),
    sentence(row.where),
  ]);
  return paragraphs(table(["Object", "Fate", "File", "Cluster"], cells), more);
}

/** Whether a finding only repeats the headline, or adds little beside a worse one. Such findings are folded away. */
const isMinor = ({ rule, label }: FindingRow): boolean =>
  LIMIT_RULES.includes(rule) || (label === "warn" && ["uninstalled", "unseen-change"].includes(rule));

const MOST_LEADING = 5;
/** With more findings on single objects than this, show the list of apps instead, and fold the findings away. */
const MOST_IN_FULL = 2;

/** The findings that stand above the list of apps, those below it, and those that are folded. */
function arranged(
  findings: readonly FindingRow[],
  apps: readonly AppRow[],
): Record<"above" | "below" | "folded", FindingRow[]> {
  const [inAppList, notInAppList] = partition(findings, (row) => isToldByApps(row, apps));
  const isBrief = inAppList.length > MOST_IN_FULL || apps.length > 1;
  // The first finding is the worst, so it stays visible even if it is minor. Otherwise nothing might explain the
  // verdict.
  const prominent = (isBrief ? notInAppList : findings).filter((row) => row === findings[0] || !isMinor(row));
  const [above, lesser] = partition(prominent, (row) => row.label !== "warn" && (isBrief ? isGrave(row) : true));
  const below = lesser.slice(0, MOST_LEADING);
  return { above, below, folded: difference(findings, [...above, ...below]) };
}

const isGrave = ({ rule }: FindingRow): boolean =>
  rule === "forbidden" || rule === "approval" || harmOfRule(rule) !== "count";

/** How the check was run, as far as that changes the comment's text. */
export interface CommentOptions {
  /** The check passes whatever the verdict, as under `warn-only`. */
  readonly isTrial?: boolean;
  /** The address of the folder that has the manual. */
  readonly manual?: string;
}

export const MANUAL = `https://github.com/${PROJECT}/blob/main/docs`;

const TRIAL =
  "> **This is a trial.** The guard runs with `warn-only`, so the check passes and this can be merged. Flux still deletes what is listed.";

const EMERGENCY =
  "**If this must merge now.** Declaring does not help, since nothing was checked. Read the diff for removals, and have someone who may bypass required checks merge it.";

/** The page of the manual that explains the first of the next steps. */
function guideFor({ verdict, findings, removals }: Report, manual?: string): string {
  if (!manual || (verdict !== "block" && verdict !== "error")) return "";
  const going = removals.filter(({ counted }) => counted);
  const guides: [boolean, string, string][] = [
    [verdict === "error", "what to do about an error", "blocked.md#if-the-report-says-something-else"],
    [findings.some(({ rule }) => rule === "unconfirmed"), "confirm a protection", "proof.md"],
    [going.some(({ move, successor }) => move ?? successor), "rename or move safely", "move.md"],
    [going.some((each) => isDataHarm(harmOf(each))), "retire an app but keep its data", "retire.md"],
  ];
  const [, title, page] = guides.find(([applies]) => applies) ?? [true, "unblock a pull request", "blocked.md"];
  return `Guide: [${title}](${manual}/${page})`;
}

/**
 * Renders the report. The headline, the clusters, the data at risk and the first next step are visible, and the rest is
 * folded away.
 */
export function renderMarkdown(
  report: Report,
  bytes: number = SUMMARY_BYTES,
  links?: Links,
  { isTrial, manual }: CommentOptions = {},
): string {
  const { verdict, change } = report;
  const { apps, clusters } = lossSummary(report);
  const { above, below, folded } = arranged(findingRows(report), apps);
  // A list of one app would only repeat a finding that is shown in full.
  const isListRedundant = apps.length === 1 && [...above, ...below].some((row) => isToldByApps(row, apps));
  const removals = removalRows(report);
  const [next = "", ...otherSteps] = report.nextSteps.map((each) => step(each, bytes / 8));
  // The next step goes above a long list of apps. Below 50 of them, nobody would find it.
  const isLong = apps.length > MOST_APPS;
  const footnotes = [
    ...report.notes,
    checkedLine(report),
    change && `Judged the head ${change.head.slice(0, 8)} against the base ${change.base.slice(0, 8)}.`,
  ];

  return fitted(bytes, (most) => {
    const errors = cut(report.errors, Math.max(1, Math.min(most, 10)));
    return `${paragraphs(
      `### ${ICONS[verdict]} ${prose(headline(report))}`,
      isTrial && (verdict === "block" || verdict === "error") ? TRIAL : "",
      ...errors.shown.map((error) => fenced("text", clip(error, 3000))),
      errors.more,
      verdict === "error" && !isTrial ? EMERGENCY : "",
      ...clusters.slice(0, Math.max(most, 1)).map(sentence),
      isLong ? next : "",
      bullets(above, most, links),
      isListRedundant ? "" : appList(apps, most, links),
      bullets(below, most, links),
      isLong ? "" : next,
      guideFor(report, manual),
      details(
        report.declareCommand ? "How to unblock this if you mean it, and other ways forward" : "Other ways forward",
        paragraphs(...otherSteps),
      ),
      details(above.length + below.length > 0 ? "More findings" : "Findings in full", bullets(folded, most, links)),
      details("Every object", objectTable(removals, most, links)),
      ...footnotes.flatMap((note) => (note ? `<sub>${sentence(note)}</sub>` : [])),
    )}\n`;
  });
}
