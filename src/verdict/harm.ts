// Ranks losses by how bad they are, so that a report can show the worst first.

import type { Concern, Removal } from "../engine/plan/types.ts";
import { isDefinition, isNamespace, isOwner } from "../model/objects.ts";

/**
 * Worst first. `unseen` is an owner whose objects we cannot list. A `container` is irreplaceable for what goes with it:
 * a Namespace, a CRD, an owner, or a part of Flux. `count` is any other object, which matters only toward the limits.
 */
const HARMS = ["data-without-backup", "data", "unseen", "container", "count"] as const;

export type Harm = (typeof HARMS)[number];

export const rankOf = (harm: Harm): number => HARMS.indexOf(harm);

export const isDataHarm = (harm: Harm): boolean => rankOf(harm) <= rankOf("data");

export function harmOf(removal: Removal & { readonly irreplaceable?: string }): Harm {
  const { irreplaceable, partOfFlux, data } = removal;
  if (!irreplaceable) return "count";
  if (isNamespace(removal) || isDefinition(removal) || isOwner(removal) || partOfFlux) return "container";
  return data?.restoredFrom || data?.backups?.some(({ stays }) => stays) ? "data" : "data-without-backup";
}

/** The harm of a finding that has no removal to judge by, such as a scale-down. */
export function harmOfRule(rule: Concern["rule"]): Harm {
  if (rule === "destructive-edit" || rule === "scale-down") return "data-without-backup";
  return rule === "unseen" ? "unseen" : "count";
}
