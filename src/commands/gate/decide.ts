// Decides which revision to pin, without I/O. The candidates, called stops, are the revisions after the current pin,
// oldest first. The last one is the tip.

import { difference, range } from "es-toolkit";
import { keyInCluster } from "../../model/owners.ts";
import type { Report } from "../../verdict/verdict.ts";

export interface Judgement {
  readonly report: Report;
  /** The change adds a protection, such as `prune: disabled`. That saves an object only once Flux has applied it. */
  readonly protects: boolean;
}

export interface RevisionJudge {
  /** Judges the change from the pin to the stop with this index, against the live cluster. */
  readonly fromPin: (index: number) => Promise<Judgement>;
  /** Judges only the change from the previous stop to this one, from Git alone. */
  readonly onItsOwn: (index: number) => Promise<Report>;
  /** Whether the user has named this stop in the source's allow annotation. */
  readonly isAllowed: (index: number) => boolean;
}

export interface Decision {
  /** The index of the stop to pin, or -1 to keep the current pin. */
  readonly index: number;
  /**
   * - `following`: the pin moves to the tip.
   * - `stepping`: the pin moves to an earlier stop, and may move on once Flux has applied that.
   * - `held`: the pin cannot reach the tip. It may still move to an earlier stop that passes.
   */
  readonly state: "following" | "stepping" | "held";
  /** The report on the whole change, from the current pin to the tip. */
  readonly report: Report;
}

const MOST_STOPS = 30;

const passes = ({ verdict }: Report): boolean => verdict === "pass" || verdict === "declared";
const removedIn = ({ removals }: Report): string[] => removals.filter(({ counted }) => counted).map(keyInCluster);

export async function decide(count: number, judge: RevisionJudge): Promise<Decision> {
  const tip = count - 1;
  const { report } = await judge.fromPin(tip);
  const mayPinTip = passes(report) || judge.isAllowed(tip);
  if (mayPinTip && report.counts.total === 0) return { index: tip, state: "following", report };

  // Look for an earlier stop to pin, newest first. Each try costs a check, so a long backlog is limited to its newest
  // stops, any that the user has allowed, and the oldest three, which let the pin still advance.
  const earlier = range(tip - 1, -1, -1).filter(
    (index) => index < 3 || index >= tip - MOST_STOPS || judge.isAllowed(index),
  );
  for (const index of earlier) {
    const stop = await judge.fromPin(index);
    // If one commit removes a claim and the next restores it, stopping between them would delete it. So a stop may only
    // delete what the tip deletes too.
    // If the tip could not be judged, we do not know what it deletes, and any stop that passes will do.
    const isOnTheWay = report.verdict === "error" || difference(removedIn(stop.report), removedIn(report)).length === 0;
    const isSafe = passes(stop.report) && isOnTheWay;
    const isForced = !mayPinTip && judge.isAllowed(index);
    if (!isSafe && !isForced) continue;
    // If the tip may be pinned, stop on the way only so that Flux applies a protection before the removals that follow.
    const protectsFirst = stop.protects && removedIn(stop.report).length < removedIn(report).length;
    if (mayPinTip && !protectsFirst) continue;
    // If the next commit passes when judged from Git alone, it may only be waiting for Flux to apply this stop.
    const goesOn = mayPinTip || passes(await judge.onItsOwn(index + 1));
    return { index, state: goesOn ? "stepping" : "held", report };
  }
  return mayPinTip ? { index: tip, state: "following", report } : { index: -1, state: "held", report };
}
