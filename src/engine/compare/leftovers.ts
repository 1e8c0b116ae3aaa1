// Flux forgets an object that it leaves behind, and a Namespace or a CRD takes it all the same.

import { uniqBy } from "es-toolkit";
import { builtObjectsIn } from "../../model/inventory.ts";
import { isDefinition, isNamespace } from "../../model/objects.ts";
import { addressOf, type Holding } from "../../model/owners.ts";
import { type Commit, log } from "../../system/git/history.ts";
import type { Tree } from "../../system/git/trees.ts";
import { isLeftRunning } from "../plan/concerns.ts";
import type { Loss } from "../plan/context.ts";
import { hasInvalidName } from "../plan/rejected.ts";
import type { OwnerState } from "../resolve/state.ts";
import { leftRunningAt } from "./assumptions.ts";
import type { Compared, Leftovers } from "./cluster.ts";

const RECENT = 5;
const RECENT_DELETIONS = 10;

/** The latest commits, and the latest that deleted a file, oldest first. Any may have left something behind. */
async function commitsToRecall({ reader, commit }: Tree): Promise<Commit[]> {
  const line = ["--first-parent", "--min-parents=1", commit];
  const [latest, deleting] = await Promise.all([
    log(reader.repository, [`--max-count=${RECENT}`, ...line]),
    log(reader.repository, [`--max-count=${RECENT_DELETIONS}`, "--diff-filter=D", "--no-patch", ...line]),
  ]);
  return uniqBy([...latest, ...deleting], ({ id }) => id).reverse();
}

/** What a commit took out of Git and Flux did not delete: it was protected, its owner was waiting, or the apply failed. */
function survivorsOf({ losses, head }: Compared): Loss[] {
  const failed = ({ owner }: Loss): boolean => builtObjectsIn(head.owners.get(owner.key)?.own).some(hasInvalidName);
  return losses.filter((loss) => loss.fate === "kept" || loss.fate === "deferred" || failed(loss));
}

export const takesOthers = ({ object, fate }: Loss): boolean =>
  fate !== "kept" && (isNamespace(object) || isDefinition(object));

/** Replays recent commits with `compare`, and gives what they left that the base does not account for. */
export async function leftoversOf(
  { base }: Compared,
  compare: (from: string, to: string) => Promise<Compared | undefined>,
): Promise<Leftovers | undefined> {
  const left = new Map<string, Holding & { readonly running?: OwnerState }>();
  const addressOfLoss = ({ owner, object }: Holding): string => addressOf(owner.target, object);
  const commits = await commitsToRecall(base.tree);
  for (const step of await Promise.all(commits.map(({ id, parents: [parent = id] }) => compare(parent, id)))) {
    if (!step) continue;
    const survivors = new Set(survivorsOf(step));
    for (const loss of step.losses) {
      if (survivors.has(loss)) {
        const running = isLeftRunning(loss) ? step.base.owners.get(addressOfLoss(loss)) : undefined;
        left.set(addressOfLoss(loss), { owner: { ...loss.owner, orphaned: true }, object: loss.object, running });
      } else if (loss.fate === "deleted") {
        left.delete(addressOfLoss(loss));
        if (!isNamespace(loss.object)) continue;
        for (const [address, { object }] of left) if (object.namespace === loss.object.name) left.delete(address);
      }
    }
  }
  for (const { target, inventory } of base.owners.values()) {
    for (const object of builtObjectsIn(inventory)) left.delete(addressOf(target, object));
  }
  const orphans = [...left.values()];
  const running = orphans.flatMap((each) => (each.running ? leftRunningAt({ ...each.running, orphaned: true }) : []));
  return orphans.length > 0 ? { orphans, running } : undefined;
}
