// An OCI artifact, pulled by flux with the logins of the Docker config.

import { cpSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sumBy } from "es-toolkit";
import { type Fields, textAt } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { digest } from "../../../model/text.ts";
import { filesOnDisk, storeOnce } from "../../../system/disk.ts";
import { Git } from "../../../system/git/command.ts";
import { type Tree, TreeReader } from "../../../system/git/trees.ts";
import { flux } from "../../../system/programs/programs.ts";
import { scratchDirectory } from "../../../system/scratch.ts";
import { newestIn } from "../git-ref.ts";
import { checkedUrl, FetchError, type Fetcher, loginsFor, TOO_LARGE } from "./fetching.ts";

const FLUX_CONTENT = "application/vnd.cncf.flux.content.v1.tar+gzip";
const DIGEST = /\bsha256:[0-9a-f]{64}\b/;

function treeIn(directory: string, revision: string): Tree {
  const paths = filesOnDisk(directory);
  if (sumBy(paths, (path) => statSync(join(directory, path)).size) > LIMITS.sourceBytes)
    throw new FetchError(TOO_LARGE);
  const reader = new TreeReader({ git: new Git(directory), urls: [], shallow: true, foreign: "fetched" });
  return reader.treeOfFiles(revision, new Map(paths.map((path) => [path, readFileSync(join(directory, path))])));
}

/** A digest beats a range, which beats a tag. */
export async function fetchArtifact(fetcher: Fetcher, spec: Fields): Promise<Tree> {
  const address = checkedUrl(textAt(spec, "url"), ["oci"]);
  const [pinned, range, filter, tag] = ["digest", "semver", "semverFilter", "tag"].map((key) =>
    textAt(spec, "ref", key),
  );
  if (!["", FLUX_CONTENT].includes(textAt(spec, "layerSelector", "mediaType")))
    throw new FetchError("flux pull cannot apply its layerSelector");

  const scratch = scratchDirectory("artifact");
  const insecure = spec.insecure === true;
  const ask = async (verb: string[], url: string, ...flags: string[]): Promise<string> => {
    const args = [...verb, ...flags, ...(insecure ? ["--insecure-registry"] : []), "--", url];
    const { stdout, stderr } = await fetcher.run(address, flux, args, scratch, loginsFor(address, insecure, scratch));
    return stdout + stderr;
  };
  const newest = async (): Promise<string> => {
    const filters = [`--filter-semver=${range}`, ...(filter ? [`--filter-regex=${filter}`] : [])];
    const rows = [
      ...(await ask(["list", "artifacts"], address.href, ...filters)).matchAll(/^\S+:(\S+)\s+(sha256:\w+)/gm),
    ];
    const found = await newestIn(
      rows.map(([, each = ""]) => each),
      "*",
      true,
    );
    const [, , revision] = rows.find(([, each]) => each === found) ?? [];
    if (!revision) throw new FetchError(`no tag of it matches ${range}`);
    return revision;
  };

  const known = pinned || (range && (await newest()));
  const kept = known && fetcher.cachePath(address, known);
  if (kept && existsSync(kept)) return treeIn(kept, known);
  const content = join(scratch, "content");
  mkdirSync(content);
  const said = await ask(
    ["pull", "artifact"],
    address.href + (known ? `@${known}` : `:${tag || "latest"}`),
    "--output=content",
  );
  const revision = known || (DIGEST.exec(said)?.[0] ?? digest(said));
  const tree = treeIn(content, revision);
  const path = fetcher.cachePath(address, revision);
  if (path) storeOnce(path, (partial) => cpSync(content, partial, { recursive: true }));
  return tree;
}
