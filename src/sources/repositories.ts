import { cached } from "../collections.ts";
import { openRepository } from "../git/repository.ts";
import { type Tree, TreeReader } from "../git/trees.ts";
import { commitOfRef, describeRef, type GitRef } from "./git-ref.ts";

/** The Git repositories that one run reads, each opened once. */
export class Repositories {
  readonly #checkouts = new Map<string, Promise<TreeReader>>();
  readonly #commits = new Map<string, Promise<string | undefined>>();

  checkout(directory: string): Promise<TreeReader> {
    return cached(this.#checkouts, directory, async () => new TreeReader(await openRepository(directory)));
  }

  async treeAt(reader: TreeReader, ref: GitRef): Promise<Tree | undefined> {
    const { repository } = reader;
    const key = `${repository.git.directory} ${describeRef(ref)}`;
    const commit = await cached(this.#commits, key, () => commitOfRef(repository, ref));
    return commit === undefined ? undefined : reader.tree(commit);
  }
}
