import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { cached } from "../../collections.ts";
import { GuardError } from "../../errors.ts";
import { normalizeUrl, openRepository, resolveCommits } from "../../git/repository.ts";
import { type Tree, TreeReader } from "../../git/trees.ts";
import { at, type Fields, fieldsAt, listAt, textAt, textsAt } from "../../model/fields.ts";
import { idOf, type KubeObject, keyOf, type ObjectRef } from "../../model/objects.ts";
import { childOf, cleanPath, directoriesOf, isWithin, resolvePath } from "../../model/paths.ts";
import { isSuspended } from "../../plan/owners.ts";
import { type Artifact, artifactOf, filesBelow } from "../build/artifact.ts";
import { hasPlaceholder } from "../build/variables.ts";
import type { Scope } from "../recipe.ts";
import { generatedSource, isGenerator } from "./generator.ts";
import { commitOfRef, describeRef, gitRefOf } from "./git-ref.ts";
import { failingSource, type Source, unseenSource } from "./source.ts";

const artifacts = new WeakMap<Tree, Map<string, Artifact>>();

/** What a source with this spec serves of a directory of the tree. */
export function artifactOfTree(tree: Tree, directory = "", spec: Fields = {}, included: Included[] = []): Artifact {
  const sparse = textsAt(spec, "sparseCheckout").map(cleanPath);
  const ignore = textAt(spec, "ignore");
  const make = (): Artifact => {
    const all = [...filesBelow(tree.files, directory)];
    const files = new Map(all.filter(([path]) => sparse.length === 0 || sparse.some((kept) => isWithin(kept, path))));
    const submodules = [...files].filter(([, { type }]) => type === "submodule" && spec.recurseSubmodules === true);
    const opaque = new Map(
      submodules.map(([path, { id }]) => [path, { reason: `${path} is a submodule`, revision: id }]),
    );
    for (const { source, from, to } of included) {
      if (!source.artifact)
        opaque.set(to, { reason: source.problem.reason, revision: JSON.stringify(source.revision) });
      else for (const [path, file] of filesBelow(source.artifact.files, from)) files.set(childOf(to, path), file);
    }
    return artifactOf(files, { ignore, ignoreFiles: true, opaque });
  };
  if (included.length > 0) return make();
  const ofTree = cached(artifacts, tree, () => new Map<string, Artifact>());
  return cached(ofTree, JSON.stringify([directory, sparse, ignore, spec.recurseSubmodules === true]), make);
}

interface Included {
  readonly source: Source;
  readonly from: string;
  readonly to: string;
}

interface Request {
  readonly ref: ObjectRef;
  readonly spec: Fields;
  readonly scope: Scope;
  readonly resolveOther: (ref: ObjectRef) => Promise<Source>;
}

async function served(tree: Tree, directory: string, { ref, spec, resolveOther }: Request): Promise<Source> {
  const included: Included[] = [];
  for (const include of listAt(spec, "include")) {
    const name = textAt(include, "repository", "name");
    const [from, to] = [cleanPath(textAt(include, "fromPath")), cleanPath(textAt(include, "toPath") || name)];
    included.push({ source: await resolveOther({ ...ref, name }), from, to });
  }
  const artifact = artifactOfTree(tree, directory, spec, included);
  const absent = textsAt(spec, "sparseCheckout").find((path) => !artifact.directories.has(cleanPath(path)));
  return absent ? failingSource(`${idOf(ref)} has ${absent} in its sparseCheckout, which is not there`) : { artifact };
}

async function pinned(reader: TreeReader, request: Request): Promise<Source> {
  const gitRef = gitRefOf(request.spec);
  const commit = await commitOfRef(request.scope.workspace, reader.repository, gitRef);
  if (commit) return served(await reader.tree(commit), "", request);
  return unseenSource(`${idOf(request.ref)} follows ${describeRef(gitRef)}, which this clone does not have`, gitRef);
}

/** Only a source that follows the branch merged into moves with the merge. */
async function thisRepository(request: Request): Promise<Source> {
  const { ref, spec, scope } = request;
  const { reader, settings } = scope.workspace;
  const gitRef = gitRefOf(spec);
  const followed = settings.branch ?? gitRefOf(at(scope.rootSource.body, "spec")).value;
  if (!spec.url || (gitRef.type === "branch" && gitRef.value === followed)) return served(scope.tree, "", request);
  if (gitRef.type !== "branch" && gitRef.type !== "semver") return pinned(reader, request);
  const trailing = describeRef(gitRef);
  if (scope.actual) return { ...(await pinned(reader, request)), trailing };
  const held = `${idOf(ref)} follows ${trailing}, so it goes when that catches up.`;
  return { ...(await served(scope.tree, "", request)), held, trailing };
}

