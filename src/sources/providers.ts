import { omit, textAt } from "../model/fields.ts";
import { idOf, keyOf, type ObjectRef, specOf } from "../model/objects.ts";
import { hasPlaceholder } from "../model/placeholders.ts";
import { filesAt } from "./artifact.ts";
import { generatedArtifact } from "./generator.ts";
import { gitRepository } from "./git-repository.ts";
import { mappedSource, proposedSource } from "./mapping.ts";
import {
  failingSource,
  type Provider,
  type Source,
  type SourceContext,
  type SourceRequest,
  unseenSource,
} from "./source.ts";
import { includedBy } from "./tree-source.ts";

/** The kinds of source whose files can be worked out. Any kind can also be mapped. */
const PROVIDERS: ReadonlyMap<string, Provider> = new Map([
  ["GitRepository", gitRepository],
  ["ExternalArtifact", generatedArtifact],
]);

/** These say how to reach a source, and nothing of what it holds. */
const ACCESS_FIELDS =
  "interval timeout suspend secretRef proxySecretRef certSecretRef serviceAccountName provider verify".split(" ");

/** Stands for the content of a source that cannot be seen: its spec, and what it includes from others. */
async function revisionOf(request: SourceRequest): Promise<unknown> {
  const included = (await includedBy(request)).map(({ source, from }) =>
    source.artifact ? filesAt(source.artifact, from).map(([path, { id }]) => [path, id]) : source.revision,
  );
  return [idOf(request.ref), omit(request.spec, ACCESS_FIELDS), included];
}

async function unknownSource(request: SourceRequest): Promise<Source> {
  const { ref, object, spec } = request;
  const id = idOf(ref);
  const isGit = ref.kind === "GitRepository";
  const where = !object ? "is not declared in Git" : isGit ? "is another repository" : "is not mapped to a directory";
  const mayBeOurs = !isGit || !object || hasPlaceholder(textAt(spec, "url"));
  return {
    ...unseenSource(`its source, ${id}, ${where}`, await revisionOf(request)),
    unmapped: mayBeOurs ? `sources: { ${id}: DIRECTORY }` : undefined,
  };
}

/** What a source serves on this side of the change. `chain` has the sources that include it. */
export async function resolveSource(
  ref: ObjectRef,
  context: SourceContext,
  chain: readonly string[] = [],
): Promise<Source> {
  if (chain.includes(keyOf(ref))) return failingSource(`${idOf(ref)} includes itself`);
  const object = context.find(ref);
  const other = (included: ObjectRef): Promise<Source> => resolveSource(included, context, [...chain, keyOf(ref)]);
  const request = { ref, object, spec: object ? specOf(object) : {}, context, other };
  const source =
    (await mappedSource(request)) ??
    (await PROVIDERS.get(ref.kind)?.(request)) ??
    (await proposedSource(request)) ??
    (await unknownSource(request));
  context.note(source);
  return source;
}
