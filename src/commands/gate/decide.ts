// Decides which revision to pin, without I/O. The candidates, called stops, are the revisions after the current pin,
// oldest first. The last one is the tip.

import { difference, range } from "es-toolkit";
import { keyInCluster } from "../../model/owners.ts";
import type { Report } from "../../verdict/verdict.ts";

export interface Judgement {
  readonly report: Report;
  /** It adds a protection, which Flux has to apply before a removal can rest on it. */
  readonly protects: boolean;
}

export interface RevisionJudge {
  /** Judges the change from the pin to the stop with this index, against the live cluster. */
  readonly fromPin: (index: number) => Promise<Judgement>;
  /** Judges only the change from the previous stop to this one, from Git alone. */
  readonly onItsOwn: (index: number) => Promise<Report>;
  readonly isAllowed: (index: number) => boolean;
}

export interface Decision {
  /** The index of the stop to pin, or -1 to keep the current pin. */
  readonly index: number;
  /** `stepping`: more is to follow, once Flux has applied this. */
  readonly state: "following" | "stepping" | "held";
  /** The report on the whole change, from the current pin to the tip. */
  readonly report: Report;
}

const MOST_STOPS = 30;

const passes = ({ verdict }: Report): boolean => verdict === "pass" || verdict === "declared";
const goingIn = ({ removals }: Report): string[] => removals.filter(({ counted }) => counted).map(keyInCluster);

export async function decide(count: number, judge: RevisionJudge): Promise<Decision> {
  const tip = count - 1;
  const { report } = await judge.fromPin(tip);
  const isClear = passes(report) || judge.isAllowed(tip);
  if (isClear && report.counts.total === 0) return { index: tip, state: "following", report };

  // Look for an earlier stop to pin, newest first. Each try costs a check, so a long backlog is limited to its newest
  // stops, any that the user has allowed, and the oldest three, which let the pin still advance.
  const earlier = range(tip - 1, -1, -1).filter(
    (index) => index < 3 || index >= tip - MOST_STOPS || judge.isAllowed(index),
  );
  for (const index of earlier) {
    const stop = await judge.fromPin(index);
    // If one commit removes a claim and the next restores it, stopping between them would delete it. So a stop may only
    // delete what the tip deletes too.
    const isOnTheWay = report.verdict === "error" || difference(goingIn(stop.report), goingIn(report)).length === 0;
    if (!((passes(stop.report) && isOnTheWay) || (!isClear && judge.isAllowed(index)))) continue;
    if (isClear && !(stop.protects && goingIn(stop.report).length < goingIn(report).length)) continue;
    const goesOn = isClear || passes(await judge.onItsOwn(index + 1));
    return { index, state: goesOn ? "stepping" : "held", report };
  }
  return isClear ? { index: tip, state: "following", report } : { index: -1, state: "held", report };
}
