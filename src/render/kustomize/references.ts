import { cached } from "../../model/collections.ts";
import { type Fields, isFields } from "../../model/fields.ts";
import { parseDocuments, toYaml, YamlError } from "../../model/yaml.ts";
import { bytesOf, type TreeFile, textOf } from "../../system/git/trees.ts";

/** What a kustomization file points at. We only follow references; flux does the building. */
export interface References {
  /** Files and directories that give objects. */
  readonly resources: readonly string[];
  /** Files that change objects: patches, replacements and transformer settings. */
  readonly patches: readonly string[];
  /** Files that are only data, such as a generator's inputs. */
  readonly data: readonly string[];
  /** Configurations of transformers and generators, which can name files of their own. */
  readonly plugins: readonly string[];
  /** It has a field that we do not know, so any file may be an input. */
  readonly unknown: boolean;
  /**
   * It can change objects that it does not list. A `namePrefix`, for example, also rewrites references to the renamed
   * object.
   */
  readonly reachesOthers?: boolean;
  /** Why we cannot parse it, so that the rest is a guess. */
  readonly unparsed?: string;
}

const RESOURCE_KEYS = ["resources", "bases", "components"];
const PLUGIN_KEYS = ["transformers", "generators", "validators"];
const PATCH_KEYS = ["patches", "patchesjson6902", "patchesstrategicmerge", "replacements", "configurations"];
const DATA_KEYS = ["crds", "openapi", "configmapgenerator", "secretgenerator"];
const INERT_KEYS = (
  "apiversion kind metadata namespace nameprefix namesuffix commonlabels commonannotations labels images " +
  "imagetags replicas generatoroptions vars sortoptions buildmetadata"
).split(" ");
const REACHING_KEYS = "nameprefix namesuffix configmapgenerator secretgenerator configurations crds openapi vars".split(
  " ",
);
const KNOWN_KEYS = new Set([...RESOURCE_KEYS, ...PLUGIN_KEYS, ...PATCH_KEYS, ...DATA_KEYS, ...INERT_KEYS]);

const REMOTE = /^(git::)?((https?|ssh|git):\/\/|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

export const isRemote = (reference: string): boolean => REMOTE.test(reference);

/** Go matches keys in any letter case. */
const valuesAt = (fields: unknown, keys: readonly string[]): unknown[] =>
  isFields(fields)
    ? Object.entries(fields).flatMap(([key, value]) => (keys.includes(key.toLowerCase()) ? value : []))
    : [];

const strings = (values: readonly unknown[]): string[] =>
  values.filter((value) => typeof value === "string" || typeof value === "number").map(String);

export const isInline = (text: string): boolean => /\n|: /.test(text);

/** The files that a patch, a generator or a plugin's configuration names. */
export function filesNamedBy(entry: unknown): string[] {
  if (typeof entry === "string") return isInline(entry) ? [] : [entry];
  return [
    ...strings(valuesAt(entry, ["path", "paths", "env", "envs", "targetfilepath"])),
    ...strings(valuesAt(entry, ["files"])).map((file) => file.slice(file.indexOf("=") + 1)),
    ...valuesAt(entry, ["replacements"]).flatMap(filesNamedBy),
  ].filter((file) => file !== "" && !isInline(file));
}

const NONE: References = { resources: [], patches: [], data: [], plugins: [], unknown: false };
const parsed = new WeakMap<Buffer, Map<string, References>>();

const readings = new WeakMap<Buffer, string>();

/** The file as flux wrote it out, if it is YAML that only Go's parser takes. */
export const readingOf = (file: TreeFile): string | undefined => readings.get(bytesOf(file));

export function rememberReading(file: TreeFile, text: string): void {
  readings.set(bytesOf(file), text);
  parsed.delete(bytesOf(file));
}

export const kustomizationIn = (file: TreeFile): unknown =>
  parseDocuments(readingOf(file) ?? textOf(file), file.path)[0];

/**
 * For a kustomization file that we cannot parse: takes every word for a path. That is good enough to find clusters, and
 * is never used for a build.
 */
function guessedFrom(text: string, unparsed: string): References {
  const words = text.replace(/(^|\s)#.*/g, "").split(/[\s"',=[\]{}]+/);
  return { ...NONE, unknown: true, unparsed, resources: words.filter(Boolean) };
}

export function referencesOf(file: TreeFile): References {
  return cached(
    cached(parsed, bytesOf(file), () => new Map()),
    file.path,
    () => {
      try {
        const fields = kustomizationIn(file);
        return {
          resources: strings(valuesAt(fields, RESOURCE_KEYS)),
          patches: valuesAt(fields, PATCH_KEYS).flatMap(filesNamedBy),
          data: valuesAt(fields, DATA_KEYS).flatMap(filesNamedBy),
          plugins: strings(valuesAt(fields, PLUGIN_KEYS)),
          reachesOthers: valuesAt(fields, REACHING_KEYS).length > 0,
          unknown: isFields(fields) && Object.keys(fields).some((key) => !KNOWN_KEYS.has(key.toLowerCase())),
        };
      } catch (error) {
        if (error instanceof YamlError) return guessedFrom(textOf(file), error.message);
        throw error;
      }
    },
  );
}

/** The kustomization file with nothing in it that needs the network, and with `extra` among its resources. */
export function withoutRemotes(file: TreeFile, extra: readonly string[]): string {
  const fields = kustomizationIn(file);
  const isLocal = (entry: unknown): boolean => !filesNamedBy(entry).some(isRemote);
  const entries = Object.entries(fields as Fields).flatMap(([key, value]): [string, unknown][] => {
    if (Array.isArray(value)) return [[key, value.filter(isLocal)]];
    return key.toLowerCase() === "openapi" && !isLocal(value) ? [] : [[key, value]];
  });
  const local = Object.fromEntries(entries);
  return toYaml({ ...local, resources: [...strings(valuesAt(local, ["resources"])), ...extra] });
}
