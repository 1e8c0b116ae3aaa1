// What a verdict rests on, and what it is while Flux may not have applied that.

import { filterAsync, uniq } from "es-toolkit";
import type { Reliance, Relied } from "../../engine/compare/reliance.ts";
import { isFromLastDay } from "../../engine/history/origin.ts";
import type { Plan } from "../../engine/plan/types.ts";
import type { AwaitFlux } from "../../forges/applied.ts";
import { idOf } from "../../model/objects.ts";
import { sample } from "../../model/text.ts";
import type { Report, RestsOn } from "../../verdict/verdict.ts";

const UNAPPLIED = "Flux may not have applied its protection yet.";

async function entryOf({ cluster, object, protection, origin }: Relied): Promise<RestsOn> {
  const { id, time } = await origin();
  return { cluster, object, protection, commit: id, recent: isFromLastDay(time) };
}

const named = (entries: readonly RestsOn[]): string =>
  sample(uniq(entries.map((each) => `${each.protection} on ${idOf(each.object)} (${each.commit.slice(0, 8)})`)));

export async function withRestsOn(
  report: Report,
  { protections: candidates, without }: Reliance,
  reportOf: (plan: Plan) => Report,
  awaitFlux?: AwaitFlux,
): Promise<Report> {
  const matter = (some: readonly Relied[]): boolean =>
    some.length > 0 && reportOf(without(some, UNAPPLIED)).verdict !== report.verdict;
  if (!matter(candidates)) return report;
  // This reads history, so it comes second.
  const protections = await filterAsync(candidates, async (each) => !(await each.isInborn()));
  if (protections.length < candidates.length && !matter(protections)) return report;
  const needed = protections.filter((each) => matter([each]));
  // Protections can stand in for each other, or matter only in their number.
  const rest = protections.filter((each) => !needed.includes(each));
  const restsOn = await Promise.all((matter(rest) ? protections : needed).map(entryOf));

  const unapplied = await awaitFlux?.(protections, matter);
  if (unapplied) {
    const stopped = reportOf(without(unapplied.protections, UNAPPLIED));
    const text = `Flux may not have applied ${named(await Promise.all(unapplied.protections.map(entryOf)))} yet. Run this check again ${unapplied.when}.`;
    return { ...stopped, restsOn, nextSteps: [{ title: "Wait for Flux", text }], declareCommand: undefined };
  }
  const recent = restsOn.filter((each) => each.recent);
  const advice = awaitFlux ? "Flux can have applied that by now." : "Merge only once Flux has applied that.";
  const notes = recent.length > 0 ? [`This verdict rests on ${named(recent)}, from the last day. ${advice}`] : [];
  return { ...report, restsOn, notes: [...notes, ...report.notes] };
}
