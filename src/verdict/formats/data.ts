import { idOf } from "../../model/objects.ts";
import type { DataFacts } from "../../model/storage/types.ts";

const VOLUME: Readonly<Record<string, string>> = { Delete: " (the volume goes too)", Retain: " (the volume stays)" };

/** One line of plain text. Git cannot show that there is no backup, so what it lacks is "not known". */
export function describeData({ size, storageClass, reclaimPolicy, backups = [], restoredFrom }: DataFacts): string {
  const copies = backups.map((backup) => `${idOf(backup)} (${backup.stays ? "stays" : "goes too"})`);
  return [
    `${size ?? "size not known"}${storageClass ? ` on ${storageClass}` : ""}`,
    `reclaim policy ${reclaimPolicy ? `${reclaimPolicy}${VOLUME[reclaimPolicy] ?? ""}` : "not known"}`,
    `backup ${copies.join(", ") || "not known"}`,
    ...(restoredFrom ? [`restored from ${restoredFrom} if it comes back`] : []),
  ].join("; ");
}