/** Another repository, at the ref that the source names. A branch that the checkout lacks is taken to be its HEAD. */
async function checkout(directory: string, request: Request): Promise<Source> {
  const { workspace } = request.scope;
  const reader = await cached(
    workspace.checkouts,
    directory,
    async () => new TreeReader(await openRepository(directory)),
  );
  const source = await pinned(reader, request);
  const isGit = request.ref.kind === "GitRepository";
  if (isGit && (source.artifact || gitRefOf(request.spec).type !== "branch")) return source;
  const [head] = await resolveCommits(reader.repository, ["HEAD"]);
  return head ? served(await reader.tree(head), "", request) : source;
}

async function mapped(path: string, request: Request, trusted: boolean): Promise<Source> {
  const { tree, workspace } = request.scope;
  const directory = resolvePath("", path);
  const outside = resolve(workspace.settings.directory, path);
  const inTree = directory !== undefined && directoriesOf(tree.files.keys()).has(directory);
  if (inTree) return served(tree, directory, request);
  if (trusted && existsSync(join(outside, ".git"))) return checkout(outside, request);
  if (directory !== undefined) return failingSource(`${idOf(request.ref)} is mapped to ${path}, which is not there`);
  const problem = `${idOf(request.ref)} is mapped to ${path}`;
  if (trusted)
    throw new GuardError(`${problem}, which is not a Git checkout. Check it out there, or mend the mapping.`);
  return unseenSource(`${problem}, which is read only once the base's policy says so`, request.spec);
}

function isThisRepository({ ref, spec, scope }: Request): boolean {
  if (ref.kind !== "GitRepository") return false;
  if (!spec.url) return keyOf(ref) === keyOf(scope.rootSource);
  const own = scope.rootSource.kind === "GitRepository" ? [textAt(scope.rootSource.body, "spec", "url")] : [];
  return [...own, ...scope.workspace.reader.repository.urls]
    .map(normalizeUrl)
    .includes(normalizeUrl(textAt(spec, "url")));
}

async function content(request: Request, object: KubeObject | undefined): Promise<Source> {
  const { ref, spec, scope } = request;
  const { sources, proposedSources } = scope.workspace.settings;
  const id = idOf(ref);
  if (Object.hasOwn(sources, id)) {
    const source = await mapped(textAt(sources, id), request, true);
    // A change that renames the directory has to bring its mapping along.
    const renamed = source.problem?.state === "broken" && Object.hasOwn(proposedSources, id);
    return renamed ? mapped(textAt(proposedSources, id), request, false) : source;
  }
  if (object && isGenerator(object)) return generatedSource(object, ref.name, request.resolveOther);
  if (isThisRepository(request)) return thisRepository(request);
  if (Object.hasOwn(proposedSources, id)) {
    const doubt = `only this change maps its source, ${id}, so merge that mapping first`;
    return { ...(await mapped(textAt(proposedSources, id), request, false)), doubt };
  }

  const revision = [
    id,
    ...["url", "ref", "ignore", "include", "bucketName", "prefix", "sparseCheckout"].map((key) => spec[key]),
  ];
  const where = !object
    ? "is not declared in Git"
    : ref.kind === "GitRepository"
      ? "is another repository"
      : "is not mapped to a directory";
  const mayBeOurs = ref.kind !== "GitRepository" || !object || hasPlaceholder(textAt(spec, "url"));
  const unmapped = mayBeOurs ? `sources: { ${id}: DIRECTORY }` : undefined;
  return { ...unseenSource(`its source, ${id}, ${where}`, revision), unmapped };
}

/** What a source serves on this side of the change. */
export async function resolveSource(ref: ObjectRef, scope: Scope, path: readonly string[] = []): Promise<Source> {
  if (path.includes(keyOf(ref))) return failingSource(`${idOf(ref)} includes itself`);
  const found = scope.find(ref, true);
  const resolveOther = (other: ObjectRef): Promise<Source> => resolveSource(other, scope, [...path, keyOf(ref)]);
  const source = await content({ ref, spec: fieldsAt(found?.object.body, "spec"), scope, resolveOther }, found?.object);
  if (found && isSuspended(found.object)) {
    return { ...source, paused: true, held: `${idOf(found.object)} is suspended, so it goes when that resumes.` };
  }
  return found?.gone ? { ...source, held: `${idOf(ref)} is removed, so it goes when a source is back.` } : source;
}
