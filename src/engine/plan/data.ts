// What becomes of stored data: which data goes, which loses its last backup, and which comes back empty.

import { isDeepStrictEqual } from "node:util";
import { memoize, once } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { objectsIn } from "../../model/inventory.ts";
import { idOf, isDefinition, isNamespace, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import { addressOf, addressOfHolding, type Holding, type Owner } from "../../model/owners.ts";
import { definedKind, kindKey } from "../../model/scope.ts";
import { backupsOf, bearingOnBackups, isRestoredInto } from "../../model/storage/backups.ts";
import { factsOfData } from "../../model/storage/facts.ts";
import { objectsInValuesOf } from "../../model/storage/spelt.ts";
import { claimsOf, isStore, type OfKind, restoredFrom, takesClaims, volumeOf } from "../../model/storage/stores.ts";
import type { DataFacts } from "../../model/storage/types.ts";
import { sample } from "../../model/text.ts";
import type { OwnerConcern } from "./concerns.ts";
import type { Context, Loss } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";

const byAddress = (holdings: readonly Holding[]): Map<string, Holding> =>
  new Map(holdings.map((holding) => [addressOfHolding(holding), holding]));

/** Whether the object is in this Namespace, or of this CRD's kind. */
const contains = (container: Holding, { owner, object }: Holding): boolean =>
  container.owner.target === owner.target &&
  (isNamespace(container.object)
    ? container.object.name === object.namespace
    : definedKind(container.object) === kindKey(object));

/** Looks up objects by kind, in the cluster that an owner applies to. */
type View = (owner: Owner) => OfKind;

/** A view of these holdings, less those that are `gone` and those in a Namespace or of a CRD that is gone. */
function viewOf(
  context: Context,
  side: "before" | "after",
  holdings: readonly Holding[],
  gone: readonly Loss[] = [],
): View {
  const containers = gone.filter(({ object }) => isNamespace(object) || isDefinition(object));
  const addresses = new Set(gone.map(addressOfHolding));
  // A backup can still be in Git, or in the values of a release that cannot be seen, and go all the same.
  const stays = (holding: Holding): boolean =>
    !addresses.has(addressOfHolding(holding)) && !containers.some((container) => contains(container, holding));
  // Where a chart cannot be rendered, its values may still show a StorageClass or a Velero Schedule.
  const fromValues = [...context.owners.values()].flatMap(({ [side]: owner }) =>
    owner?.inventory.state === "unseen" && !addresses.has(owner.key)
      ? objectsInValuesOf(owner.object).map((object) => ({ owner, object }))
      : [],
  );
  const all = [...byAddress([...fromValues, ...holdings]).values()].filter(stays);
  const index = groupBy(all, ({ owner, object }) => `${owner.target}|${object.kind}`);
  const objects = memoize((key: string) => index.get(key)?.map(({ object }) => object) ?? []);
  return (owner) => (kind) => objects(`${owner.target}|${kind}`);
}

/** The data of a cluster for which Git shows no backup. */
export function withoutBackup(context: Context): Holding[] {
  const view = viewOf(context, "before", context.holdings());
  return [...byAddress(context.holdings()).values()].filter(
    ({ owner, object }) => isStore(object) && backupsOf(object, view(owner)).length === 0,
  );
}

/** A new claim or database whose manifest names no backup to restore and no volume to bind. */
export const startsEmpty = ({ before, after }: ObjectEdit): boolean =>
  !before && isStore(after) && !restoredFrom(after) && !specOf(after).volumeName;

/** The addresses of the stores whose data goes with these deletions. */
export function dataLostWith(gone: readonly Holding[]): string[] {
  const namespaces = gone.filter(({ object }) => isNamespace(object));
  const losesNamespace = (holding: Holding): boolean => namespaces.some((each) => contains(each, holding));
  return gone
    .filter((holding) => isStore(holding.object) && (takesClaims(holding.object) || losesNamespace(holding)))
    .map(addressOfHolding);
}

const backupSettingsOf = (object: KubeObject): unknown => [bearingOnBackups(object), objectsInValuesOf(object)];

const mayEndBackup = ({ before, after }: ObjectEdit): boolean =>
  before !== undefined && before !== after && !isDeepStrictEqual(backupSettingsOf(before), backupSettingsOf(after));

export interface DataPlan {
  readonly factsOf: (loss: Loss) => DataFacts | undefined;
  readonly concerns: readonly OwnerConcern[];
}

/** The cluster is searched only once something goes, an edit bears on a backup, or deleted data returns. */
export function planData(context: Context, losses: readonly Loss[], edits: readonly ObjectEdit[]): DataPlan {
  const going = losses.filter(({ fate }) => fate !== "kept");
  const lost = byAddress(going);
  const held = once(() => byAddress(context.holdings()));
  // What the cluster holds after the change: all that does not go, and all that an owner applies then.
  const left = once(() => {
    const applied = [...context.owners.values()].flatMap(({ after: owner }) =>
      owner ? objectsIn(owner.inventory).map((object) => ({ owner, object })) : [],
    );
    return byAddress([...context.holdings().filter((each) => !lost.has(addressOfHolding(each))), ...applied]);
  });
  const before = once(() => viewOf(context, "before", context.holdings()));
  const goneForGood = going.filter(({ cause, move }) => cause !== "recreated" && !move);
  const after = once(() => viewOf(context, "after", [...left().values()], goneForGood));

  const lostLastBackup = ([address, { owner, object }]: [string, Holding]): OwnerConcern[] => {
    const now = isStore(object) && !lost.has(address) && left().get(address);
    if (!now || backupsOf(now.object, after()(owner)).length > 0) return [];
    const had = backupsOf(object, before()(owner)).map((each) => (each === object ? "its own spec" : idOf(each)));
    const message = `${idOf(object)} stays, and loses its last backup in Git (${sample(had.sort())}).`;
    return had.length > 0 ? [{ ...now, rule: "backup-removed", message }] : [];
  };
  // A new store has data after all if Git has a volume for one of its claims, or a restore into one.
  const isFilled = (owner: Owner, store: KubeObject): boolean =>
    claimsOf(store).some((claim) => volumeOf(claim, after()(owner)) || isRestoredInto(claim, after()(owner)));
  const replacedByEmpty = ({ owner, object, successor }: Loss): OwnerConcern[] => {
    const arrival = successor && edits.find((edit) => keyOf(edit.after) === keyOf(successor));
    if (!arrival || !startsEmpty(arrival) || isFilled(owner, arrival.after)) return [];
    const message = `${idOf(successor)} is mounted in place of ${idOf(object)}, and starts empty. Keep the old name, or copy the data across.`;
    return [{ rule: "comes-back-empty", owner, object, message }];
  };
  const returnsEmpty = ({ owner, after: object }: ObjectEdit): OwnerConcern[] => {
    const address = addressOf(owner.target, object);
    const commit = context.deletedData?.get(address);
    if (!commit || held().has(address)) return [];
    if (isFilled(owner, object)) return [];
    const message = `${idOf(object)} comes back empty: ${commit.slice(0, 8)} deleted it, and nothing in Git restores its data.`;
    return [{ rule: "comes-back-empty", owner, object, message }];
  };
  return {
    factsOf: ({ owner, object, fate }) =>
      fate === "kept"
        ? undefined
        : factsOfData(
            object,
            (kind) => before()(owner)(kind),
            (kind) => after()(owner)(kind),
          ),
    concerns: [
      ...(going.length > 0 || edits.some(mayEndBackup) ? [...held()].flatMap(lostLastBackup) : []),
      ...edits.filter(startsEmpty).flatMap(returnsEmpty),
      ...losses.flatMap(replacedByEmpty),
    ],
  };
}
