// An OCI artifact, pulled with the logins of Docker or Podman.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MachineError } from "../../../model/errors.ts";
import { type Fields, fieldsAt, textAt } from "../../../model/fields.ts";
import { filesOnDisk, storeOnce } from "../../../system/disk.ts";
import { Git } from "../../../system/git/command.ts";
import { type Tree, TreeReader } from "../../../system/git/trees.ts";
import { trusted } from "../../../system/http.ts";
import { scratchDirectory, writeFiles } from "../../../system/scratch.ts";
import { checkedUrl, FetchError, type Fetcher, reasonOf } from "./fetching.ts";
import { dockerLogin } from "./logins.ts";
import { filesInLayer, Registry, withoutLoginInTheClear } from "./registry.ts";

const FLUX_CONTENT = "application/vnd.cncf.flux.content.v1.tar+gzip";

/**
 * Pulls an OCIRepository's artifact. As in Flux, `ref.digest` takes priority over `ref.semver`, and that over
 * `ref.tag`.
 */
export async function fetchArtifact(fetcher: Fetcher, spec: Fields): Promise<Tree> {
  const address = checkedUrl(textAt(spec, "url"), ["oci"]);
  const type = textAt(spec, "layerSelector", "mediaType");
  const registry = new Registry(spec, {
    seconds: fetcher.seconds,
    tls: { ca: trusted() },
    login: withoutLoginInTheClear(spec.insecure, dockerLogin),
  });
  const ask = <T>(call: () => Promise<T>): Promise<T> =>
    fetcher.ask(address, call).catch((error: unknown) => {
      if (error instanceof FetchError || error instanceof MachineError) throw error;
      throw new FetchError(reasonOf(error));
    });
  const revision = textAt(spec, "ref", "digest") || (await ask(() => registry.resolve(fieldsAt(spec, "ref"))));
  const path = fetcher.cachePath(address, ["", FLUX_CONTENT].includes(type) ? revision : `${revision} ${type}`);
  const git = new Git(scratchDirectory("artifact"));
  const reader = new TreeReader({ git, urls: [], shallow: true, foreign: "fetched" });
  if (path && existsSync(path))
    return reader.treeOfFiles(
      revision,
      new Map(filesOnDisk(path).map((file) => [file, readFileSync(join(path, file))])),
    );
  const artifact = await ask(() => registry.pull(revision));
  if (!artifact) throw new FetchError(`its registry has no such layer at ${revision}`);
  const files = await filesInLayer(artifact.layer);
  if (path) storeOnce(path, (partial) => writeFiles(partial, files));
  return reader.treeOfFiles(revision, files);
}
