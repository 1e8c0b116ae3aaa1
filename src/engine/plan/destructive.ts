import { isDeepStrictEqual } from "node:util";
import { compact, uniq } from "es-toolkit";
import { destroys, watchesEdits } from "../../model/hazards/hazard.ts";
import { hazardsOf } from "../../model/hazards/table.ts";
import { idOf } from "../../model/objects.ts";
import { composedLoss } from "./compositions.ts";
import type { OwnerConcern } from "./concerns.ts";
import type { Context } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";
import { policyHazards } from "./stakes.ts";

/** An object stays, and its edit makes its operator delete data. */
export function destructiveEdit(context: Context, edit: ObjectEdit): OwnerConcern[] {
  const { owner, before, after } = edit;
  if (!before || before === after) return [];
  const hazards = [...hazardsOf(after), ...policyHazards(context, { owner, object: after })].filter(watchesEdits);
  const relevant = hazards.length > 0 && !isDeepStrictEqual(before.body, after.body) ? hazards : [];
  const reasons = compact([...relevant.map((hazard) => destroys(hazard, before, after)), composedLoss(context, edit)]);
  if (reasons.length === 0) return [];
  const message = `${idOf(after)} stays, but this edit deletes data: ${uniq(reasons).join("; ")}.`;
  return [{ rule: "destructive-edit", owner, object: after, message }];
}
