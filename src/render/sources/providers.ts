// Resolves a source to its files, by trying each way to get them in turn.

import { omit, textAt } from "../../model/fields.ts";
import { idOf, keyOf, type ObjectRef, specOf } from "../../model/objects.ts";
import { hasPlaceholder } from "../../model/placeholders.ts";
import { APPLIED_FILES, appliedFiles } from "./applied-files.ts";
import { filesAt } from "./artifact.ts";
import { declaredSource } from "./declared.ts";
import { generatedArtifact } from "./generator.ts";
import { gitRepository } from "./git-repository.ts";
import { inferredSource } from "./inferred.ts";
import { mappedSource, proposedSource } from "./mapping.ts";
import { FetchError } from "./remote/fetching.ts";
import { fetchRepository } from "./remote/git.ts";
import { fetchArtifact } from "./remote/oci.ts";
import {
  failingSource,
  type Provider,
  type Source,
  type SourceContext,
  type SourceRequest,
  unseenSource,
} from "./source.ts";
import { includedBy, served } from "./tree-source.ts";

/** The kinds of source whose files can be worked out. Any kind can also be mapped. */
const PROVIDERS: ReadonlyMap<string, Provider> = new Map([
  ["GitRepository", gitRepository],
  ["ExternalArtifact", generatedArtifact],
  [APPLIED_FILES, appliedFiles],
]);

/** The kinds of source that can be fetched. */
const DOWNLOADS = new Map([
  ["GitRepository", fetchRepository],
  ["OCIRepository", fetchArtifact],
]);

/** These say how to reach a source, and nothing of what it holds. */
const ACCESS_FIELDS =
  "interval timeout suspend secretRef proxySecretRef certSecretRef serviceAccountName provider verify".split(" ");

/** The manifests that the makers of Flux and flux-operator publish, at their own registry or at a mirror of it. */
const FLUX_ARTIFACT = /\/(fluxcd\/flux-manifests|controlplaneio-fluxcd\/flux-operator-manifests)\/?$/;

/** What tells us whether a source that we cannot see has changed: its spec, and what it includes from others. */
async function revisionOf(request: SourceRequest): Promise<unknown> {
  const included = (await includedBy(request)).map(({ source, from }) =>
    source.artifact ? filesAt(source.artifact, from).map(([path, { id }]) => [path, id]) : source.revision,
  );
  return [idOf(request.ref), omit(request.spec, ACCESS_FIELDS), included];
}

async function unknownSource(request: SourceRequest, failure?: FetchError): Promise<Source> {
  const { ref, object, spec, context } = request;
  const id = idOf(ref);
  const isGit = ref.kind === "GitRepository";
  const where = !object ? "is not declared in Git" : isGit ? "is another repository" : "is not mapped to a directory";
  const url = textAt(spec, "url");
  const mayBeOurs = !FLUX_ARTIFACT.test(url) && (!isGit || !object || hasPlaceholder(url));
  const reason = `its source, ${id}, ${where}${failure ? `, and was not fetched (${failure.message})` : ""}`;
  const notFetched = isGit ? "git-not-fetched" : "artifact-not-fetched";
  const obstacle = failure ? (failure.obstacle ?? notFetched) : "unmapped-source";
  return {
    ...unseenSource(reason, await revisionOf(request), obstacle),
    unmapped: mayBeOurs ? `sources: { ${id}: DIRECTORY }` : undefined,
    unfetched: failure && context.settings.network ? `${id} could not be fetched: ${failure.message}.` : undefined,
  };
}

/** The last resort: the source itself, over the network. */
async function fetchedSource(request: SourceRequest): Promise<Source> {
  const { ref, object, spec, context } = request;
  const download = object && DOWNLOADS.get(ref.kind);
  if (!download) return unknownSource(request);
  try {
    return await served(await context.repositories.fetch(download, spec), "", request);
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    return unknownSource(request, error);
  }
}

/** What a source serves on this side of the change. `chain` has the sources that include it. */
export async function resolveSource(
  ref: ObjectRef,
  context: SourceContext,
  path?: string,
  chain: readonly string[] = [],
): Promise<Source> {
  if (chain.includes(keyOf(ref))) return failingSource(`${idOf(ref)} includes itself`);
  const isRoot = (): boolean => keyOf(ref) === keyOf(context.rootSource());
  const object =
    context.find(ref) ??
    (isRoot()
      ? undefined
      : (declaredSource(context.settings.platform ?? context.tree, ref) ?? declaredSource(context.baseTree(), ref)));
  const other = (included: ObjectRef): Promise<Source> =>
    resolveSource(included, context, undefined, [...chain, keyOf(ref)]);
  const request = { ref, object, spec: object ? specOf(object) : {}, path, context, other };
  const source =
    (await mappedSource(request)) ??
    (await PROVIDERS.get(ref.kind)?.(request)) ??
    (await inferredSource(request)) ??
    (await proposedSource(request)) ??
    (await fetchedSource(request));
  context.note(source);
  return source;
}
