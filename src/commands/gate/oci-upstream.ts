import { rootCertificates } from "node:tls";
import { GuardError } from "../../model/errors.ts";
import { fieldsAt } from "../../model/fields.ts";
import { idOf } from "../../model/objects.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { FetchError } from "../../render/sources/remote/fetching.ts";
import { entryFor, filesInLayer, RateLimitError, Registry } from "../../render/sources/remote/registry.ts";
import type { Repository } from "../../system/git/repository.ts";
import { scratchDirectory } from "../../system/scratch.ts";
import { proxyOf, requestThrough } from "./proxy.ts";
import { unpinnedSpecOf } from "./source.ts";
import { type Access, bareRepositoryIn, LostPinError, type Upstream } from "./upstream.ts";

/**
 * Stores an OCI artifact as a Git commit, so that it is judged like any other change. Its annotations become the commit
 * message, where a marker is looked for.
 */
async function commitArtifact(
  registry: Registry,
  repository: Repository,
  revision: string,
  parent?: string,
): Promise<string | undefined> {
  const artifact = await registry.pull(revision);
  if (!artifact) return undefined;
  const files = await filesInLayer(artifact.layer);

  // The commit is written as a stream for git fast-import, which needs no work tree.
  const data = (bytes: Buffer): Buffer[] => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")];
  const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const stream = [
    Buffer.from("commit refs/heads/artifact\ncommitter flux-prune-guard <flux-prune-guard@localhost> 0 +0000\n"),
    ...data(Buffer.from(`${revision}\n\n${Object.values(artifact.annotations).join("\n")}`)),
    Buffer.from(parent ? `from ${parent}\ndeleteall\n` : ""),
    ...[...files]
      .filter(([path]) => !/(^|\/)\.git\//i.test(path))
      .flatMap(([path, bytes]) => [Buffer.from(`M 100644 inline ${quoted(path)}\n`), ...data(bytes)]),
  ];
  await repository.git.text(["fast-import", "--force"], { input: Buffer.concat(stream) });
  return repository.git.text(["rev-parse", "refs/heads/artifact"]);
}

export async function ociUpstream(access: Access): Promise<Upstream> {
  const { source, seconds, secretAt } = access;
  const spec = unpinnedSpecOf(source);
  const [config] = peekDocuments((await secretAt("secretRef"))[".dockerconfigjson"] ?? "", "the Secret");
  const certificates = await secretAt("certSecretRef");
  const ca = certificates["ca.crt"] ?? certificates.caFile;
  const tls = { ca: ca && [...rootCertificates, ca], cert: certificates["tls.crt"], key: certificates["tls.key"] };
  const proxy = await proxyOf(access);
  const registry = new Registry(spec, {
    seconds,
    // Without a proxySecretRef, connect directly. A proxy in the pod's environment is meant for Git, and a registry is
    // often inside the cluster.
    tls: { ...tls, ...(proxy ? requestThrough(proxy) : { agent: false }) },
    login: async (host) => entryFor(host, fieldsAt(config, "auths")),
  });
  const rethrowWithSource = (error: unknown): never => {
    const advice = error instanceof RateLimitError ? "" : " Check its ref and secretRef.";
    throw error instanceof FetchError
      ? new GuardError(`${idOf(source)} cannot be read: ${error.message}.${advice}`)
      : error;
  };
  return {
    tip: () => registry.resolve(fieldsAt(spec, "ref")).catch(rethrowWithSource),
    async between(pin, tip) {
      const repository = await bareRepositoryIn(scratchDirectory("artifacts"));
      const base = await commitArtifact(registry, repository, pin).catch(rethrowWithSource);
      if (!base)
        throw new LostPinError(
          `The pinned artifact ${pin} is no longer in the registry, so there is nothing to compare with.`,
        );
      const commit = await commitArtifact(registry, repository, tip, base).catch(rethrowWithSource);
      if (!commit) throw new GuardError(`${tip} has no layer that ${idOf(source)} selects. Check its layerSelector.`);
      return { repository, base, stops: [{ revision: tip, commit }] };
    },
  };
}
