import { at } from "../../model/fields.ts";
import type { ReleaseInputs } from "../../render/job.ts";
import { differs } from "../plan/context.ts";
import { reinstallReason } from "../plan/releases.ts";
import { recentStates } from "../resolve/history.ts";
import type { OwnerState } from "../resolve/state.ts";
import type { Assumptions } from "./assumptions.ts";
import { pairsOf, type Sides } from "./sides.ts";

const preserves = (owner: OwnerState | undefined): boolean =>
  at(owner?.object.body, "spec", "upgrade", "preserveValues") === true;

/** The releases whose values are still in the base's, oldest first, and then the base's own. */
async function chainOf({ builder, base }: Sides, before: OwnerState): Promise<ReleaseInputs[]> {
  const states = [...(preserves(before) ? await recentStates(builder, base, before) : []), before];
  return states
    .slice(
      Math.max(
        states.findLastIndex((each) => !preserves(each)),
        0,
      ),
    )
    .flatMap(({ job }) => job.release ?? []);
}

/** Under `preserveValues`, a value that left Git is still in the release. This hands each side the values that it reuses. */
export async function withPreserved(sides: Sides, now: Assumptions): Promise<Assumptions | undefined> {
  const [base, head] = [new Map(now.base.preserved), new Map(now.head.preserved)];
  for (const pair of pairsOf(sides)) {
    const { key, before, after } = pair;
    if (!before || base.has(key) || !(preserves(before) || preserves(after)) || !differs(pair)) continue;
    const chain = await chainOf(sides, before);
    base.set(key, chain.slice(0, -1));
    if (after && preserves(after) && !reinstallReason(before, after)) head.set(key, chain);
  }
  const isNew = base.size > (now.base.preserved?.size ?? 0);
  return isNew ? { ...now, base: { ...now.base, preserved: base }, head: { ...now.head, preserved: head } } : undefined;
}
