// The order in which a report tells what is lost.

import type { Concern, Removal } from "../engine/plan/types.ts";
import { isDefinition, isNamespace, isOwner } from "../model/objects.ts";

/** Worst first. A container is a Namespace or a CRD, which takes whatever is in it. */
const HARMS = ["data-without-backup", "data", "unseen", "container", "count"] as const;

export type Harm = (typeof HARMS)[number];

export const rankOf = (harm: Harm): number => HARMS.indexOf(harm);

export const isData = (harm: Harm): boolean => rankOf(harm) <= rankOf("data");

export function harmOf(removal: Removal & { readonly irreplaceable?: string }): Harm {
  const { irreplaceable, partOfFlux, data } = removal;
  if (!irreplaceable) return "count";
  if (isNamespace(removal) || isDefinition(removal) || isOwner(removal) || partOfFlux) return "container";
  return data?.restoredFrom || data?.backups?.some(({ stays }) => stays) ? "data" : "data-without-backup";
}

/** For a finding that is about no one removal. */
export function harmOfRule(rule: Concern["rule"]): Harm {
  if (rule === "destructive-edit" || rule === "scale-down") return "data-without-backup";
  return rule === "unseen" ? "unseen" : "count";
}
