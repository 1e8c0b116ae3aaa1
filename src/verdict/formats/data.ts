import { idOf } from "../../model/objects.ts";
import type { DataFacts } from "../../model/storage/types.ts";

const VOLUME: Readonly<Record<string, string>> = { Delete: " (the volume goes too)", Retain: " (the volume stays)" };

function describePolicy({ reclaimPolicy, reclaimPolicyFrom }: DataFacts): string {
  if (!reclaimPolicy) return "not known";
  if (reclaimPolicyFrom === "class")
    return `${reclaimPolicy} on its class today (kubectl get pv shows the volume's own)`;
  return reclaimPolicyFrom === "volume" ? `${reclaimPolicy}${VOLUME[reclaimPolicy] ?? ""}` : reclaimPolicy;
}

/**
 * One line of plain text. A backup may be configured outside Git, so one that we did not find is "not known" rather
 * than "none".
 */
export function describeData(facts: DataFacts): string {
  const { size, storageClass, backups = [], restoredFrom } = facts;
  const copies = backups.map((backup) => `${idOf(backup)} (${backup.stays ? "stays" : "goes too"})`);
  return [
    `${size ?? "size not known"}${storageClass ? ` on ${storageClass}` : ""}`,
    `reclaim policy ${describePolicy(facts)}`,
    `backup ${copies.join(", ") || "not known"}`,
    ...(restoredFrom ? [`a new copy would be filled from ${restoredFrom}`] : []),
  ].join("; ");
}

/** Only the size and the backup, for a list of many apps. */
export function briefData({ size, backups = [], restoredFrom }: DataFacts): string {
  const facts: [boolean, string][] = [
    [backups.some(({ stays }) => stays), "its backup stays"],
    [restoredFrom !== undefined, "set to restore from a backup"],
    [backups.length > 0, "its backup goes too"],
  ];
  return [size, facts.find(([holds]) => holds)?.[1] ?? "no known backup"].filter(Boolean).join(", ");
}
