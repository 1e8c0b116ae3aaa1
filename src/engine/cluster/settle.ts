import { isDeepStrictEqual } from "node:util";
import { cached } from "../../model/collections.ts";
import { GuardError } from "../../model/errors.ts";
import { findIn } from "../../model/inventory.ts";
import { type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import { addressOf, sourceRefOf } from "../../model/owners.ts";
import { installationOf } from "../../render/discover/installation.ts";
import type { Root } from "../../render/discover/root.ts";
import { jobFor } from "../../render/renderers.ts";
import type { Tree } from "../../system/git/trees.ts";
import { type Builder, isUnbuilt } from "./builder.ts";
import { shelfOf } from "./catalog.ts";
import { diagnose } from "./stalls.ts";
import type { Arrival, Cluster, OwnerState } from "./state.ts";
import { baseOf, lacksSomething } from "./state.ts";
import { type Draft, walk } from "./walk.ts";
import { worldOf } from "./world.ts";

const MOST_PASSES = 500;
/** A stall that is lifted again and again needs the very apply that it would stop. */
const MOST_LIFTS = 3;

const undeclared = new WeakMap<KubeObject, KubeObject>();

/** The source of the base's root. */
function rootSourceOf({ root, catalog, arrival }: Pick<Cluster, "root" | "catalog" | "arrival">): KubeObject {
  const base = baseOf(arrival);
  if (base) return base.rootSource;
  const ref = sourceRefOf(root.object);
  const seed = root.source && keyOf(root.source) === keyOf(ref) ? root.source : undefined;
  return (
    catalog.get(shelfOf("", ref))?.get(ref.name)?.object ??
    seed ??
    cached(undeclared, root.object, () => ({ ...ref, body: {} }))
  );
}

function blank({ workspace: { settings } }: Builder, start: Root, root: Root, arrival: Arrival): Draft {
  const { tree, leftovers = new Map() } = arrival;
  const base = baseOf(arrival);
  const rootKey = base?.rootKey ?? addressOf("", root.object);
  const flux = base?.flux ?? installationOf(settings.platform ?? tree, start, settings.fluxVersionOf(start.cluster));
  const empty = {
    tree,
    start: base?.start ?? start,
    root,
    rootKey,
    arrival,
    flux,
    leftovers,
    owners: new Map(),
    catalog: new Map(),
  };
  return { state: { ...empty, rootSource: rootSourceOf(empty) }, lastBuilt: new Map(), revisions: new Map() };
}

/** A root that declares itself is what it declares. */
function withDeclaredRoot(state: Cluster): Cluster {
  const own = state.owners.get(state.rootKey)?.own;
  const declared = own?.state === "built" ? findIn(own, state.root.object) : undefined;
  const moved = declared && !isDeepStrictEqual(specOf(declared), specOf(state.root.object));
  const root = moved ? { ...state.root, object: declared } : state.root;
  return { ...state, root, rootSource: rootSourceOf({ ...state, root }) };
}

/** Whether every owner would find, in the finished pass, what it found on the way. */
function isSettled(builder: Builder, state: Cluster): boolean {
  return [...state.owners.values()].every((owner) => owner.job.holdsIn(worldOf(builder, state, owner)));
}

/** A root that patches its own spec takes two builds. One does, if it starts from the very spec that it declares. */
async function likelyRoot(builder: Builder, root: Root, tree: Tree): Promise<Root> {
  if (!root.likely) return root;
  const { state } = blank(builder, root, { ...root, object: root.likely }, { tree });
  const job = await jobFor(worldOf(builder, state, { key: state.rootKey, object: root.likely, home: "", lineage: [] }));
  await builder.run([job]);
  const declared = findIn(builder.inventoryOf(job), root.likely);
  return declared && isDeepStrictEqual(specOf(declared), specOf(root.likely)) ? state.root : root;
}

/** What a cluster holds once a commit has arrived. It builds, and walks the tree again, until nothing changes. */
export async function settle(builder: Builder, root: Root, arrival: Arrival): Promise<Cluster> {
  let draft = blank(builder, root, arrival.isChange ? root : await likelyRoot(builder, root, arrival.tree), arrival);
  const lifted = new Map<string, number>();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { state: walked, lastBuilt, revisions } = await walk(builder, draft);
    const state = withDeclaredRoot(walked);
    const isStable = state.root === walked.root && isSettled(builder, state);
    const diagnoses = isStable ? diagnose(state, (key) => (lifted.get(key) ?? 0) > MOST_LIFTS) : draft.diagnoses;
    draft = { state, lastBuilt, revisions, diagnoses };
    const owners = [...state.owners.values()];
    if (!isStable) continue;
    for (const { key, stall } of owners)
      if (stall && !diagnoses?.get(key)?.stall) lifted.set(key, (lifted.get(key) ?? 0) + 1);

    const picked = [...owners.filter((owner) => isUnbuilt(owner) && lastBuilt.has(owner.key)), ...builder.pick(state)];
    const hasItsDiagnosis = ({ key, stall, stallCauses }: OwnerState): boolean =>
      isDeepStrictEqual([stall, stallCauses], [diagnoses?.get(key)?.stall, diagnoses?.get(key)?.stallCauses]);
    if (picked.length === 0 && owners.every(hasItsDiagnosis)) return state;
    // The others may bring what an owner lacks, and a build without it would be wasted.
    const ready = picked.filter((owner) => !lacksSomething(owner));
    await builder.run((ready.length > 0 ? ready : picked).map(({ job }) => job));
  }
  throw new GuardError(
    `The Kustomizations of ${root.cluster} keep changing each other's specs or variables, and never settle.`,
  );
}
