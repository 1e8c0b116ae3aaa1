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

// Which commits, files and clusters a check covers. Finding that out needs no build.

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
  /** The roots to check, in place of those that discovery would find. */
  readonly roots?: readonly Root[];
  /** Called with the protections that the plan relies on. If it is absent, they are not looked for. */
  readonly onReliance?: (reliance: Reliance) => void;
}

async function spanOf({ reader }: Workspace, from: string, to: string): Promise<Span> {
  const [base, head] = await Promise.all([reader.tree(from), reader.tree(to)]);
  const paths = changedPaths(base, head);
  return { base, head, paths: new Set(paths), readable: readablePaths(base, head, paths) };
}

/**
 * When a tag is checked, the default branch may have a cluster that was added after the previous tag. That cluster
 * already runs the previous tag, so it can lose objects too.
 */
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
  // If a root reads an OCI artifact or a bucket, we cannot tell which files go into it, so any change may reach it.
  const readsArtifact = roots.some(({ source, byHand }) => source && !byHand && source.kind !== "GitRepository");
  // A source may be on an older tag than the base, so a new tag can change a cluster even if no file differs from the
  // base.
  const isNewVersion = workspace.settings.tag !== undefined && from !== to;
  return {
    span,
    roots,
    added: found.added,
    concerns: found.warnings.map((message) => ({ rule: "configuration", cluster: "", message })),
    bears: span.readable.length > 0 || readsArtifact || isNewVersion || live !== undefined,
  };
}
