import { idOf } from "../../model/objects.ts";
import type { DataFacts } from "../../model/storage/types.ts";

const VOLUME: Readonly<Record<string, string>> = { Delete: " (the volume goes too)", Retain: " (the volume stays)" };

function describePolicy({ reclaimPolicy, reclaimPolicyFrom }: DataFacts): string {
  if (!reclaimPolicy) return "not known";
  if (reclaimPolicyFrom === "class")
    return `${reclaimPolicy} on its class today (kubectl get pv shows the volume's own)`;
  return reclaimPolicyFrom === "volume" ? `${reclaimPolicy}${VOLUME[reclaimPolicy] ?? ""}` : reclaimPolicy;
}

/** One line of plain text. Git cannot show that there is no backup, so what it lacks is "not known". */
export function describeData(facts: DataFacts): string {
  const { size, storageClass, backups = [], restoredFrom } = facts;
  const copies = backups.map((backup) => `${idOf(backup)} (${backup.stays ? "stays" : "goes too"})`);
  return [
    `${size ?? "size not known"}${storageClass ? ` on ${storageClass}` : ""}`,
    `reclaim policy ${describePolicy(facts)}`,
    `backup ${copies.join(", ") || "not known"}`,
    ...(restoredFrom ? [`restored from ${restoredFrom} if it comes back`] : []),
  ].join("; ");
}
