import { uniqBy } from "es-toolkit";
import { ignoreGuardError } from "../../model/errors.ts";
import { type Clusters, clustersOf } from "../../render/discover/discover.ts";
import type { Root } from "../../render/discover/root.ts";
import { readablePaths } from "../../render/readable.ts";
import type { Workspace } from "../../render/workspace.ts";
import { changedPaths } from "../../system/git/trees.ts";
import type { Span } from "../cluster/sides.ts";
import type { Concern } from "../plan/types.ts";
import type { Reliance } from "../proof/reliance.ts";
import type { JudgeOptions } from "./judge.ts";

// What a change has to be compared over. Telling that takes no build.

export interface Extent {
  readonly span: Span;
  readonly roots: readonly Root[];
  /** Clusters that only the head has. */
  readonly added: readonly string[];
  readonly concerns: readonly Concern[];
  /** Whether the change can reach a cluster at all. */
  readonly bears: boolean;
}

export interface PlanOptions extends JudgeOptions {
  /** In place of those that discovery would find. */
  readonly roots?: readonly Root[];
  /** Is given the protections that the plan rests on. Without it, they are not looked for. */
  readonly onReliance?: (reliance: Reliance) => void;
}

async function spanOf({ reader }: Workspace, from: string, to: string): Promise<Span> {
  const [base, head] = await Promise.all([reader.tree(from), reader.tree(to)]);
  const paths = changedPaths(base, head);
  return { base, head, paths: new Set(paths), readable: readablePaths(base, head, paths) };
}

/** A cluster that came to the default branch since the last tag already runs that tag, so it can lose objects too. */
async function clustersIn({ reader, settings }: Workspace, { base, head }: Span): Promise<Clusters> {
  const found = await clustersOf(base, head, settings);
  if (!settings.tag?.trunk) return found;
  const trunk = await reader.tree(settings.tag.trunk);
  const present = await clustersOf(trunk, trunk, settings).catch(ignoreGuardError);
  const roots = uniqBy([...found.roots, ...(present?.roots ?? [])], ({ cluster }) => cluster);
  return { ...found, roots, added: found.added.filter((name) => !roots.some(({ cluster }) => cluster === name)) };
}

export async function extentOf(
  { workspace, live, roots: given }: PlanOptions,
  from: string,
  to: string,
): Promise<Extent> {
  const span = await spanOf(workspace, from, to);
  const found = given ? { roots: given, added: [], warnings: [] } : await clustersIn(workspace, span);
  const roots = live && !given ? [await live.rootAmong(found.roots)] : found.roots;
  // Any file may be in an artifact.
  const readsArtifact = roots.some(({ source, byHand }) => source && !byHand && source.kind !== "GitRepository");
  // A source can start from another tag than the base, so the files that differ from the base do not tell.
  const isNewVersion = workspace.settings.tag !== undefined && from !== to;
  return {
    span,
    roots,
    added: found.added,
    concerns: found.warnings.map((message) => ({ rule: "configuration", cluster: "", message })),
    bears: span.readable.length > 0 || readsArtifact || isNewVersion || live !== undefined,
  };
}
