import { textAt } from "../model/fields.ts";
import { idOf, keyOf, type ObjectRef, specOf } from "../model/objects.ts";
import { hasPlaceholder } from "../model/placeholders.ts";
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

/** The kinds of source whose files can be worked out. Any kind can also be mapped. */
const PROVIDERS: ReadonlyMap<string, Provider> = new Map([
  ["GitRepository", gitRepository],
  ["ExternalArtifact", generatedArtifact],
]);

const REVISION_FIELDS = ["url", "ref", "ignore", "include", "bucketName", "prefix", "sparseCheckout"];

function unknownSource({ ref, object, spec }: SourceRequest): Source {
  const id = idOf(ref);
  const isGit = ref.kind === "GitRepository";
  const where = !object ? "is not declared in Git" : isGit ? "is another repository" : "is not mapped to a directory";
  const mayBeOurs = !isGit || !object || hasPlaceholder(textAt(spec, "url"));
  return {
    ...unseenSource(`its source, ${id}, ${where}`, [id, ...REVISION_FIELDS.map((key) => spec[key])]),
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
    unknownSource(request);
  context.note(source);
  return source;
}
