import { isVersion, newestIn } from "../../model/semver.ts";
import type { Repository } from "./repository.ts";

/** Every tag, the latest commit first, since among builds of one version Flux takes the latest. */
export async function tagsOf({ git, remote }: Repository): Promise<string[]> {
  await remote?.revision("refs/tags/*");
  const format = "--format=%(committerdate:unix)%(*committerdate:unix) %(refname:strip=2)";
  const lines = await git.lines(["for-each-ref", format, "refs/tags"]);
  return lines
    .sort()
    .reverse()
    .map((line) => line.replace(/^\d* /, ""));
}

/** The tag that a source on this range had before it took `tag`. */
export async function tagBefore(repository: Repository, range: string, tag: string): Promise<string | undefined> {
  if (!isVersion(tag)) return undefined;
  const earlier = (await tagsOf(repository)).filter((each) => each !== tag && newestIn(range, [tag, each]) === tag);
  return newestIn(range, earlier);
}
