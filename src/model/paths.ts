import { posix } from "node:path";
import { escapeRegExp } from "es-toolkit";
import { cached, groupBy } from "./collections.ts";
import { textAroundVariables } from "./placeholders.ts";

/** A path inside a repository or artifact, whose root is "". Like Flux, it keeps `spec.path` below the root. */
export const cleanPath = (path: string): string => posix.join("/", path).replace(/^\/|\/$/g, "");

/** Where a relative reference leads, or undefined if it leaves the root. */
export function resolvePath(directory: string, reference: string): string | undefined {
  const joined = posix.join(directory || ".", reference);
  return reference.startsWith("/") || joined === ".." || joined.startsWith("../") ? undefined : cleanPath(joined);
}

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const childOf = (directory: string, name: string): string => (directory ? `${directory}/${name}` : name);
export const isWithin = (directory: string, path: string): boolean =>
  directory === "" || path === directory || path.startsWith(`${directory}/`);
export const relativeTo = (directory: string, path: string): string =>
  directory ? path.slice(directory.length + 1) : path;

export const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export const KUSTOMIZATION_FILES: readonly string[] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
export const isKustomizationFile = (path: string): boolean => KUSTOMIZATION_FILES.includes(baseNameOf(path));
export const isYamlFile = (path: string): boolean => path.endsWith(".yaml") || path.endsWith(".yml");

/** Every directory that holds one of the paths, the root included. */
export function directoriesOf(paths: Iterable<string>): Set<string> {
  const directories = new Set([""]);
  for (const path of paths) {
    for (let parent = parentOf(path); !directories.has(parent); parent = parentOf(parent)) directories.add(parent);
  }
  return directories;
}

export const POLICY_FILE = ".github/flux-prune-guard.yaml";

export interface Location {
  readonly file: string;
  readonly line: number;
}

const TEMPLATE_EXPRESSION = /<<.*?>>|\{\{.*?\}\}/;

/** The plain text of a path, around the variables of Flux, Terraform or Bicep and the expressions of a template. */
export const plainPartsOf = (path: string): string[] =>
  textAroundVariables(path).flatMap((part) => part.split(TEMPLATE_EXPRESSION));

/** The directories that a path can stand for, whatever values its variables take. */
export function directoriesMatching(path: string, directories: ReadonlySet<string>): string[] {
  const clean = cleanPath(path);
  const parts = plainPartsOf(clean);
  if (parts.length === 1) return directories.has(clean) ? [clean] : [];
  const pattern = new RegExp(`^${parts.map(escapeRegExp).join("[^/]+")}$`);
  return [...directories].filter((directory) => pattern.test(directory));
}

const byName = new WeakMap<ReadonlySet<string>, Map<string, string[]>>();

/** The directories in which `path` exists. For `apps/web`, a tree with `deploy/apps/web` gives `deploy`. */
export const topsWith = (path: string, directories: ReadonlySet<string>): string[] =>
  directories.has(path)
    ? [""]
    : (cached(byName, directories, () => groupBy(directories, baseNameOf)).get(baseNameOf(path)) ?? []).flatMap(
        (each) => (each.endsWith(`/${path}`) ? each.slice(0, -path.length - 1) : []),
      );

/** The deepest directory that holds all of the paths. */
export function commonDirectory(paths: readonly string[]): string {
  let directory = parentOf(paths[0] ?? "");
  while (!paths.every((path) => isWithin(directory, path))) directory = parentOf(directory);
  return directory;
}

export const isIgnoreFile = (path: string): boolean => path === ".sourceignore" || path.endsWith("/.sourceignore");
