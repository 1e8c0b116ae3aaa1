// What a Kustomization's build could hold, told from its text. It may say yes wrongly, and must never say no wrongly.

import { once } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { type Fields, omit } from "../../model/fields.ts";
import { isKustomizationFile } from "../../model/paths.ts";
import { bytesOf, isLoaded, mayHold, type TreeFile, textOf } from "../../system/git/trees.ts";
import type { Inputs } from "../kustomize/inputs.ts";
import { BUILD_FIELDS, CONTROLLER_FIELDS } from "./renderer.ts";

/** One document. What is not written plainly is left undefined, and can be anything. */
interface Sketch {
  readonly kind?: string;
  readonly name?: string;
  readonly text: string;
}

const VALUE = String.raw`: +(?:&\S+ +)?["']?([\w.:-]+)["']?[ \t]*(?: #.*)?\r?$`;
const KIND = new RegExp(`^kind${VALUE}`, "m");
const NAME = new RegExp(String.raw`^metadata:[ \t]*\r?\n(?=( +)\w)(?:\1.*\r?\n)*?\1name${VALUE}`, "m");
/** A variable or an escape can spell any word. */
const COMPOSED = /\$\{|\\[xuU\r\n]/;
const COMPOSED_KIND = /\bkind["']?\s*:\s*(?:[&!]\S+\s+)*(?:[>|]\S*\s+)?(?:\*|\S*(?:\$\{|\\))/;

const RENAMES = /\bname(prefix|suffix)|replacements|\/metadata\b(\/name\b|\\?["'\s,}])|allowNameChange|\bvars["']?:/i;
const COPIES = /replacements|\bvars["']?:/i;
const REKINDS =
  /allowKindChange|path\\?["']?: *\\?["']?\/?(kind|items\b.*)?\\?(["',}]|\r?$)|^\s*- +["']?kind["']?\s*$|fieldPaths.*\bkind\b/im;
const GENERATORS: Readonly<Record<string, RegExp>> = { ConfigMap: /configMapGenerator/i, Secret: /secretGenerator/i };

function sketchOf(text: string): Sketch {
  const plain = text.match(/^["']?(kind|items|<<)["']?\s*:/gm)?.length === 1;
  const kind = plain ? KIND.exec(text)?.[1] : undefined;
  return { kind, name: kind && NAME.exec(text)?.[2], text };
}

interface FileSketch {
  readonly documents: () => readonly Sketch[];
  readonly composedKind: boolean;
}

const sketches = new WeakMap<Buffer, FileSketch>();

function documentsOfKind(file: TreeFile, kind: string): readonly Sketch[] {
  const { documents, composedKind } = cached(sketches, bytesOf(file), () => ({
    documents: once(() => textOf(file).split(/^---/m).map(sketchOf)),
    composedKind: (mayHold(file, "${") || mayHold(file, "\\")) && COMPOSED_KIND.test(textOf(file)),
  }));
  if (!composedKind && !mayHold(file, kind)) return [];
  return documents().filter((each) =>
    each.kind ? each.kind === kind : COMPOSED_KIND.test(each.text) || each.text.includes(kind),
  );
}

/** A release's text without its values, which name nothing for Flux. An alias after them could bring them back. */
function withoutValues(text: string): string {
  const values = /^( +)values:[ \t]*\r?\n(?:(?:\1 .*|[ \t]*(?:#.*)?)(?:\r?\n|$))*/m.exec(text);
  const rest = values && text.slice(values.index + values[0].length);
  return values && rest !== null && !rest.includes("*") ? text.slice(0, values.index) + rest : text;
}

/** Of the objects of one kind: those with these names. `any` takes them all. */
export interface Wanted {
  any: boolean;
  readonly names: Set<string>;
}

export class Outline {
  readonly #resources: readonly TreeFile[];
  readonly #patches: readonly TreeFile[];
  /** The text of what acts on every object: the Flux spec and the kustomization files, with the patches in both. */
  readonly #edits: string;
  /** Nothing can be told of this build without running it. */
  readonly #opaque: boolean;
  readonly #ofKind = new Map<string, readonly Sketch[]>();

  constructor(inputs: Inputs, spec: Fields, network: boolean) {
    const { manifests, patches, whole, missing, remotes } = inputs;
    const unknown = whole || missing.length > 0 || (network && remotes.size > 0) || !manifests.every(isLoaded);
    const lists = unknown ? [] : [...patches].filter(({ path }) => isKustomizationFile(path));
    const steps = omit(spec, [...CONTROLLER_FIELDS, "path", "postBuild"]);
    this.#resources = manifests.filter((file) => !patches.has(file));
    this.#patches = unknown ? [] : [...patches].filter((file) => !lists.includes(file));
    this.#edits = [JSON.stringify(steps).replaceAll("\\n", "\n"), ...lists.map(textOf)].join("\n");
    this.#opaque =
      unknown || Object.keys(steps).some((field) => !BUILD_FIELDS.includes(field)) || this.#isEdited(REKINDS);
  }

  #isEdited(pattern: RegExp): boolean {
    return pattern.test(this.#edits) || this.#patches.some((file) => pattern.test(textOf(file)));
  }

  #documents(kind: string): readonly Sketch[] {
    return cached(this.#ofKind, kind, () => this.#resources.flatMap((file) => documentsOfKind(file, kind)));
  }

  #generates(kind: string): boolean {
    return GENERATORS[kind]?.test(this.#edits) === true;
  }

  /** A patch with a target can be written for any kind, so all of them count. */
  #patchTexts(): string[] {
    return this.#patches.map(textOf).flatMap((text) => text.split(/^---/m));
  }

  mayHoldKind(kind: string): boolean {
    return this.#opaque || this.#documents(kind).length > 0 || this.#generates(kind);
  }

  mayHold(kind: string, { any, names }: Wanted): boolean {
    if (this.#opaque || !this.mayHoldKind(kind)) return this.#opaque;
    if (any || this.#isEdited(RENAMES)) return true;
    if (this.#generates(kind) && mentionsAny([this.#edits], names)) return true;
    return this.#documents(kind).some(({ name }) => name === undefined || names.has(name));
  }

  /** Whether it may hold a release that refers to an object by one of these words. */
  mayHoldReleaseNaming(words: ReadonlySet<string>): boolean {
    if (this.#opaque || !this.mayHoldKind("HelmRelease")) return this.#opaque;
    const texts = [...this.#documents("HelmRelease").map(({ text }) => text), ...this.#patchTexts()];
    return words.size > 0 && (this.#isEdited(COPIES) || mentionsAny([this.#edits, ...texts.map(withoutValues)], words));
  }
}

const mentionsAny = (texts: readonly string[], words: ReadonlySet<string>): boolean =>
  words.size > 0 && texts.some((text) => COMPOSED.test(text) || [...words].some((word) => text.includes(word)));
