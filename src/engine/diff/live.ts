// Makes a plan by running `flux diff` against a cluster. The diff lists only direct deletions, so the live inventories
// are read too, and the usual rules work out what those deletions take along.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { GuardError } from "../../model/errors.ts";
import { type Inventory, objectsIn } from "../../model/inventory.ts";
import {
  annotationOf,
  idOf,
  isDefinition,
  isHelmRelease,
  isKustomization,
  isOwner,
  KUSTOMIZE_GROUP,
  type KubeObject,
  objectsOf,
} from "../../model/objects.ts";
import { addressOf, isSuspended, type Owner, targetOf } from "../../model/owners.ts";
import { decode } from "../../model/text.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { connect } from "../../system/cluster/connect.ts";
import { LiveObjects } from "../../system/cluster/live-objects.ts";
import { inventoryOf } from "../../system/cluster/reader.ts";
import { planCluster } from "../plan/plan.ts";
import { joinPlans, type OwnerChange, type Plan } from "../plan/types.ts";
import { type DiffOptions, type DiffTarget, runDiff } from "./run.ts";
import { type Diff, entryRef } from "./text.ts";

interface Run {
  readonly root: KubeObject;
  /** The spec that flux was given in place of the live one. */
  readonly proposed?: KubeObject;
  readonly diff: Diff;
}

const NOT_SEEN =
  "flux diff does not show Helm upgrades, forced recreation, a root .sourceignore, or what a Namespace or CRD " +
  "takes from other Kustomizations. The default check does.";

function liveInventory(live: LiveObjects, owner: KubeObject): Inventory {
  const entries = inventoryOf(owner);
  // A release's inventory also lists the CRDs of its chart's `crds/`, which Helm never deletes. They lack the
  // annotation that Helm puts on the objects that it manages.
  const isUnmanaged = (object: KubeObject | undefined): boolean =>
    isHelmRelease(owner) &&
    object !== undefined &&
    isDefinition(object) &&
    !annotationOf(object, "meta.helm.sh/release-name");
  if (entries)
    return {
      state: "built",
      objects: entries.flatMap((entry) => (isUnmanaged(live.find(entry)) ? [] : (live.find(entry) ?? entry))),
    };
  if (isHelmRelease(owner)) return { state: "unseen", reason: "flux diff renders no chart" };
  return live.find(owner)
    ? { state: "built", objects: [] }
    : { state: "unseen", reason: "its inventory cannot be read" };
}

/** Each live owner as it is, and as it would be with the diff's deletions and creations applied. */
function ownersOf({ root, proposed, diff }: Run, live: LiveObjects, recursive: boolean): OwnerChange[] {
  const lines = (action: string): KubeObject[] =>
    diff.entries.filter((entry) => entry.action === action).map((entry) => ({ ...entryRef(entry), body: {} }));
  const deleted = new Set(lines("deleted").map(idOf));
  const created = lines("created");
  const owners = new Map<string, Owner>();

  const visit = (entry: KubeObject, home: string, parent?: string): void => {
    const key = addressOf(home, entry);
    if (owners.has(key)) return;
    const object = (!home && live.find(entry)) || entry;
    const waiting = isSuspended(object) ? { reason: `${idOf(object)} is suspended`, until: "that resumes" } : undefined;
    const target = targetOf(object, home);
    const inventory = liveInventory(live, object);
    owners.set(key, { key, object, parent, home, target, inventory, own: inventory, fingerprint: "", waiting });
    for (const child of objectsIn(inventory).filter(isOwner)) visit(child, target, key);
  };
  visit(root, "");

  const listed = new Set([...owners.values()].flatMap(({ inventory }) => objectsIn(inventory).map(idOf)));
  // flux diff listed a deletion that the inventory, which we read later, no longer has. It is reported all the same.
  const strays = lines("deleted").filter((object) => !listed.has(idOf(object)));

  return [...owners.values()].map((owner) => {
    const isRoot = owner.parent === undefined;
    const diffed = isRoot || (recursive && isKustomization(owner.object));
    if (!diffed || owner.inventory.state !== "built") return { key: owner.key, before: owner, after: owner };
    const objects = [...owner.inventory.objects, ...(isRoot ? strays : [])];
    const staying = objects.filter((object) => !deleted.has(idOf(object)));
    // The diff does not say which owner creates an object. Give the new objects to the root and to each owner that
    // loses one, so that a generated ConfigMap with a new hash is not taken for a removal.
    const arriving = isRoot || staying.length < objects.length ? created : [];
    const object = (isRoot && proposed) || owner.object;
    return {
      key: owner.key,
      before: { ...owner, inventory: { state: "built", objects } },
      after: { ...owner, object, inventory: { state: "built", objects: [...staying, ...arriving] } },
    };
  });
}

