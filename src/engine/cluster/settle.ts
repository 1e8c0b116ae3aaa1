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
import { type Diagnosis, diagnose } from "./stalls.ts";
import type { Arrival, Cluster, OwnerState } from "./state.ts";
import { baseOf, lacksSomething } from "./state.ts";
import { type Draft, walk } from "./walk.ts";
import { worldOf } from "./world.ts";

const MOST_WALKS = 500;
/**
 * A Kustomization applies the suspension of its own source. If we take it as stalled, it has not applied that, so the
 * stall lifts, and then comes back. After this many lifts we take it to apply the commit first and stall afterwards.
 */
const MOST_LIFTS = 3;

const undeclared = new WeakMap<KubeObject, KubeObject>();

/** The root's source. A change is fetched by the source that the base has, whatever it does to that source. */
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

function emptyDraft({ workspace: { settings } }: Builder, start: Root, root: Root, arrival: Arrival): Draft {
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
  return {
    state: { ...empty, rootSource: rootSourceOf(empty) },
    lastBuilt: new Map(),
    jobChanges: new Map(),
    walks: 0,
  };
}

/** `flux-system` applies its own manifest. From then on it has the spec in that build, with any patches. */
function withDeclaredRoot(state: Cluster): Cluster {
  const own = state.owners.get(state.rootKey)?.own;
  const declared = own?.state === "built" ? findIn(own, state.root.object) : undefined;
  const moved = declared && !isDeepStrictEqual(specOf(declared), specOf(state.root.object));
  const root = moved ? { ...state.root, object: declared } : state.root;
  return { ...state, root, rootSource: rootSourceOf({ ...state, root }) };
}

/** Whether each owner was given the same sources, values and variables that the finished walk has. */
function inputsAgree(builder: Builder, state: Cluster): boolean {
  return [...state.owners.values()].every((owner) => owner.job.holdsIn(worldOf(builder, state, owner)));
}

/**
 * A root that patches its own spec takes two builds: one to learn the spec, and one with it. `root.likely` is a guess
 * at that spec. If a build with the guess declares the same spec, one build is enough.
 */
async function likelyRoot(builder: Builder, root: Root, tree: Tree): Promise<Root> {
  if (!root.likely) return root;
  const { state } = emptyDraft(builder, root, { ...root, object: root.likely }, { tree });
  const job = await jobFor(worldOf(builder, state, { key: state.rootKey, object: root.likely, home: "", lineage: [] }));
  await builder.run([job]);
  const declared = findIn(builder.inventoryOf(job), root.likely);
  return declared && isDeepStrictEqual(specOf(declared), specOf(root.likely)) ? state.root : root;
}

/**
 * `apps` takes its variables from a ConfigMap that `infra` applies. A walk can reach `apps` first, which then finds no
 * ConfigMap. So walk again, until each owner has been given what the finished walk shows.
 */
async function walkUntilInputsAgree(builder: Builder, first: Draft): Promise<Draft> {
  let draft = first;
  while (draft.walks < MOST_WALKS) {
    const walked = await walk(builder, draft);
    draft = { ...walked, state: withDeclaredRoot(walked.state) };
    if (draft.state.root === walked.state.root && inputsAgree(builder, draft.state)) return draft;
  }
  throw new GuardError(
    `The Kustomizations of ${draft.state.root.cluster} keep changing each other's specs or variables, and never settle.`,
  );
}

/** Whether the walk took each owner to have the stall that has now been found for it. */
const stallsAgree = ({ owners }: Cluster, diagnoses: ReadonlyMap<string, Diagnosis>): boolean =>
  [...owners.values()].every(({ key, stall, stallCauses }) =>
    isDeepStrictEqual([stall, stallCauses], [diagnoses.get(key)?.stall, diagnoses.get(key)?.stallCauses]),
  );

function ownersToBuild(builder: Builder, { state, lastBuilt }: Draft): OwnerState[] {
  const outdated = [...state.owners.values()].filter((owner) => isUnbuilt(owner) && lastBuilt.has(owner.key));
  const wanted = [...outdated, ...builder.pick(state)];
  // An owner that lacks its variables goes last. Another build may bring them, and it would then be built twice.
  const ready = wanted.filter((owner) => !lacksSomething(owner));
  return ready.length > 0 ? ready : wanted;
}

/**
 * Works out the owners of a cluster, and what each holds, once a commit has arrived. A build can declare more owners,
 * and a stall changes what an owner holds. So this repeats until no build is wanted and no stall changes.
 */
export async function settle(builder: Builder, root: Root, arrival: Arrival): Promise<Cluster> {
  const firstRoot = arrival.isChange ? root : await likelyRoot(builder, root, arrival.tree);
  let draft = emptyDraft(builder, root, firstRoot, arrival);
  const lifts = new Map<string, number>();
  const stallsItself = (key: string): boolean => (lifts.get(key) ?? 0) > MOST_LIFTS;
  for (;;) {
    draft = await walkUntilInputsAgree(builder, draft);
    const { state } = draft;
    const diagnoses = diagnose(state, stallsItself);
    for (const { key, stall } of state.owners.values())
      if (stall && !diagnoses.get(key)?.stall) lifts.set(key, (lifts.get(key) ?? 0) + 1);

    const wanted = ownersToBuild(builder, draft);
    if (wanted.length === 0 && stallsAgree(state, diagnoses)) return state;
    await builder.run(wanted.map(({ job }) => job));
    draft = { ...draft, diagnoses };
  }
}
