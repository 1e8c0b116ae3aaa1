// An OCI artifact, pulled with the logins of the Docker config.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { MachineError } from "../../../model/errors.ts";
import { type Fields, fieldsAt, textAt } from "../../../model/fields.ts";
import { storeOnce } from "../../../system/disk.ts";
import { Git } from "../../../system/git/command.ts";
import { type Tree, TreeReader } from "../../../system/git/trees.ts";
import { run } from "../../../system/programs/run.ts";
import { scratchDirectory, writeFiles } from "../../../system/scratch.ts";
import { messageOf, quote } from "../../../system/secrets.ts";
import { checkedUrl, FetchError, type Fetcher, LOOPBACK } from "./fetching.ts";
import { entryFor, filesInLayer, Registry } from "./registry.ts";

const contentOf = (file = ""): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

async function dockerLogin(host: string): Promise<unknown> {
  const config = JSON.parse(
    contentOf(join(process.env.DOCKER_CONFIG || join(homedir(), ".docker"), "config.json")).trim() || "{}",
  );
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
  if (textAt(spec, "layerSelector", "operation") === "copy") throw new FetchError("its layerSelector copies the layer");
  const { SSL_CERT_FILE = "/etc/ssl/certs/ca-certificates.crt", NODE_EXTRA_CA_CERTS } = process.env;
  const registry = new Registry(spec, {
    seconds: fetcher.seconds,
    tls: { ca: [...rootCertificates, contentOf(SSL_CERT_FILE), contentOf(NODE_EXTRA_CA_CERTS)] },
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
  const path = fetcher.cachePath(address, `${revision} ${type}`);
  const layer =
    path && existsSync(path) ? readFileSync(join(path, "layer")) : (await ask(() => registry.pull(revision)))?.layer;
  if (!layer) throw new FetchError(`its registry has no such layer at ${revision}`);
  if (path) storeOnce(path, (partial) => writeFiles(partial, new Map([["layer", layer]])));
  const reader = new TreeReader({
    git: new Git(scratchDirectory("artifact")),
    urls: [],
    shallow: true,
    foreign: "fetched",
  });
  return reader.treeOfFiles(revision, await filesInLayer(layer));
}
