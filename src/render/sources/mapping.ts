// Serves a source from the directory that the policy's `sources`, or a flag, maps it to.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { GuardError } from "../../model/errors.ts";
import { idOf } from "../../model/objects.ts";
import { resolvePath } from "../../model/paths.ts";
import { resolveCommits } from "../../system/git/repository.ts";
import { directoriesIn } from "../../system/git/trees.ts";
import { gitRefOf } from "./git-ref.ts";
import { atItsRef } from "./git-repository.ts";
import { failingSource, type Provider, type Source, type SourceRequest, unseenSource } from "./source.ts";
import { served } from "./tree-source.ts";

/** Another repository, at the ref that the source names. A branch that the checkout lacks is taken to be its HEAD. */
async function checkout(directory: string, request: SourceRequest): Promise<Source> {
  const reader = await request.context.repositories.checkout(directory);
  const source = await atItsRef(reader, request);
  const isGit = request.ref.kind === "GitRepository";
  if (isGit && (source.artifact || gitRefOf(request.spec).type !== "branch")) return source;
  const [head] = await resolveCommits(reader.repository, ["HEAD"]);
  return head ? served(await reader.tree(head), "", request) : source;
}

export const isCheckout = (directory: string, path: string): boolean => existsSync(resolve(directory, path, ".git"));

/** A mapping that only the change has is not `trusted`. It must not make us read outside this repository. */
async function mapped(path: string, request: SourceRequest, trusted: boolean): Promise<Source> {
  const { tree, settings } = request.context;
  const directory = resolvePath("", path);
  if (directory !== undefined && directoriesIn(tree).has(directory)) return served(tree, directory, request);
  if (trusted && isCheckout(settings.directory, path)) return checkout(resolve(settings.directory, path), request);
  const problem = `${idOf(request.ref)} is mapped to ${path}`;
  if (directory !== undefined) return failingSource(`${problem}, which is not there`);
  if (trusted)
    throw new GuardError(`${problem}, which is not a Git checkout. Check it out there, or mend the mapping.`);
  return unseenSource(
    `${problem}, which is outside this repository and is not read until that mapping is merged`,
    request.spec,
  );
}

/** A source of any kind that the base's policy, or a flag, maps to a directory. */
export const mappedSource: Provider = async (request) => {
  const { sources, proposedSources } = request.context.settings;
  const [path, proposed] = [sources[idOf(request.ref)], proposedSources[idOf(request.ref)]];
  if (path === undefined) return undefined;
  const source = await mapped(path, request, true);
  // If the mapped directory is gone, the change may have renamed it and updated the mapping, so try the change's.
  return source.problem?.state === "broken" && proposed !== undefined ? mapped(proposed, request, false) : source;
};

/** A source that only the change's policy maps. */
export const proposedSource: Provider = async (request) => {
  const id = idOf(request.ref);
  const path = request.context.settings.proposedSources[id];
  if (path === undefined) return undefined;
  const caveat = `only this change maps its source, ${id}, so merge that mapping first`;
  return { ...(await mapped(path, request, false)), caveat };
};
