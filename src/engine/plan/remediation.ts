// What helm-controller does about an upgrade that fails.

import { uninstallExclusion } from "../../model/exclusions.ts";
import { fieldsAt, textAt } from "../../model/fields.ts";
import { blindSpot, findIn, objectsIn } from "../../model/inventory.ts";
import { isIrreplaceable } from "../../model/irreplaceable.ts";
import { idOf, isHelmRelease, type KubeObject, specOf } from "../../model/objects.ts";
import type { Owner } from "../../model/owners.ts";
import { sample } from "../../model/text.ts";
import { type Rejection, rejections } from "../../model/validation.ts";
import type { OwnerConcern } from "./concerns.ts";
import type { Outcome } from "./context.ts";
import type { OwnerChange } from "./types.ts";

/** Whether the change upgrades the release, and `upgrade.remediation` would uninstall it if that failed. */
function uninstallsOnFailure(before: Owner, after: Owner): boolean {
  const { upgrade } = specOf(after.object);
  const { retries = 0, remediateLastFailure, strategy } = fieldsAt(upgrade, "remediation");
  return (
    before.fingerprint !== after.fingerprint &&
    strategy === "uninstall" &&
    (retries !== 0 || remediateLastFailure === true) &&
    textAt(upgrade, "strategy", "name") !== "RetryOnFailure"
  );
}

/** The edit of an upgrade that the API server is likeliest to reject. */
function rejectionIn(before: Owner, after: Owner): (Rejection & { object: KubeObject }) | undefined {
  const found = objectsIn(after.inventory).flatMap((object) => {
    const old = findIn(before.inventory, object);
    return (old ? rejections(old, object) : []).map((rejection) => ({ ...rejection, object }));
  });
  return found.find(({ certain }) => certain) ?? found[0];
}

const breaksSchema = ({ inventory }: Owner): boolean => inventory.state === "built" && inventory.breaksSchema === true;

/**
 * Warns of an upgrade that is sure to fail. Each later upgrade fails the same way, so no later change arrives either.
 */
export function refusedUpgradeConcerns(before: Owner, after: Owner): OwnerConcern[] {
  if (!isHelmRelease(after.object) || remediationOf(before, after)) return [];
  const validates = fieldsAt(specOf(after.object), "upgrade").disableSchemaValidation !== true;
  const rejection = rejectionIn(before, after);
  const why =
    validates && breaksSchema(after) && !breaksSchema(before)
      ? "its values do not fit its chart's schema"
      : rejection?.certain &&
        `${idOf(rejection.object)} has an edit of its ${rejection.field}, which the API server rejects`;
  const message = `${idOf(after.object)} fails to upgrade from this change on: ${why}.`;
  return why ? [{ rule: "stalled", owner: after, object: after.object, message }] : [];
}

/** The uninstall that follows an upgrade which the API server rejects. */
export function remediationOf(before: Owner, after: Owner): Outcome | undefined {
  const worst = uninstallsOnFailure(before, after) && rejectionIn(before, after);
  if (!worst) return undefined;
  const reason = `The API server ${worst.certain ? "rejects" : "may reject"} the new ${worst.field} of ${idOf(worst.object)}, and the remediation then uninstalls the release.`;
  return { fate: worst.certain ? "deleted" : "at-risk", reason };
}

/**
 * An upgrade can also fail in ways that we cannot foresee, such as a timeout. Say so if the uninstall may delete data.
 */
export function remediationNote({ before, after }: OwnerChange): string[] {
  if (!before || !after || !uninstallsOnFailure(before, after) || remediationOf(before, after)) return [];
  const held = objectsIn(before.inventory).filter((object) => isIrreplaceable(object) && !uninstallExclusion(object));
  const takes = held.length > 0 ? sample(held.map(idOf)) : blindSpot(before.inventory) && "whatever it holds";
  return takes
    ? [`If this upgrade of ${idOf(after.object)} fails, its remediation uninstalls the release, and deletes ${takes}.`]
    : [];
}
