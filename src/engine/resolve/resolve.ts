import { isDeepStrictEqual } from "node:util";
import { cached } from "../../model/collections.ts";
import { GuardError } from "../../model/errors.ts";
import { findIn } from "../../model/inventory.ts";
import { type KubeObject, keyOf, type ObjectRef, specOf } from "../../model/objects.ts";
import { addressOf, sourceRefOf } from "../../model/owners.ts";
import { installationOf } from "../../render/discover/installation.ts";
import type { Root } from "../../render/discover/root.ts";
import { jobFor } from "../../render/renderers.ts";
import type { Tree } from "../../system/git/trees.ts";
import { type Builder, isUnbuilt } from "./builder.ts";
import { shelfOf } from "./catalog.ts";
import type { ClusterState, Given, OwnerState } from "./state.ts";
import { type Draft, walk } from "./walk.ts";
import { worldOf } from "./world.ts";

const MOST_PASSES = 500;

export interface Focus {
  /** An owner that has to be found, if the commit has it. */
  readonly sought?: ObjectRef;
  /** Owners that have to be built, whatever the selection says. */
  readonly builds?: (owner: OwnerState) => boolean;
}

const undeclared = new WeakMap<KubeObject, KubeObject>();

/** The source of the base's root. */
function rootSourceOf({ root, catalog, given }: Pick<ClusterState, "root" | "catalog" | "given">): KubeObject {
  if (given.earlier) return given.earlier.rootSource;
  const ref = sourceRefOf(root.object);
  const seed = root.source && keyOf(root.source) === keyOf(ref) ? root.source : undefined;
  return (
    catalog.get(shelfOf("", ref))?.get(ref.name)?.object ??
    seed ??
    cached(undeclared, root.object, () => ({ ...ref, body: {} }))
  );
}

function blank({ workspace: { settings } }: Builder, start: Root, root: Root, tree: Tree, given: Given): Draft {
  const rootKey = given.earlier?.rootKey ?? addressOf("", root.object);
  const source = given.declaredSource;
  const catalog = new Map(source && [[shelfOf("", source), new Map([[source.name, { object: source }]])]]);
  const flux =
    given.earlier?.flux ?? installationOf(settings.platform ?? tree, start, settings.fluxVersionOf(start.cluster));
  const empty = { tree, start, root, rootKey, given, flux, owners: new Map(), catalog };
  return { state: { ...empty, rootSource: rootSourceOf(empty) }, lastBuilt: new Map(), revisions: new Map() };
}

/** A root that declares itself is what it declares. */
function withDeclaredRoot(state: ClusterState): ClusterState {
  const own = state.owners.get(state.rootKey)?.own;
  const declared = own?.state === "built" ? findIn(own, state.root.object) : undefined;
  const moved = declared && !isDeepStrictEqual(specOf(declared), specOf(state.root.object));
  const root = moved ? { ...state.root, object: declared } : state.root;
  return { ...state, root, rootSource: rootSourceOf({ ...state, root }) };
}

/** Whether every owner would find, in the finished pass, what it found on the way. */
function isSettled({ workspace }: Builder, state: ClusterState): boolean {
  return [...state.owners.values()].every((owner) => owner.job.holdsIn(worldOf(workspace, state, owner)));
}

const lacksSomething = ({ job }: OwnerState): boolean =>
  job.lookups.some(({ ref, found }) => ref.name && (!found || found.gone));

/** A root that patches its own spec takes two builds. One does, if it starts from the very spec that it declares. */
async function likelyRoot(builder: Builder, root: Root, tree: Tree): Promise<Root> {
  if (!root.likely) return root;
  const { state } = blank(builder, root, { ...root, object: root.likely }, tree, {});
  const job = await jobFor(
    worldOf(builder.workspace, state, { key: state.rootKey, object: root.likely, home: "", lineage: [] }),
  );
  await builder.run([job]);
  const declared = findIn(builder.inventoryOf(job), root.likely);
  return declared && isDeepStrictEqual(specOf(declared), specOf(root.likely)) ? state.root : root;
}

/** What a commit puts in a cluster. It builds, and walks the tree again, until nothing changes. */
export async function resolve(
  builder: Builder,
  root: Root,
  tree: Tree,
  given: Given = {},
  focus: Focus = {},
): Promise<ClusterState> {
  let draft = blank(builder, root, given.earlier ? root : await likelyRoot(builder, root, tree), tree, given);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { state: walked, lastBuilt, revisions } = await walk(builder, draft);
    const state = withDeclaredRoot(walked);
    draft = { state, lastBuilt, revisions };
    if (state.root !== walked.root || !isSettled(builder, state)) continue;

    const forced = [...state.owners.values()].filter(
      (owner) => isUnbuilt(owner) && (lastBuilt.has(owner.key) || focus.builds?.(owner)),
    );
    const picked = [...forced, ...builder.selection.pick(state, focus.sought)];
    if (picked.length === 0) return state;
    // The others may bring what an owner lacks, and a build without it would be wasted.
    const ready = picked.filter((owner) => !lacksSomething(owner));
    await builder.run((ready.length > 0 ? ready : picked).map(({ job }) => job));
  }
  throw new GuardError(
    `The Kustomizations of ${root.cluster} keep changing each other's specs or variables, and never settle.`,
  );
}
