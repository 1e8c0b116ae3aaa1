import { isIgnoreFile, isKustomizationFile, isYamlFile } from "../../model/paths.ts";
import { mayHold, type Tree, type TreeFile } from "../../system/git/trees.ts";
import type { Strategy } from "../compare/change.ts";
import type { Compared } from "../compare/cluster.ts";
import { hasCharts, namedIn } from "../compare/readable.ts";
import type { Sides, Span } from "../compare/sides.ts";
import { lostUnread } from "../compare/unread.ts";
import { Builder } from "../resolve/builder.ts";
import { resolve } from "../resolve/resolve.ts";
import { pathsReadBy } from "../resolve/state.ts";
import { LazySelection } from "./selection.ts";

/** Whether an owner that nobody has found could make something of one of these files. */
function couldFeedAnOwner({ base, head }: Span, paths: readonly string[]): boolean {
  const isManifest = (file: TreeFile | undefined): boolean =>
    file !== undefined &&
    isYamlFile(file.path) &&
    ["apiVersion", "kind", "metadata"].every((word) => mayHold(file, word));
  const feeds = (tree: Tree): boolean => {
    const lists = [...tree.files.values()].filter((file) => isKustomizationFile(file.path));
    return (
      hasCharts(tree) || paths.some((path) => isManifest(tree.files.get(path))) || paths.some(namedIn(lists, paths))
    );
  };
  return paths.length > 0 && (paths.some(isKustomizationFile) || paths.some(isIgnoreFile) || [base, head].some(feeds));
}

/** Whether a changed file is read by no owner so far, so that one behind a skipped build may read it. */
function isUnaccounted(span: Span, all: readonly Sides[]): boolean {
  const owners = all.flatMap(({ base, head }) => [...base.owners.values(), ...head.owners.values()]);
  const read = new Set(owners.flatMap(pathsReadBy));
  return (
    lostUnread(all).length > 0 ||
    couldFeedAnOwner(
      span,
      span.readable.filter((path) => !read.has(path)),
    )
  );
}

/** Compares with few owners built, builds whatever that could not do without, and compares again. */
export const buildWhatMatters: Strategy = async (workspace, roots, span, compare) => {
  const clusters = roots.map((root) => {
    const selection = new LazySelection(workspace.settings, span);
    const builder = new Builder(workspace, selection);
    const settle = async (): Promise<Compared> => {
      const result = await compare(builder, root);
      return selection.widen(result) ? settle() : result;
    };
    // The head waits for the base, and its builds need not. Any error comes again from the comparison itself.
    resolve(builder, root, span.head).catch(() => {});
    return { selection, settle };
  });
  const settleAll = (): Promise<Compared[]> => Promise.all(clusters.map(({ settle }) => settle()));
  const results = await settleAll();
  if (!isUnaccounted(span, results)) return results;
  for (const { selection } of clusters) selection.ask({});
  return settleAll();
};
