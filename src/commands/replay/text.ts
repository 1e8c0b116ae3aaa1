import { clip, oneLine, plural } from "../../model/text.ts";
import { bar, cut } from "../../verdict/formats/summary.ts";
import { indented, inert, type Paint, sections, table } from "../../verdict/formats/terminal.ts";
import {
  CANDIDATES_TITLE,
  commitLists,
  mostStopped,
  replayFacts,
  replayHeadline,
  restoredOf,
  rulesOfCommit,
  shortId,
  suggestionOf,
  WARNINGS_TITLE,
  warningRows,
} from "./summary.ts";
import type { Replay, ReplayedCommit } from "./types.ts";

const MOST_COMMITS = 200;
const MOST_ERRORS = 10;

function commits(title: string, all: readonly ReplayedCommit[], paint: Paint): string[] {
  const { shown, more } = cut(all, all[0]?.error ? MOST_ERRORS : MOST_COMMITS);
  const rows = shown.map((commit) => [
    shortId(commit.id),
    commit.time.slice(0, 10),
    clip(commit.subject, 50) || " ",
    commit.error ? "" : plural(commit.removals, "object"),
    rulesOfCommit(commit),
  ]);
  const lines = table(rows).flatMap((line, index) => {
    const commit = shown[index] as ReplayedCommit;
    const remark = commit.error ? clip(oneLine(commit.error), 200) : restoredOf(commit);
    return [line, paint(commit.error ? "dim" : "red", remark && `    ${inert(remark)}`)];
  });
  return [paint("bold", title), ...lines, more];
}

function candidates(replay: Replay, paint: Paint): string[] {
  const most = mostStopped(replay);
  const rows = Object.entries(replay.candidates).flatMap(([limit, list]) =>
    list.map(({ value, current, stopped, accidentsStopped }, index) => [
      index === 0 ? limit : " ",
      `${value}${current ? " (now)" : ""}`,
      bar(stopped, most, 20),
      String(stopped),
      replay.counts.likelyAccidents
        ? `${accidentsStopped} of ${plural(replay.counts.likelyAccidents, "likely accident")}`
        : "",
    ]),
  );
  return [paint("bold", CANDIDATES_TITLE), ...table(rows)];
}

export function renderReplayText(replay: Replay, paint: Paint): string {
  const { text, yaml } = suggestionOf(replay);
  return sections(
    [paint("bold", replayHeadline(replay)), replayFacts(replay)],
    ...commitLists(replay).map(([title, list]) => commits(title, list, paint)),
    candidates(replay, paint),
    warningRows(replay).length > 0 ? [paint("bold", WARNINGS_TITLE), ...table(warningRows(replay))] : [],
    [`${paint("bold", "Suggested policy.")} ${text}`, ...indented(yaml, "    ").map((line) => paint("cyan", line))],
    replay.notes.map((note) => paint("dim", note)),
  );
}
