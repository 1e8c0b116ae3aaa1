// Gathers what a report says about the data of a deleted object: its size, class, reclaim policy and backups.

import { uniq } from "es-toolkit";
import { textAt } from "../fields.ts";
import { type KubeObject, keyOf, specOf } from "../objects.ts";
import { compareText } from "../text.ts";
import { backupsOf } from "./backups.ts";
import { claimsOf, classNameOf, classOf, isStore, type OfKind, restoredFrom, typeOf, volumeOf } from "./stores.ts";
import type { DataFacts } from "./types.ts";

/** A volume made by hand is retained by default, and one made by a class is deleted. */
const policyOfVolume = (volume: KubeObject): string =>
  textAt(specOf(volume), "persistentVolumeReclaimPolicy") || "Retain";

function policyOf(claim: KubeObject, ofKind: OfKind): string {
  const volume = volumeOf(claim, ofKind);
  if (volume) return policyOfVolume(volume);
  // A claim with `volumeName` binds an existing volume, whose policy does not come from the class.
  const found = specOf(claim).volumeName ? undefined : classOf(claim, ofKind);
  return found?.body.metadata ? String(found.body.reclaimPolicy ?? "Delete") : "";
}

/** What Git shows of an object's data, in the cluster before and after a change. */
export function factsOfData(store: KubeObject, before: OfKind, after: OfKind): DataFacts | undefined {
  if (typeOf(store) === "/PersistentVolume" && store.body.spec)
    return {
      size: textAt(specOf(store), "capacity", "storage") || undefined,
      storageClass: textAt(specOf(store), "storageClassName") || undefined,
      reclaimPolicy: policyOfVolume(store),
      reclaimPolicyFrom: "volume",
    };
  if (!isStore(store)) return undefined;
  // An inventory's entry has no spec. Reading it as a claim with no class would wrongly give it the default class.
  const claims = store.body.spec ? claimsOf(store) : [];
  const known = (values: readonly string[], between: string): string | undefined =>
    (values.every(Boolean) && values.join(between)) || undefined;
  const backups = backupsOf(store, before)
    .sort((a, b) => compareText(keyOf(a), keyOf(b)))
    .map((backup) => {
      const { kind, namespace, name } = backup;
      return { kind, namespace, name, stays: after(kind).some((each) => keyOf(each) === keyOf(backup)) };
    });
  const reclaimPolicy = known(uniq(claims.map((claim) => policyOf(claim, before))), ", ");
  const origin = claims.every((claim) => volumeOf(claim, before)) ? "volume" : "class";
  return {
    size: known(
      claims.map((claim) => textAt(specOf(claim), "resources", "requests", "storage")),
      " + ",
    ),
    storageClass: known(uniq(claims.map((claim) => classNameOf(claim, before))), ", "),
    reclaimPolicy,
    reclaimPolicyFrom: reclaimPolicy ? origin : undefined,
    backups: backups.length > 0 ? backups : undefined,
    restoredFrom: restoredFrom(store),
  };
}
