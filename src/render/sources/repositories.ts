import { cached } from "../../model/collections.ts";
import type { Fields } from "../../model/fields.ts";
import { mergeBase } from "../../system/git/history.ts";
import { openRepository } from "../../system/git/repository.ts";
import { changedPaths, type Tree, TreeReader } from "../../system/git/trees.ts";
import { commitOfRef, describeRef, type GitRef } from "./git-ref.ts";
import { Fetcher, type FetchSettings } from "./remote/fetching.ts";

export const openCheckout = async (directory: string): Promise<TreeReader> =>
  new TreeReader({ ...(await openRepository(directory)), foreign: "checkout" });

/** The repositories and artifacts that one run reads, each opened or fetched once. */
export class Repositories {
  readonly #fetcher: Fetcher;
  readonly #checkouts = new Map<string, Promise<TreeReader>>();
  readonly #commits = new Map<string, Promise<string | undefined>>();
  readonly #fetched = new Map<string, Promise<Tree>>();
  readonly #caughtUp = new WeakMap<Tree, Map<string, Promise<Tree | undefined>>>();

  constructor(settings: FetchSettings) {
    this.#fetcher = new Fetcher(settings);
  }

  checkout(directory: string): Promise<TreeReader> {
    return cached(this.#checkouts, directory, () => openCheckout(directory));
  }

  async treeAt(reader: TreeReader, ref: GitRef): Promise<Tree | undefined> {
    const { repository } = reader;
    const key = `${repository.git.directory} ${describeRef(ref)}`;
    const commit = await cached(this.#commits, key, () => commitOfRef(repository, ref));
    return commit === undefined ? undefined : reader.tree(commit);
  }

  /**
   * The files that `branch` will have once `tree` is merged into it: its own, with each file that `tree` changed since
   * their merge base. It is undefined if they share no history, as with a branch of rendered manifests. A shallow clone
   * may only lack the merge base, so there we take the branch to become `tree`.
   */
  caughtUp(branch: Tree, tree: Tree): Promise<Tree | undefined> {
    return cached(
      cached(this.#caughtUp, tree, () => new Map()),
      branch.commit,
      async () => {
        const fork = await mergeBase(tree.reader.repository, branch.commit, tree.commit);
        if (!fork) return tree.reader.repository.shallow ? tree : undefined;
        const files = new Map(branch.files);
        for (const path of changedPaths(await tree.reader.tree(fork), tree)) {
          const file = tree.files.get(path);
          if (file) files.set(path, file);
          else files.delete(path);
        }
        return changedPaths(tree, { ...tree, files }).length > 0 ? { ...tree, files } : tree;
      },
    );
  }

  fetch(download: (fetcher: Fetcher, spec: Fields) => Promise<Tree>, spec: Fields): Promise<Tree> {
    const key = JSON.stringify([spec.url, spec.ref, spec.insecure, spec.layerSelector]);
    return cached(this.#fetched, key, () => download(this.#fetcher, spec));
  }
}
