import { textAt } from "../../model/fields.ts";
import { asName } from "../../model/quoting.ts";
import { newestIn } from "../../model/semver.ts";
import { type Repository, resolveCommits } from "../../system/git/repository.ts";
import { tagsOf } from "../../system/git/tags.ts";

export interface GitRef {
  readonly type: "commit" | "name" | "tag" | "semver" | "branch";
  readonly value: string;
}

/** The ref that a GitRepository follows, by source-controller's order of priority. */
export function gitRefOf(spec: unknown): GitRef {
  for (const type of ["commit", "name", "tag", "semver", "branch"] as const) {
    const value = textAt(spec, "ref", type);
    const [, folder, short = ""] = (type === "name" && /^refs\/(heads|tags)\/(.+)/.exec(value)) || [];
    if (folder) return { type: folder === "heads" ? "branch" : "tag", value: short };
    if (value) return { type, value };
  }
  return { type: "branch", value: "master" };
}

export const describeRef = ({ type, value }: GitRef): string => `${type} ${asName(value)}`;

/**
 * The full ref name or commit id to give to git. It is undefined for a value such as `main~1` or `a:b`, which git would
 * read as a revision expression or a refspec.
 */
function refNameOf({ type, value }: GitRef): string | undefined {
  const name = type === "tag" ? `refs/tags/${value}` : type === "branch" ? `refs/heads/${value}` : value;
  return /^([0-9a-f]{7,64}|refs\/[\w./+@-]+)$/.test(name) && !name.includes("..") ? name : undefined;
}

/** The commit that a ref stands for now. */
export async function commitOfRef(repository: Repository, ref: GitRef): Promise<string | undefined> {
  const { type, value } = ref;
  if (type === "semver") {
    const tag = newestIn(value, await tagsOf(repository));
    return tag && commitOfRef(repository, { type: "tag", value: tag });
  }
  const name = refNameOf(ref);
  if (!name) return undefined;
  await repository.remote?.revision(name);
  const candidates = type === "branch" ? [`refs/remotes/origin/${value}`, name] : [name];
  return (await resolveCommits(repository, candidates)).find(Boolean);
}

/**
 * Of tags that differ only in build metadata, Flux takes the one with the latest commit. `git ls-remote` shows no
 * dates, so we take the highest build number, which is usually the same tag.
 */
function newestTagIn(range: string, refs: readonly string[]): string {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const tags = refs.map((each) => each.replace("refs/tags/", "")).sort((a, b) => compare(b, a));
  return `refs/tags/${newestIn(range, tags)}`;
}

/** What a server has for a ref, given a way to run `git ls-remote` for some patterns. */
export async function findRemoteRef(
  ref: GitRef,
  list: (patterns: string[]) => Promise<string>,
): Promise<{ name: string; commit: string } | undefined> {
  const wanted = ref.type === "semver" ? "refs/tags/*" : refNameOf(ref);
  if (!wanted || ref.type === "commit") return wanted ? { name: wanted, commit: wanted } : undefined;
  const lines = (await list([wanted, `${wanted}^{}`])).split("\n");
  // An annotated tag has two lines: its own id, and then its commit's as `name^{}`. The later one wins in the map.
  const ids = new Map(lines.map((line) => line.replace("^{}", "").split("\t").reverse() as [string, string]));
  const name = ref.type === "semver" ? newestTagIn(ref.value, [...ids.keys()]) : wanted;
  const commit = ids.get(name);
  return commit ? { name, commit } : undefined;
}
