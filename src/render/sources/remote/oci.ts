// An OCI artifact, pulled with the logins of Docker or Podman.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { MachineError } from "../../../model/errors.ts";
import { type Fields, fieldsAt, textAt } from "../../../model/fields.ts";
import { filesOnDisk, storeOnce } from "../../../system/disk.ts";
import { Git } from "../../../system/git/command.ts";
import { type Tree, TreeReader } from "../../../system/git/trees.ts";
import { trusted } from "../../../system/http.ts";
import { run } from "../../../system/programs/run.ts";
import { scratchDirectory, writeFiles } from "../../../system/scratch.ts";
import { messageOf, quote } from "../../../system/secrets.ts";
import { checkedUrl, FetchError, type Fetcher, LOOPBACK } from "./fetching.ts";
import { entryFor, filesInLayer, Registry } from "./registry.ts";

const FLUX_CONTENT = "application/vnd.cncf.flux.content.v1.tar+gzip";

async function dockerLogin(host: string): Promise<unknown> {
  const { DOCKER_CONFIG, REGISTRY_AUTH_FILE, XDG_RUNTIME_DIR, XDG_CONFIG_HOME } = process.env;
  // As for flux, the first file that exists is the only one that counts.
  const file = [
    join(DOCKER_CONFIG || join(homedir(), ".docker"), "config.json"),
    REGISTRY_AUTH_FILE,
    XDG_RUNTIME_DIR && join(XDG_RUNTIME_DIR, "containers/auth.json"),
    join(XDG_CONFIG_HOME || join(homedir(), ".config"), "containers/auth.json"),
  ].find((each) => each && existsSync(each));
  const config = JSON.parse((file && readFileSync(file, "utf8").trim()) || "{}");
  const helper = entryFor(host, fieldsAt(config, "credHelpers")) || textAt(config, "credsStore");
  if (!helper) return entryFor(host, fieldsAt(config, "auths"));
  const inputFile = join(scratchDirectory("login"), "host");
  writeFileSync(inputFile, /^(index\.)?docker\.io$/.test(host) ? "https://index.docker.io/v1/" : host);
  const { exitCode, stdout } = await run(`docker-credential-${helper}`, ["get"], {
    label: "Docker's login",
    seconds: 30,
    inputFile,
  });
  const { Username, Secret } = exitCode === 0 ? JSON.parse(stdout) : {};
  return Username === "<token>" ? { identitytoken: Secret } : { username: Username, password: Secret };
}

/** A digest beats a range, which beats a tag. */
export async function fetchArtifact(fetcher: Fetcher, spec: Fields): Promise<Tree> {
  const address = checkedUrl(textAt(spec, "url"), ["oci"]);
  const type = textAt(spec, "layerSelector", "mediaType");
  const registry = new Registry(spec, {
    seconds: fetcher.seconds,
    tls: { ca: trusted() },
    login: async (host) => (spec.insecure === true && !LOOPBACK.test(address.hostname) ? undefined : dockerLogin(host)),
  });
  // A parser's message can quote a login.
  const ask = <T>(call: () => Promise<T>): Promise<T> =>
    fetcher.ask(address, call).catch((error: unknown) => {
      if (error instanceof FetchError || error instanceof MachineError) throw error;
      throw new FetchError(
        error instanceof SyntaxError
          ? "its semverFilter, the registry's answer or the Docker login is not valid"
          : quote(messageOf(error), 300),
      );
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
