import { clip, oneLine, plural } from "../../model/text.ts";
import { cut } from "../../verdict/formats/summary.ts";
import { indented, inert, type Paint, sections, table } from "../../verdict/formats/terminal.ts";
import { CANDIDATES_TITLE, type CommitRow, summaryOf, WARNINGS_TITLE } from "./summary.ts";
import type { Replay } from "./types.ts";

const MOST_COMMITS = 200;
const MOST_ERRORS = 10;

function commits(title: string, all: readonly CommitRow[], paint: Paint): string[] {
  const { shown, more } = cut(all, all[0]?.error ? MOST_ERRORS : MOST_COMMITS);
  const rows = shown.map((commit) => [
    commit.id,
    commit.day,
    clip(commit.subject, 50) || " ",
    commit.error ? "" : plural(commit.removals, "object"),
    commit.rules,
  ]);
  const lines = table(rows).flatMap((line, index) => {
    const commit = shown[index] as CommitRow;
    const remark = commit.error ? clip(oneLine(commit.error), 200) : commit.restored;
    return [line, paint(commit.error ? "dim" : "red", remark && `    ${inert(remark)}`)];
  });
  return [paint("bold", title), ...lines, more];
}

const BAR = 20;
const bar = (part: number, whole: number): string =>
  "█".repeat(Math.ceil((part * BAR) / Math.max(whole, 1))).padEnd(BAR, "░");

function candidates(replay: Replay, most: number, paint: Paint): string[] {
  const rows = Object.entries(replay.candidates).flatMap(([limit, list]) =>
    list.map(({ value, current, stopped, accidentsStopped }, index) => [
      index === 0 ? limit : " ",
      `${value}${current ? " (now)" : ""}`,
      bar(stopped, most),
      String(stopped),
      replay.counts.likelyAccidents
        ? `${accidentsStopped} of ${plural(replay.counts.likelyAccidents, "likely accident")}`
        : "",
    ]),
  );
  return [paint("bold", CANDIDATES_TITLE), ...table(rows)];
}

export function renderReplayText(replay: Replay, paint: Paint): string {
  const { headline, facts, lists, mostStopped, warnings, advice, yaml } = summaryOf(replay);
  return sections(
    [paint("bold", headline), facts],
    ...lists.map(([title, list]) => commits(title, list, paint)),
    candidates(replay, mostStopped, paint),
    warnings.length > 0 ? [paint("bold", WARNINGS_TITLE), ...table(warnings)] : [],
    [`${paint("bold", "Suggested policy.")} ${advice}`, ...indented(yaml, "    ").map((line) => paint("cyan", line))],
    replay.notes.map((note) => paint("dim", note)),
  );
}
