import { normalizeUrl } from "../git/repository.ts";
import type { TreeReader } from "../git/trees.ts";
import { textAt } from "../model/fields.ts";
import { idOf, keyOf, specOf } from "../model/objects.ts";
import { describeRef, gitRefOf } from "./git-ref.ts";
import { type Provider, type Source, type SourceRequest, unseenSource } from "./source.ts";
import { served } from "./tree-source.ts";

/** A repository at the ref that the source names. */
export async function atItsRef(reader: TreeReader, request: SourceRequest): Promise<Source> {
  const gitRef = gitRefOf(request.spec);
  const tree = await request.context.repositories.treeAt(reader, gitRef);
  if (tree) return served(tree, "", request);
  return unseenSource(`${idOf(request.ref)} follows ${describeRef(gitRef)}, which this clone does not have`, gitRef);
}

function isThisRepository({ ref, spec, context }: SourceRequest): boolean {
  const root = context.rootSource();
  if (!spec.url) return keyOf(ref) === keyOf(root);
  const own = root.kind === "GitRepository" ? [textAt(specOf(root), "url")] : [];
  return [...own, ...context.tree.reader.repository.urls].map(normalizeUrl).includes(normalizeUrl(textAt(spec, "url")));
}

/** Only a source that follows the branch merged into moves with the merge. */
export const gitRepository: Provider = async (request) => {
  if (!isThisRepository(request)) return undefined;
  const { ref, spec, context } = request;
  const { tree } = context;
  const gitRef = gitRefOf(spec);
  const followed = context.settings.branch ?? gitRefOf(specOf(context.rootSource())).value;
  if (!spec.url || (gitRef.type === "branch" && gitRef.value === followed)) return served(tree, "", request);
  if (gitRef.type !== "branch" && gitRef.type !== "semver") return atItsRef(tree.reader, request);
  const trailing = describeRef(gitRef);
  if (context.asItStands()) return { ...(await atItsRef(tree.reader, request)), trailing };
  const waiting = `${idOf(ref)} follows ${trailing}, so it goes when that catches up.`;
  return { ...(await served(tree, "", request)), waiting, trailing };
};
