import { cached, once } from "../../collections.ts";
import { isLoaded, type TreeFile, textOf } from "../../git/trees.ts";
import type { ObjectRef } from "../../model/objects.ts";
import { withoutHash } from "../../plan/rotation.ts";
import type { Inputs } from "./inputs.ts";

/**
 * A search of an owner's inputs, which rules out that it declares something without building it.
 * It may say yes wrongly, and must never say no wrongly.
 */
export interface Search {
  readonly hasKind: (kind: string) => boolean;
  /** The value of every `name`, as it is written. */
  readonly names: () => ReadonlySet<string>;
  /** Names are put together at build time, so `names` is not all of them. */
  readonly dynamicNames: () => boolean;
  readonly mentions: (text: string) => boolean;
}

interface Facts {
  readonly kinds: readonly string[];
  readonly names: readonly string[];
  readonly anyKind: boolean;
  readonly dynamicNames: boolean;
}

const OWNER_API = /(kustomize\.toolkit\.fluxcd\.io|fluxcd\.controlplane\.io)\\?\/(v\d|\$)|apiVersion["']?:\s*["']?\$\{/;
const KIND = /\bkind["']?\s*:\s*(?:[&!]\S+\s+)?["']?([^\s"',}]+)/g;
const NAME = /\bname["']?\s*:\s*(?:[&!]\S+\s+)?["']?((?:\$\{[^}\s]*\}|[^\s"',}])+)/g;
const RENAMES = /name(prefix|suffix)|replacements|\/metadata\b(\/name|\\?["'\n])|allowNameChange|transformers|\bvars:/i;
const REKINDS = /allowKindChange|path\\?["']?: *\\?["']?\/kind|\bgenerators:/;
const isLiteral = (value: string): boolean => !/[$\\]|^[*>|#]/.test(value);

/** A document with a `kind` at column 0 is of that kind. In a list, or any other layout, every `kind` counts. */
function kindsIn(document: string): string[] {
  const top = /^items\s*:/m.test(document) ? [] : (document.match(/^kind\s*:.*/gm) ?? []);
  const found = [...top.join("\n").matchAll(KIND)];
  return (found.length > 0 ? found : [...document.matchAll(KIND)]).map(([, kind = ""]) => kind);
}

function factsOf(text: string): Facts {
  const generated = [
    /configMapGenerator/i.test(text) ? "ConfigMap" : "",
    /secretGenerator/i.test(text) ? "Secret" : "",
  ];
  const kinds = [...text.split(/^---/m).flatMap(kindsIn), ...generated];
  const names = [...text.matchAll(NAME)].map(([, name = ""]) => name);
  return {
    kinds,
    names,
    anyKind: !kinds.every(isLiteral) || REKINDS.test(text),
    dynamicNames: !names.every(isLiteral) || RENAMES.test(text),
  };
}

const factsById = new Map<string, Facts>();
const ownersById = new Map<string, boolean>();
const UNREAD: Facts = { kinds: [], names: [], anyKind: true, dynamicNames: true };

export const textDeclaresOwners = (text: string): boolean => OWNER_API.test(text);

/** A Receiver names the owners that it wakes, and declares none. */
const documentDeclaresOwners = (document: string): boolean =>
  textDeclaresOwners(document) && kindsIn(document).join() !== "Receiver";

export const fileDeclaresOwners = (file: TreeFile): boolean =>
  !isLoaded(file) || cached(ownersById, file.id, () => textOf(file).split(/^---/m).some(documentDeclaresOwners));

const searches = new WeakMap<object, { readonly inputs: Inputs; readonly search: Search }>();

function newSearch(inputs: Inputs, spec: object): Search {
  const specText = JSON.stringify(spec).replaceAll("\\n", "\n");
  const facts = once(() =>
    inputs.manifests.map((file) => (isLoaded(file) ? cached(factsById, file.id, () => factsOf(textOf(file))) : UNREAD)),
  );
  const kinds = once(() => new Set(facts().flatMap((each) => each.kinds)));
  const anyKind = once(() => REKINDS.test(specText) || facts().some((each) => each.anyKind));
  return {
    hasKind: (kind) => anyKind() || kinds().has(kind),
    names: once(() => new Set([factsOf(specText), ...facts()].flatMap((each) => each.names))),
    dynamicNames: once(() => RENAMES.test(specText) || facts().some((each) => each.dynamicNames)),
    mentions: (text) =>
      specText.includes(text) || inputs.manifests.some((file) => !isLoaded(file) || textOf(file).includes(text)),
  };
}

/** `spec` is the Kustomization's, whose patches and prefixes act on the inputs. */
export function searchOf(inputs: Inputs, spec: object): Search {
  const known = searches.get(spec);
  const search = known?.inputs === inputs ? known.search : newSearch(inputs, spec);
  searches.set(spec, { inputs, search });
  return search;
}

/** Tells whether a search leaves room for any of these objects. */
export function anyOf(refs: readonly ObjectRef[]): (search: Search) => boolean {
  const namesByKind = new Map<string, Set<string>>();
  for (const { kind, name } of refs)
    cached(namesByKind, kind, () => new Set<string>())
      .add(name)
      .add(withoutHash(name));
  return (search) =>
    [...namesByKind].some(
      ([kind, names]) =>
        search.hasKind(kind) &&
        // Kustomize renames a Namespace to the namespace that it sets.
        (search.dynamicNames() || kind === "Namespace" || [...search.names()].some((name) => names.has(name))),
    );
}
