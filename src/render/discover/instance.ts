// Finds the clusters that a FluxInstance of flux-operator syncs.

import { cached } from "../../model/collections.ts";
import { at, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import {
  isFluxInstance,
  isKustomization,
  type KubeObject,
  OPERATOR_GROUP,
  objectOf,
  objectsOf,
  SOURCE_GROUP,
  specOf,
} from "../../model/objects.ts";
import { directoriesMatching, isKustomizationFile, parentOf } from "../../model/paths.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { type Declaration, documentsOf, filesWith } from "../../system/git/manifests.ts";
import { directoriesIn, type Tree } from "../../system/git/trees.ts";
import { fluxPatch } from "../../system/programs/flux-build.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { clusterAt, type Patch, patchesIn, type Root, rootObject, type Search } from "./root.ts";

const PATCHES_SYNC = /Kustomization|Repository|Bucket/;
const SETS_SYNC = /\/sync\b|\bsync:/;

function instanceIn(document: unknown): KubeObject | undefined {
  const object = objectOf(fieldsAt(document));
  if (isFluxInstance(object)) return object;
  // The values of the flux-instance chart, in a HelmRelease or in a file of their own.
  const spec = at(object.kind === "HelmRelease" ? specOf(object).values : document, "instance");
  const isInstance = ["sync", "distribution", "components"].some((key) => at(spec, key) !== undefined);
  const metadata = { name: "flux", namespace: textAt(specOf(object), "targetNamespace") || object.namespace };
  return isInstance
    ? objectOf({ apiVersion: `${OPERATOR_GROUP}/v1`, kind: "FluxInstance", metadata, spec })
    : undefined;
}

/**
 * Whether the patch can be used in a build of this object alone. Kustomize ignores a `target` that matches nothing, but
 * fails if a patch with no `target` names an object that is not there.
 */
const canPatchAlone = (object: KubeObject, { target, patch }: Patch): boolean =>
  target !== undefined ||
  objectsOf(peekDocuments(patch, "patch")).some(({ kind, name }) => kind === object.kind && name === object.name);

/** Clusters can share one FluxInstance, and each patch its `sync` in an overlay. This gives each overlay's instance. */
async function overlaidIn(tree: Tree, shared: readonly Declaration[], seconds: number): Promise<Declaration[]> {
  const filesWithPatches = [...tree.files.values()].filter(
    (file) => isKustomizationFile(file.path) && file.type === "file" && tree.reader.holds(file, "patches"),
  );
  const overlays = filesWithPatches.flatMap((file) => {
    const patches = patchesIn(tree, file).filter(({ patch }) => SETS_SYNC.test(patch));
    const { manifests = [] } = patches.length > 0 ? inputsOf(artifactOfTree(tree), parentOf(file.path)) : {};
    const base = shared.find((each) => manifests.some(({ path }) => path === each.file));
    return base
      ? [
          {
            file: file.path,
            object: base.object,
            patches: patches.filter((patch) => canPatchAlone(base.object, patch)),
          },
        ]
      : [];
  });
  const patched = overlays.map(async ({ file, object, patches }): Promise<Declaration[]> => {
    const result = await fluxPatch([object], { patches }, seconds);
    return ("objects" in result ? result.objects : []).map((each) => ({ file, object: each }));
  });
  return (await Promise.all(patched)).flat();
}

const instancesOfTree = new WeakMap<Tree, Promise<Declaration[]>>();

export const instancesIn = (tree: Tree, seconds: number): Promise<Declaration[]> =>
  cached(instancesOfTree, tree, () => findInstances(tree, seconds));

async function findInstances(tree: Tree, seconds: number): Promise<Declaration[]> {
  const files = new Set([...filesWith(tree, "FluxInstance"), ...filesWith(tree, "instance:")]);
  const written = [...files]
    .filter((file) => /kind["']?: *["']?FluxInstance\b|^ *instance:\s*(\{|(#.*)?$)/m.test(tree.reader.text(file)))
    .flatMap((file) => documentsOf(file).map((document) => ({ file: file.path, object: objectOf(fieldsAt(document)) })))
    .filter(({ object }) => instanceIn(object.body));
  const overlaid = written.length > 0 ? await overlaidIn(tree, written, seconds) : [];
  return [...written, ...overlaid].flatMap(({ file, object: { body } }) => {
    const object = instanceIn(body);
    return object ? [{ file, object }] : [];
  });
}

export const hasSync = (instance: KubeObject): boolean =>
  ["url", "path"].some((key) => textAt(specOf(instance), "sync", key) !== "");

/** Finds the base's instance in the head: in the same file, or else as the only instance in a file that is new. */
export async function successorOf(
  { file, object }: Declaration,
  base: Tree,
  head: Tree,
  seconds: number,
): Promise<KubeObject | undefined> {
  const all = await instancesIn(head, seconds);
  const same = all.filter((each) => each.file === file).map((each) => each.object);
  const arrived = all.filter((each) => !base.files.has(each.file));
  if (same.length > 0) return same.find(hasSync) ?? same[0];
  if (arrived.length === 1) return arrived[0]?.object;
  // If chart values held nothing but `sync`, removing it leaves a file that no longer looks like an instance. The
  // instance still exists, with an empty spec.
  const wereValues = !filesWith(base, "FluxInstance").some(({ path }) => path === file);
  return wereValues && head.files.has(file) ? objectOf({ ...object.body, spec: {} }) : undefined;
}

/** The source and the Kustomization that flux-operator generates for `spec.sync`. Neither is in Git. */
export async function syncOf(
  instance: KubeObject,
  path: string,
  seconds: number,
): Promise<Pick<Root, "object" | "source">> {
  const sync = fieldsAt(specOf(instance), "sync");
  const namespace = instance.namespace || "flux-system";
  const name = textAt(sync, "name") || namespace;
  const kind = textAt(sync, "kind") || "GitRepository";
  const ref = kind === "GitRepository" ? { name: textAt(sync, "ref") || "refs/heads/main" } : { tag: sync.ref };
  const spec = { url: sync.url, ref };
  const source = objectOf({ apiVersion: `${SOURCE_GROUP}/v1`, kind, metadata: { name, namespace }, spec });
  const object = rootObject(path, { sourceRef: { kind, name } }, name, namespace);

  // `spec.kustomize.patches` also has patches for Flux's controllers. Those would find no target here, so leave them
  // out.
  const patches = listAt(specOf(instance), "kustomize", "patches").filter((patch) =>
    PATCHES_SYNC.test(textAt(patch, "target", "kind") || (/^\s*kind:.*/m.exec(textAt(patch, "patch"))?.[0] ?? "")),
  );
  const result = patches.length > 0 ? await fluxPatch([source, object], { patches }, seconds) : undefined;
  const patched = result && "objects" in result ? result.objects : [];
  return {
    object: patched.find(isKustomization) ?? object,
    source: patched.find((each) => each.kind === kind) ?? source,
  };
}

/** The roots that flux-operator generates. */
export async function instanceRoots({ tree, seconds }: Search): Promise<Root[]> {
  const all = await instancesIn(tree, seconds);
  const withPath = all.filter(({ object }) => at(specOf(object), "sync", "path") !== undefined);
  // If some instances have a `sync.path`, one without it is only the base that their overlays patch.
  const syncing = (withPath.length > 0 ? withPath : all).filter(({ object }) => hasSync(object));
  const roots = syncing.flatMap((instance) => {
    const { sync } = specOf(instance.object);
    const path = textAt(sync, "path");
    const inGit = ["", "GitRepository"].includes(textAt(sync, "kind"));
    const paths = inGit ? directoriesMatching(path, directoriesIn(tree)) : [path];
    return paths.map(async (each) => ({
      cluster: clusterAt(each),
      instance,
      ...(await syncOf(instance.object, each, seconds)),
    }));
  });
  return Promise.all(roots);
}
