import { createHash } from "node:crypto";
import { uniq } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { cached } from "../../model/collections.ts";
import { GuardError } from "../../model/errors.ts";
import { LIMITS, mebibytes } from "../../model/limits.ts";
import {
  directoriesOf,
  isIgnoreFile,
  isKustomizationFile,
  isYamlFile,
  parentOf,
  resolvePath,
} from "../../model/paths.ts";
import { decode } from "../../model/text.ts";
import { type Entry, listingOf } from "./listing.ts";
import type { Repository } from "./repository.ts";

export interface TreeFile extends Entry {
  /** For a `.sourceignore` that is a link: the path of the file whose content it has. */
  readonly linkTo?: string;
  readonly commit: string;
  readonly reader: TreeReader;
}

export interface Tree {
  readonly commit: string;
  readonly files: ReadonlyMap<string, TreeFile>;
  readonly reader: TreeReader;
}

const MOST_LINKS = 40;
const REMEMBERED_TREES = 16;

/** Files that are read with every tree, since discovery and the search for inputs look through them. */
export const isConfiguration = (path: string): boolean =>
  isYamlFile(path) || isKustomizationFile(path) || isIgnoreFile(path);

/** Reads trees and blobs from the object store, never from a work tree. */
export class TreeReader {
  readonly repository: Repository;
  readonly #trees = new LRUCache<string, Promise<Tree>>({ max: REMEMBERED_TREES });
  readonly #requests = new Map<string, Promise<void>>();
  readonly #bytes = new Map<string, Buffer>();
  readonly #texts = new Map<string, string>();

  constructor(repository: Repository) {
    this.repository = repository;
  }

  tree(commit: string): Promise<Tree> {
    return cached(this.#trees, commit, async () => {
      const entries = await listingOf(this.repository.git, commit);
      const files = new Map<string, TreeFile>(
        entries.map(({ path, id, type }) => [path, { path, id, type, commit, reader: this }]),
      );
      // source-controller leaves links out of an artifact, and yet follows one to an ignore file.
      for (const { path } of entries.filter((each) => each.type === "symlink" && isIgnoreFile(each.path))) {
        const target = await this.#followed(files, path);
        if (target) files.set(path, { ...target, path, linkTo: target.path });
      }
      await this.load([...files.values()].filter((file) => file.type === "file" && isConfiguration(file.path)));
      return { commit, files, reader: this };
    });
  }

  /** The plain file that a path leads to, through any links on the way. */
  async #followed(files: Tree["files"], start: string): Promise<TreeFile | undefined> {
    let path: string | undefined = start;
    for (let hops = 0; path !== undefined && hops < MOST_LINKS; hops++) {
      const link: TreeFile | undefined = [path, ...directoriesOf([path])]
        .map((each) => files.get(each))
        .find((each) => each?.type === "symlink");
      if (!link) return files.get(path)?.type === "file" ? files.get(path) : undefined;
      await this.load([link]);
      path = resolvePath(parentOf(link.path), this.bytes(link).toString() + path.slice(link.path.length));
    }
    return undefined;
  }

  /** Files that are in no repository, as a tree. */
  treeOfFiles(revision: string, contents: ReadonlyMap<string, Buffer>): Tree {
    const files = [...contents].map(([path, bytes]): [string, TreeFile] => {
      const id = createHash("sha256").update(bytes).digest("hex");
      this.#requests.set(id, Promise.resolve());
      if (bytes.length <= LIMITS.fileBytes) this.#bytes.set(id, bytes);
      return [path, { path, id, type: "file", commit: revision, reader: this }];
    });
    return { commit: revision, files: new Map(files), reader: this };
  }

  /** Makes files readable, except those over the size limit. */
  async load(files: readonly TreeFile[]): Promise<void> {
    const wanted = files.filter((file) => !this.#requests.has(file.id));
    if (wanted[0]) {
      const request = this.#read(wanted[0].commit, uniq(wanted.map((file) => file.id)));
      for (const file of wanted) this.#requests.set(file.id, request);
    }
    await Promise.all(uniq(files.map((file) => this.#requests.get(file.id))));
  }

  async #read(commit: string, ids: string[]): Promise<void> {
    const { git, remote } = this.repository;
    await remote?.blobs(commit, ids);
    const headers = await git.lines(["cat-file", "--batch-check", "--buffer"], { input: `${ids.join("\n")}\n` });
    const blobs = headers.flatMap((header) => {
      const [id = "", type, size] = header.split(" ");
      if (type !== "blob") throw new GuardError(`The Git object ${id} is missing. Fetch it, or clone again.`);
      return Number(size) <= LIMITS.fileBytes ? [{ id, header, size: Number(size) }] : [];
    });
    if (blobs.length === 0) return;
    const output = await git.catFile(["--batch", "--buffer"], blobs.map(({ id }) => `${id}\n`).join(""));
    let offset = 0;
    for (const { id, header, size } of blobs) {
      offset += header.length + 1;
      this.#bytes.set(id, output.subarray(offset, offset + size));
      offset += size + 1;
    }
    if (offset !== output.length) throw new GuardError("git cat-file stopped part-way. Run the check again.");
  }

  has(file: TreeFile): boolean {
    return this.#bytes.has(file.id);
  }

  /** Whether the file's text has this ASCII word. A file in UTF-16 has to be decoded first. */
  holds(file: TreeFile, word: string): boolean {
    const bytes = this.#bytes.get(file.id);
    return bytes !== undefined && ((bytes[0] ?? 0) >= 0xfe ? this.text(file) : bytes).includes(word);
  }

  bytes(file: TreeFile): Buffer {
    const bytes = this.#bytes.get(file.id);
    if (bytes) return bytes;
    throw new GuardError(`${file.path} is larger than the limit of ${mebibytes(LIMITS.fileBytes)}. Split it.`);
  }

  text(file: TreeFile): string {
    return cached(this.#texts, file.id, () => decode(this.bytes(file)));
  }
}

export const textOf = (file: TreeFile): string => file.reader.text(file);
export const bytesOf = (file: TreeFile): Buffer => file.reader.bytes(file);
/** Whether the file has this word, or is not loaded and so may have. */
export const mayHold = (file: TreeFile, word: string): boolean => !isLoaded(file) || file.reader.holds(file, word);
export const isOurs = (file: TreeFile): boolean => !file.reader.repository.foreign;
export const isLoaded = (file: TreeFile): boolean => file.reader.has(file);

export async function loadFiles(files: readonly TreeFile[]): Promise<void> {
  const readers = uniq(files.map((file) => file.reader));
  await Promise.all(readers.map((reader) => reader.load(files.filter((file) => file.reader === reader))));
}

/** Paths that were added, deleted or edited. */
export function changedPaths(base: Tree, head: Tree): string[] {
  const differs = ({ path, id, type }: TreeFile): boolean =>
    head.files.get(path)?.id !== id || head.files.get(path)?.type !== type;
  const added = [...head.files.keys()].filter((path) => !base.files.has(path));
  return [...[...base.files.values()].filter(differs).map((file) => file.path), ...added];
}

const directories = new WeakMap<Tree, ReadonlySet<string>>();

export const directoriesIn = (tree: Tree): ReadonlySet<string> =>
  cached(directories, tree, () => directoriesOf(tree.files.keys()));
