// Real servers on loopback. Each is given with the function that stops it.

import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { yaml } from "./manifests.ts";
import { daemon, freePort, listen, succeed, until } from "./programs.ts";
import { temporary, write } from "./repository.ts";

/** An OCI registry, from the distribution project. */
export async function startRegistry(auth, files = {}) {
  const host = `127.0.0.1:${await freePort()}`;
  const config = { version: 0.1, http: { addr: host }, storage: { filesystem: { rootdirectory: "data" } }, auth };
  const stop = daemon(
    "docker-registry",
    ["serve", "config.yml"],
    write(temporary(), { "config.yml": yaml(config), ...files }),
  );
  await until(() => fetch(`http://${host}/v2/`).catch(() => false), "the registry");
  return { host, stop };
}

/** An HTTPS server, with the file of the certificate that a client has to trust. */
export async function startHttps(handler) {
  const directory = temporary();
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  await succeed(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key", "-out", "cert", ...subject],
    { cwd: directory },
  );
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(directory, name)));
  const server = createServer({ key, cert }, handler);
  const url = `https://127.0.0.1:${await listen(server)}`;
  return { url, certificate: join(directory, "cert"), stop: () => server.close().closeAllConnections() };
}
