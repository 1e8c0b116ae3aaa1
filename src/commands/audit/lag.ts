// Where the cluster differs from Git: stalled owners, and what earlier commits left behind.
import type { Lag } from "../../engine/compare/fleet.ts";
import { groupBy } from "../../model/collections.ts";
import { idOf, refOf } from "../../model/objects.ts";
import { ancestorsOf, type Owner } from "../../model/owners.ts";
import { factsOf } from "../../model/stalls.ts";
import { dayOf, sample } from "../../model/text.ts";
import { landingsUpTo } from "../../system/git/line.ts";
import type { Survey } from "./survey.ts";
import { declarationOfOwner } from "./survey.ts";
import type { AuditFinding } from "./types.ts";
import { reporterFor } from "./weaknesses.ts";

/** Each stalled owner, with when that began and what waits to be deleted behind it. */
function stalled(
  survey: Survey,
  { held, pending }: Lag,
  timeOf: (commit?: string) => number | undefined,
): AuditFinding[] {
  // A removal waits behind its own owner if that is stalled, and otherwise behind the nearest stalled ancestor.
  const stalledKeyFor = (owner: Owner): string => {
    const lineage = [owner, ...ancestorsOf(owner, (key) => held.owners.get(key ?? ""))];
    return lineage.find(({ key }) => held.owners.get(key)?.stall)?.key ?? "";
  };
  const waitingBehind = groupBy(
    pending.filter(({ fate }) => fate !== "kept"),
    ({ owner }) => stalledKeyFor(owner),
  );
  return [...held.owners.values()].flatMap((owner) => {
    const { stall, key } = owner;
    // A chart that does not render here may still render in the cluster. It is reported as unseen, and not as stalled.
    if (!stall || stall.cause === "render") return [];
    const waiting = (waitingBehind.get(key) ?? []).map(({ object }) => object);
    // An owner that left Git is listed as left behind. Its files usually went with it, and that is no second finding.
    if (owner.orphaned && waiting.length === 0) return [];
    const time = timeOf(stall.since);
    const since = time ? `since ${stall.since?.slice(0, 8)} of ${dayOf(time)}` : "for as long as Git shows";
    const unless = factsOf(stall).liesIn === "edit" ? ", unless it was mended by hand" : "";
    const behind = waiting.length > 0 ? `. Once it applies again, Flux deletes ${sample(waiting.map(idOf), 10)}` : "";
    const what = `has applied nothing ${since}${unless}: ${stall.reason}${behind}`;
    const finding = reporterFor(survey)("stalled", declarationOfOwner(survey.context, owner), what);
    return { ...finding, commit: stall.since, since: isoOf(time), waiting: waiting.map(refOf) };
  });
}

const isoOf = (time: number | undefined): string | undefined =>
  time ? new Date(time * 1000).toISOString() : undefined;

export async function lagFindings(survey: Survey, lag: Lag): Promise<AuditFinding[]> {
  const { tree, leftovers } = lag.held;
  const times = new Map((await landingsUpTo(tree.reader, tree.commit)).map(({ id, time }) => [id, time]));
  const timeOf = (commit = ""): number | undefined => times.get(commit);
  const left = [...leftovers.values()].map((each) => {
    const what = `left Git in ${each.since.slice(0, 8)}, and ${each.place ? "goes on reconciling" : "stays in the cluster"} unless it was deleted by hand`;
    const finding = reporterFor(survey)("left-behind", each, what);
    return { ...finding, declaredAt: undefined, commit: each.since, since: isoOf(timeOf(each.since)) };
  });
  return [...stalled(survey, lag, timeOf), ...left];
}
