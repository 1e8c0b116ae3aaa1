import { GuardError } from "../../model/errors.ts";
import { type Fields, fieldsAt, listAt, textAt, textsAt } from "../../model/fields.ts";
import { LIMITS, mebibytes } from "../../model/limits.ts";
import { idOf } from "../../model/objects.ts";
import { newestIn } from "../../render/sources/git-ref.ts";
import type { Repository } from "../../system/git/repository.ts";
import { filesInArchive } from "../../system/programs/archive.ts";
import { scratchDirectory } from "../../system/scratch.ts";
import { digestOf, type Registry, registryOf } from "./registry.ts";
import { unpinnedSpecOf } from "./source.ts";
import { type Access, bareRepositoryIn, LostPinError, type Upstream } from "./upstream.ts";

async function newestTag(registry: Registry, ref: Fields): Promise<string | undefined> {
  const tags: string[] = [];
  for (let path: string | undefined = "tags/list"; path && tags.length < 100_000; ) {
    const reply = await registry(path);
    tags.push(...textsAt(JSON.parse(reply?.body.toString() ?? "{}"), "tags"));
    path = /<([^>]+)>/.exec(String(reply?.headers.link))?.[1];
  }
  const filter = new RegExp(textAt(ref, "semverFilter"));
  return newestIn(
    tags.filter((tag) => filter.test(tag)),
    textAt(ref, "semver"),
  );
}

/** An artifact as a commit, whose message is its annotations, so that it is judged as any other change is. */
async function commitArtifact(
  registry: Registry,
  spec: Fields,
  repository: Repository,
  revision: string,
  parent?: string,
): Promise<string | undefined> {
  const checked = async (path: string, wanted: string): Promise<Buffer | undefined> => {
    const reply = await registry(`${path}/${wanted}`);
    if (reply && digestOf(reply.body) !== wanted)
      throw new GuardError(`The registry gave other content for ${wanted}.`);
    return reply?.body;
  };
  const manifest: unknown = JSON.parse((await checked("manifests", revision))?.toString() ?? "{}");
  const type = textAt(spec, "layerSelector", "mediaType");
  const layer = listAt(manifest, "layers").find((each) => !type || textAt(each, "mediaType") === type);
  const archive = layer ? await checked("blobs", textAt(layer, "digest")) : undefined;
  if (!archive) return undefined;
  const files = await filesInArchive(archive, LIMITS.sourceBytes).catch(() => {
    throw new GuardError(`${revision} is not a gzip archive of at most ${mebibytes(LIMITS.sourceBytes)}.`);
  });

  const data = (bytes: Buffer): Buffer[] => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")];
  const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const stream = [
    Buffer.from("commit refs/heads/artifact\ncommitter flux-prune-guard <flux-prune-guard@localhost> 0 +0000\n"),
    ...data(Buffer.from(`${revision}\n\n${Object.values(fieldsAt(manifest, "annotations")).join("\n")}`)),
    Buffer.from(parent ? `from ${parent}\ndeleteall\n` : ""),
    ...[...files]
      .filter(([path]) => !/(^|\/)\.git\//i.test(path))
      .flatMap(([path, bytes]) => [Buffer.from(`M 100644 inline ${quoted(path)}\n`), ...data(bytes)]),
  ];
  await repository.git.text(["fast-import", "--force"], { input: Buffer.concat(stream) });
  return repository.git.text(["rev-parse", "refs/heads/artifact"]);
}

export async function ociUpstream(access: Access): Promise<Upstream> {
  const { source } = access;
  const spec = unpinnedSpecOf(source);
  const ref = fieldsAt(spec, "ref");
  const registry = await registryOf(access);
  return {
    async tip() {
      const tag = ref.semver ? await newestTag(registry, ref) : textAt(ref, "tag") || "latest";
      const reply = tag ? await registry(`manifests/${tag}`) : undefined;
      if (!reply) throw new GuardError(`The registry of ${idOf(source)} has no tag ${tag ?? textAt(ref, "semver")}.`);
      return digestOf(reply.body);
    },
    async between(pin, tip) {
      const repository = await bareRepositoryIn(scratchDirectory("artifacts"));
      const base = await commitArtifact(registry, spec, repository, pin);
      if (!base)
        throw new LostPinError(
          `The pinned artifact ${pin} is no longer in the registry, so there is nothing to compare with.`,
        );
      const commit = await commitArtifact(registry, spec, repository, tip, base);
      if (!commit) throw new GuardError(`${tip} has no layer that ${idOf(source)} selects.`);
      return { repository, base, stops: [{ revision: tip, commit }] };
    },
  };
}