function proposedSpec({ file }: DiffTarget, root: KubeObject, directory: string): KubeObject | undefined {
  const objects = file ? objectsOf(peekDocuments(decode(readFileSync(resolve(directory, file))), file)) : [];
  const found = objects.find((object) => isKustomization(object) && object.name === root.name);
  return found && { ...root, body: found.body };
}

/** Runs `flux diff` for each Kustomization, and reads from the cluster what its lines leave out. */
export async function planFromCluster(targets: readonly DiffTarget[], options: DiffOptions): Promise<Plan> {
  const cluster = await connect(options.context, options.seconds);
  const context = await cluster.contextName();
  const live = new LiveObjects(cluster);
  const runs = await Promise.all(
    targets.map(async (target): Promise<Run> => {
      const { namespace, name } = target;
      const diff = await runDiff(target, options).catch((error: unknown) => {
        throw error instanceof GuardError ? new GuardError(`${namespace}/${name}: ${error.message}`) : error;
      });
      const root = { group: KUSTOMIZE_GROUP, kind: "Kustomization", namespace, name, body: {} };
      return { root, diff, proposed: proposedSpec(target, root, options.directory) };
    }),
  );
  const roots = runs.map(({ root }) => root);
  await (options.recursive ? live.readTree(roots) : live.read(roots));

  const refused = new Set<string>();
  // Which objects to read from the cluster depends on the plan, and their protections change the plan. Repeat until
  // there is nothing more to read.
  for (;;) {
    const changes = runs.flatMap((run) => ownersOf(run, live, options.recursive));
    // A Kustomization can appear twice: diffed itself, and unchanged as a child of another. Sort the diffed ones last,
    // so that they win in the map.
    const sorted = changes.toSorted((a, b) => Number(a.before !== a.after) - Number(b.before !== b.after));
    const owners = new Map(sorted.map((change) => [change.key, change]));
    const selfManaged = runs.find(({ root }) =>
      inventoryOf(live.find(root) ?? root)?.some((o) => idOf(o) === idOf(root)),
    );
    const { plan, losses, concerns, changed } = planCluster({
      cluster: context,
      root: selfManaged ? addressOf("", selfManaged.root) : "",
      owners,
      live: true,
      hazards: options.hazards,
    });
    const result = await live.tryLosses(losses);
    for (const kind of result.refused) refused.add(kind);
    if (result.more) continue;
    const unread = `The token cannot get ${[...refused].join(", ")}, so those objects are taken to be unprotected.`;
    const unapplied = roots.filter((root) => !inventoryOf(live.find(root) ?? root));
    const planned = {
      removals: losses.map(({ removal }) => removal),
      concerns: concerns.map(({ concern }) => concern),
    };
    return joinPlans(plan, planned, {
      changedOwners: changed.size,
      notes: [NOT_SEEN, ...(refused.size > 0 ? [unread] : [])],
      concerns: unapplied.map((root) => ({
        rule: "unseen-change",
        cluster: context,
        message: `${idOf(root)} has no inventory in the cluster, so flux diff can show no removal from it.`,
      })),
    });
  }
}
