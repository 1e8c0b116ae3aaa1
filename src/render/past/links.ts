// How one version of a file brings other files into a cluster: by listing them, or as the path of a Kustomization.

import { cached } from "../../model/collections.ts";
import { at, listAt, textAt } from "../../model/fields.ts";
import {
  annotationOf,
  isKustomization,
  KUSTOMIZE_GROUP,
  type KubeObject,
  objectOf,
  objectsOf,
  specOf,
} from "../../model/objects.ts";
import { cleanPath, isKustomizationFile, parentOf, resolvePath } from "../../model/paths.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { documentsOf } from "../../system/git/manifests.ts";
import { isLoaded, mayHold, type TreeFile, textOf } from "../../system/git/trees.ts";
import { referencesOf } from "../kustomize/references.ts";
import { objectsWith } from "./documents.ts";

export interface Link {
  /** A file or a directory. The path of a Kustomization can hold variables. */
  readonly target: string;
  /** The Kustomization whose path it is. It takes all below its target, where an entry of a list takes only what it names. */
  readonly owner?: KubeObject;
  /** What it does to the names of the objects below. */
  readonly namespace: string;
  readonly affixes: string;
}

export interface Contents {
  /** The Flux Kustomizations that the file declares or patches. A JSON patch gives one with no name. */
  readonly owners: readonly KubeObject[];
  readonly links: readonly Link[];
  /** The names of the Kustomizations that its patches take out of a build, rename or point elsewhere. "" stands for any. */
  readonly taken: readonly string[];
  readonly patchFiles: readonly string[];
}

const API = `${KUSTOMIZE_GROUP}/v1`;
const MOVING = ["/spec/path", "/metadata/name", "/metadata/namespace"];
const NOTHING: Contents = { owners: [], links: [], taken: [], patchFiles: [] };

function patchesIn(file: TreeFile): unknown[] {
  const mayMove = MOVING.some((path) => mayHold(file, path));
  if (!isKustomizationFile(file.path)) return mayMove ? documentsOf(file).filter(Array.isArray) : [];
  const [list] = mayMove || mayHold(file, API) ? documentsOf(file) : [];
  return ["patches", "patchesJson6902", "patchesStrategicMerge"]
    .flatMap((key) => listAt(list, key))
    .filter((entry) => ["", "Kustomization"].includes(textAt(entry, "target", "kind")))
    .flatMap((entry) => peekDocuments(typeof entry === "string" ? entry : textAt(entry, "patch"), file.path));
}

const affixesOf = (fields: unknown): string => textAt(fields, "namePrefix") + textAt(fields, "nameSuffix");

function linksOfList(file: TreeFile): Link[] {
  const { resources, patches } = referencesOf(file);
  const renames = ["namespace", "namePrefix", "nameSuffix"].some((key) => mayHold(file, key));
  const [list] = renames ? documentsOf(file) : [];
  return [...resources, ...patches]
    .flatMap((entry) => resolvePath(parentOf(file.path), entry) ?? [])
    .map((target) => ({ target, namespace: textAt(list, "namespace"), affixes: affixesOf(list) }));
}

function linksOfOwner(owner: KubeObject): Link[] {
  const spec = specOf(owner);
  const target = cleanPath(textAt(spec, "path"));
  // `path: ./` could be the top of any repository. It is followed only for the `flux-system` source, which `flux
  // bootstrap` points at this one.
  if (target === "" && textAt(spec, "sourceRef", "name") !== "flux-system") return [];
  return [{ target, owner, namespace: textAt(spec, "targetNamespace"), affixes: affixesOf(spec) }];
}

const isDropped = (object: KubeObject): boolean =>
  object.body.$patch === "delete" || annotationOf(object, "config.kubernetes.io/local-config") !== "";

function read(file: TreeFile): Contents {
  const isList = isKustomizationFile(file.path);
  const patches = patchesIn(file);
  const moves = patches.flat().filter((operation) => MOVING.includes(textAt(operation, "path")));
  const pointed = moves
    .filter((operation) => textAt(operation, "path") === "/spec/path")
    .map((operation) => objectOf({ apiVersion: API, kind: "Kustomization", spec: { path: at(operation, "value") } }));
  const written = isList ? objectsOf(patches) : objectsWith(file, API);
  // A ResourceSet has its Kustomizations as templates.
  const templates = written.flatMap((each) => objectsOf(listAt(specOf(each), "resources")));
  const owners = [...written, ...templates, ...pointed].filter(isKustomization);
  if (!isList && owners.length + moves.length === 0) return NOTHING;
  return {
    owners,
    links: [...(isList ? linksOfList(file) : []), ...owners.flatMap(linksOfOwner)],
    taken: [...owners.filter(isDropped).map(({ name }) => name), ...moves.map(() => "")],
    patchFiles: (isList ? referencesOf(file).patches : []).flatMap(
      (entry) => resolvePath(parentOf(file.path), entry) ?? [],
    ),
  };
}

const known = new WeakMap<TreeFile, Contents>();
const lastList = new WeakMap<object, Map<string, { text: string; contents: Contents }>>();

/** Most versions of a kustomization file differ from the one before only in an image's tag, and are not parsed again. */
function readList(file: TreeFile): Contents {
  const last = cached(lastList, file.reader, () => new Map());
  const text = textOf(file).replace(/^[ -]*(newTag|digest): .*/gm, "");
  if (last.get(file.path)?.text !== text) last.set(file.path, { text, contents: read(file) });
  return last.get(file.path).contents;
}

export function contentsOf(file: TreeFile | undefined): Contents {
  if (!file) return NOTHING;
  return cached(known, file, () => {
    if (!isLoaded(file)) return NOTHING;
    if (isKustomizationFile(file.path)) return readList(file);
    return [API, "/spec/path", "/metadata/name"].some((word) => file.reader.holds(file, word)) ? read(file) : NOTHING;
  });
}
