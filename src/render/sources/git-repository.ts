import { textAt } from "../../model/fields.ts";
import { idOf, keyOf } from "../../model/objects.ts";
import type { PushedTag } from "../../system/git/change.ts";
import { isUrlOf } from "../../system/git/repository.ts";
import { tagBefore } from "../../system/git/tags.ts";
import type { TreeReader } from "../../system/git/trees.ts";
import { directoriesIn } from "../../system/git/trees.ts";
import { describeRef, type GitRef, gitRefOf } from "./git-ref.ts";
import { takesTag } from "./pushed-tag.ts";
import { type Provider, type Source, type SourceRequest, unseenSource } from "./source.ts";
import { served } from "./tree-source.ts";

/** A repository at the ref that the source names. */
export async function atItsRef(reader: TreeReader, request: SourceRequest): Promise<Source> {
  const gitRef = gitRefOf(request.spec);
  const tree = await request.context.repositories.treeAt(reader, gitRef);
  if (tree) return served(tree, "", request);
  const reason = `${idOf(request.ref)} follows ${describeRef(gitRef)}, which this clone does not have`;
  return unseenSource(reason, gitRef, "incomplete-clone");
}

/** Whether the source names the repository that the cluster's root reads. */
function isRootRepository({ ref, spec, context }: SourceRequest): boolean {
  const root = context.rootSource();
  if (!spec.url) return keyOf(ref) === keyOf(root);
  return root.kind !== "OCIRepository" && isUrlOf({ urls: [root.url] }, textAt(spec, "url"));
}

/**
 * A source that follows another branch or a semver range, and so gets this commit later. It serves what it has today if
 * `asItStands`, and otherwise what it will have once it catches up.
 */
async function trailingSource(request: SourceRequest, gitRef: GitRef): Promise<Source> {
  const { ref, path = "", context } = request;
  const { tree, repositories } = context;
  const trailing = `${idOf(ref)} follows ${describeRef(gitRef)}`;
  if (context.asItStands() && !context.settings.isReleasedTo?.(gitRef.value))
    return { ...(await atItsRef(tree.reader, request)), trailing };
  const branch = gitRef.type === "branch" ? await repositories.treeAt(tree.reader, gitRef) : undefined;
  const future = branch ? await repositories.caughtUp(branch, tree) : tree;
  // If neither side of the change has the owner's path, the ref must hold other files than this branch does.
  const isElsewhere = !branch && [context.baseTree(), tree].every((each) => !directoriesIn(each).has(path));
  if (!future || isElsewhere) return atItsRef(tree.reader, request);
  return { ...(await served(future, "", request)), trailing };
}

/** When a tag is pushed, only a source whose `tag` or `semver` matches it gets new files. Others stay at their refs. */
async function sourceOnTagPush(request: SourceRequest, gitRef: GitRef, tag: PushedTag): Promise<Source> {
  const { ref, spec, context } = request;
  const { tree, repositories } = context;
  const trailing = `${idOf(ref)} follows ${describeRef(gitRef)}`;
  if (!takesTag(spec, tag)) {
    const source = await atItsRef(tree.reader, request);
    return ["branch", "semver"].includes(gitRef.type) ? { ...source, trailing } : source;
  }
  // Ranges can start from different tags. Staging may have v2.0.0-rc.1 while production has v1.0.0, which is the base.
  const needsStart = gitRef.type === "semver" && !tag.fromBase && tree.commit === context.baseTree().commit;
  const value = needsStart && (await tagBefore(tree.reader.repository, gitRef.value, tag.name));
  const start = value ? await repositories.treeAt(tree.reader, { type: "tag", value }) : undefined;
  if (!start || start.commit === tag.base) return served(tree, "", request);
  return { ...(await served(start, "", request)), trailing };
}

/**
 * Serves a GitRepository that names this repository or the platform's. A merge changes its files at once only if it
 * follows the branch that is merged into.
 */
export const gitRepository: Provider = async (request) => {
  const { spec, context } = request;
  const { tree, settings } = context;
  const { platform } = settings;
  const [url, gitRef] = [textAt(spec, "url"), gitRefOf(spec)];
  if (!isUrlOf(tree.reader.repository, url)) {
    if (!isRootRepository(request) && !(platform && isUrlOf(platform.reader.repository, url))) return undefined;
    if (platform) return gitRef.type === "branch" ? served(platform, "", request) : atItsRef(platform.reader, request);
  }
  if (url && settings.tag) return sourceOnTagPush(request, gitRef, settings.tag);
  const followed = settings.branch ?? gitRefOf(platform ? spec : context.rootSource()).value;
  if (!url || (gitRef.type === "branch" && gitRef.value === followed)) return served(tree, "", request);
  const catchesUp =
    ["branch", "semver"].includes(gitRef.type) || (gitRef.type === "tag" && settings.isReleasedTo?.(gitRef.value));
  return catchesUp ? trailingSource(request, gitRef) : atItsRef(tree.reader, request);
};
