import { assumedHazards } from "./hazards/assumed.ts";
import { type Condition, deletes } from "./hazards/hazard.ts";
import { hazardsOf, hazardsOfKind, lists } from "./hazards/table.ts";
import { type KubeObject, labelOf, type ObjectRef } from "./objects.ts";

/** For a saved diff, which names no groups: kinds of the cloud providers whose names leave little doubt. */
const CLOUD_KINDS =
  "Bucket StorageBucket StorageAccount DBInstance DBCluster RDSInstance SQLInstance SQLDatabase " +
  "SpannerInstance BigQueryDataset FlexibleServer FlexibleServersDatabase ResourceGroup Table Vault";

/** What the manifest, or the rest of the cluster, says beyond the kind. */
export interface Stakes {
  /** Why it is irreplaceable, where its kind alone does not say. */
  readonly holds?: string;
  /** The field that makes its deletion leave what it owns. */
  readonly safeBy?: string;
}

/** The `safeBy` of an object whose deletion is safe because it leaves a field at the operator's default. */
export const BY_DEFAULT = "its operator's default";

/**
 * Any `apiVersion`, even an empty one, says that the group is known. Without it, an empty group may be the core group
 * or one that a saved diff left out.
 */
type Subject = ObjectRef & Stakes & { readonly apiVersion?: string; readonly partOfFlux?: boolean };

/** What the hazards say about deleting this object. It is empty where none of them depends on the manifest. */
export function stakesIn(object: KubeObject, ofPolicy: readonly Condition[] = []): Stakes {
  const added = [...assumedHazards(object), ...ofPolicy];
  const hazards = [...hazardsOf(object), ...added].filter((hazard) => deletes(hazard).holds);
  if (added.length === 0 && hazards.every(({ when }) => when === undefined)) return {};
  if (hazards.length === 0) return {};
  const answers = hazards.map((hazard) => deletes(hazard, object));
  const holds = answers.find((answer) => answer.holds)?.holds;
  return holds ? { holds } : { safeBy: answers.flatMap(({ read }) => read).at(-1) ?? BY_DEFAULT };
}

/** Why the object is irreplaceable by default, if it is. Where the group is not known, the kind alone decides. */
export function irreplaceable(subject: Subject, added: readonly Condition[] = []): string | undefined {
  const { group, kind, apiVersion, partOfFlux, holds, safeBy } = subject;
  if (partOfFlux) return "it is part of Flux's own installation";
  if (holds || safeBy) return holds;
  const hasGroup = apiVersion !== undefined || group !== "";
  const hazards = hasGroup ? hazardsOf(subject) : hazardsOfKind(kind);
  const reason = [...hazards, ...added].find((hazard) => deletes(hazard).holds)?.reason;
  return reason ?? (!hasGroup && lists(CLOUD_KINDS, kind) ? "it owns a cloud resource" : undefined);
}

/** Whether the kind alone makes it irreplaceable. No field of its manifest is read, not even one that keeps the data. */
export const hasIrreplaceableKind = (ref: ObjectRef): boolean =>
  irreplaceable({ ...ref, apiVersion: "" }) !== undefined;

/** Whether its kind and its manifest make it irreplaceable, counting the hazards that the user's policy adds. */
export const isIrreplaceableUnder = (ofPolicy: readonly Condition[], object: KubeObject): boolean =>
  irreplaceable({ ...object, apiVersion: "", ...stakesIn(object, ofPolicy) }) !== undefined;

/** Whether its kind and its manifest make it irreplaceable, by the built-in hazards alone. */
export const isIrreplaceable = (object: KubeObject): boolean => isIrreplaceableUnder([], object);

export const GATE_LABELS = { "app.kubernetes.io/part-of": "flux-prune-guard" } as const;

/** Why the object is irreplaceable, if it is one that runs the gate. */
export const partOfGate = (object: KubeObject): string | undefined =>
  Object.entries(GATE_LABELS).every(([key, value]) => labelOf(object, key) === value)
    ? "it is part of the gate, without which the source is frozen or unguarded"
    : undefined;
