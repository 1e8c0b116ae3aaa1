// How the gate reaches a source, with no cluster: each server is on loopback.

import { execFileSync } from "node:child_process";
import { createHash, generateKeyPairSync, verify } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { notify } from "../../src/commands/gate/announce.ts";
import { gitUpstream } from "../../src/commands/gate/git-upstream.ts";
import { ociUpstream } from "../../src/commands/gate/oci-upstream.ts";
import { Status } from "../../src/commands/gate/status.ts";
import { refuseUnsupported } from "../../src/commands/gate/upstream.ts";
import { objectOf } from "../../src/model/objects.ts";
import { serveGit } from "../support/git-server.ts";
import { source } from "../support/manifests.ts";
import { listen } from "../support/programs.ts";
import { commit, git, temporary, write } from "../support/repository.ts";

afterEach(() => vi.unstubAllEnvs());

async function hostOf(server) {
  onTestFinished(() => void server.close());
  return `127.0.0.1:${await listen(server)}`;
}

async function open(kind, spec, secrets = {}) {
  const refs = Object.fromEntries(Object.keys(secrets).map((field) => [field, { name: field }]));
  const object = objectOf(source(kind, "fleet", { ...spec, ...refs }));
  refuseUnsupported(object);
  const access = { source: object, directory: temporary(), seconds: 30, secretAt: async (key) => secrets[key] ?? {} };
  return (kind === "GitRepository" ? gitUpstream : ociUpstream)(access);
}
const tipOf = async (...args) => (await open(...args)).tip();
const basic = (login) => `Basic ${Buffer.from(login).toString("base64")}`;

const repository = temporary();
git(repository, "init", "--initial-branch=master");
commit(repository, { files: { "a.yaml": "" } });
const HEAD = git(repository, "rev-parse", "HEAD");

async function gitUrl(login) {
  const server = createServer((request, response) =>
    request.headers.authorization === login
      ? serveGit(dirname(repository), request, response)
      : response.writeHead(403).end(),
  );
  return `http://${await hostOf(server)}/${basename(repository)}`;
}

test.for([{ githubAppInstallationID: "7" }, { githubAppInstallationOwner: "mona" }])(
  "a GitHub App with %j logs in, and keeps its token",
  async (installation) => {
    const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    let tokens = 0;
    const api = createServer(({ method, url, headers }, response) => {
      const [head, claims, signature] = headers.authorization.replace("Bearer ", "").split(".");
      const isSigned = verify(
        "sha256",
        Buffer.from(`${head}.${claims}`),
        publicKey,
        Buffer.from(signature, "base64url"),
      );
      if (!isSigned || JSON.parse(Buffer.from(claims, "base64url")).iss !== "12") return response.writeHead(401).end();
      if (url === "/api/v3/users/mona/installation") return response.end('{"id":7}');
      if (`${method} ${url}` !== "POST /api/v3/app/installations/7/access_tokens") return response.writeHead(404).end();
      tokens++;
      response.writeHead(201).end(JSON.stringify({ token: "ghs_one", expires_at: new Date(Date.now() + 3_600_000) }));
    });
    const secretRef = {
      githubAppID: "12",
      githubAppPrivateKey: privateKey.export({ type: "pkcs1", format: "pem" }),
      githubAppBaseURL: `http://${await hostOf(api)}/api/v3`,
      ...installation,
    };
    const spec = { url: await gitUrl(basic("x-access-token:ghs_one")), provider: "github" };
    const tip = (fields) => tipOf("GitRepository", spec, { secretRef: { ...secretRef, ...fields } });
    expect([await tip(), await tip(), tokens]).toEqual([HEAD, HEAD, 1]);
    await expect(tip({ githubAppID: "13" })).rejects.toThrow("answered 401");
    await expect(tip({ githubAppPrivateKey: "none" })).rejects.toThrow("githubAppPrivateKey");
    await expect(tipOf("GitRepository", { url: spec.url }, { secretRef })).rejects.toThrow("provider: github");
  },
);

test("a cloud's workload identity is refused", async () => {
  await expect(open("OCIRepository", { provider: "aws" })).rejects.toThrow("workload identity");
});

/** An ssh that notes the user, needs a key that it can read, and serves the repository itself. */
const SSH = `#!/bin/sh
settings=$(PATH='${process.env.PATH}' ssh -G "$@")
echo "$settings" | grep '^user ' >"$0.user"
ssh-keygen -y -P '' -f "$(echo "$settings" | sed -n 's/^identityfile //p')" >/dev/null && exec git upload-pack ${repository}
`;

function keyWith(password) {
  const file = join(temporary(), "key");
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-a", "1", "-N", password, "-f", file]);
  return { identity: readFileSync(file, "utf8"), known_hosts: "# none", password };
}

test("an SSH key's password opens it, and a URL with no user logs in as git", async () => {
  const directory = temporary();
  writeFileSync(join(directory, "ssh"), SSH, { mode: 0o700 });
  vi.stubEnv("PATH", `${directory}:${process.env.PATH}`);
  const url = `ssh://${await hostOf(createTcpServer((socket) => socket.destroy()))}/fleet`;
  const secretRef = keyWith("it's $ecret");
  expect(await tipOf("GitRepository", { url }, { secretRef })).toBe(HEAD);
  expect(readFileSync(join(directory, "ssh.user"), "utf8")).toBe("user git\n");
  await expect(open("GitRepository", { url }, { secretRef: { ...secretRef, password: "wrong" } })).rejects.toThrow(
    "its password does not open",
  );
});

/** A registry whose tag is an index. Only the second child is for the platform that Flux takes. */
async function registry(status = () => 200) {
  const [contents, requests] = [new Map(), []];
  const store = (value) => {
    const bytes = Buffer.isBuffer(value) ? value : Buffer.from(JSON.stringify(value));
    const digest = `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
    contents.set(digest, bytes);
    return { digest };
  };
  const child = (architecture) => {
    const layer = execFileSync("tar", ["-czf", "-", "-C", write(temporary(), { [architecture]: "x" }), architecture]);
    return { ...store({ layers: [store(layer)] }), platform: { os: "linux", architecture } };
  };
  const { digest } = store({ manifests: [child("arm64"), child("amd64")] });
  const server = createServer(({ method, url, headers }, response) => {
    requests.push(method);
    const wanted = basename(url).replace("latest", digest);
    if (wanted === digest && !headers.accept.includes("image.index")) return response.writeHead(404).end();
    response.writeHead(status(method), { "docker-content-digest": wanted }).end(contents.get(wanted));
  });
  return { digest, requests, spec: { url: `oci://${await hostOf(server)}/fleet`, insecure: true } };
}

test("a registry is polled with HEAD, and an index is followed to linux/amd64", async () => {
  const { digest, requests, spec } = await registry();
  const upstream = await open("OCIRepository", spec);
  expect([await upstream.tip(), requests]).toEqual([digest, ["HEAD"]]);
  const { repository, base } = await upstream.between(digest, digest);
  expect(await repository.git.text(["ls-tree", "--name-only", base])).toBe("amd64");
});

test("a registry without HEAD is asked with GET", async () => {
  const { digest, spec } = await registry((method) => (method === "HEAD" ? 405 : 200));
  expect(await tipOf("OCIRepository", spec)).toBe(digest);
});

test("a 429 is called a rate limit, and spends no pull", async () => {
  const { requests, spec } = await registry(() => 429);
  await expect(tipOf("OCIRepository", spec)).rejects.toThrow(/rate limit[^.]*\.$/);
  expect(requests).toEqual(["HEAD"]);
});

const LOGIN = { username: "mona", password: "p@ss:%word" };

/** Each proxy notes the login that it was given, and reaches only this machine. */
function tunnel(socket, port, greeting) {
  const far = connect(port, "127.0.0.1", () => socket.write(greeting) && far.pipe(socket).pipe(far));
  for (const end of [far, socket]) end.on("error", () => {});
}
const PROXIES = {
  http: (logins) => {
    const note = ({ headers }) => logins.push(atob(headers["proxy-authorization"].slice(6)));
    return createServer((request, response) => {
      note(request);
      serveGit(dirname(repository), request, response);
    }).on("connect", (request, socket) => {
      note(request);
      tunnel(socket, request.url.split(":")[1], "HTTP/1.1 200 OK\r\n\r\n");
    });
  },
  socks5: (logins) =>
    createTcpServer(async (socket) => {
      const ask = (answer) => new Promise((resolve) => socket.once("data", resolve).write(Buffer.from(answer)));
      await ask([]);
      const login = await ask([5, 2]);
      logins.push(`${login.subarray(2, 2 + login[1])}:${login.subarray(3 + login[1])}`);
      const target = await ask([1, 0]);
      tunnel(socket, target.readUInt16BE(target.length - 2), Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    }),
};
async function proxy(scheme) {
  const logins = [];
  return { logins, proxySecretRef: { address: `${scheme}://${await hostOf(PROXIES[scheme](logins))}`, ...LOGIN } };
}

test.for(["http", "socks5"])("Git and a registry are reached through a proxy that speaks %s", async (scheme) => {
  vi.stubEnv("no_proxy", "127.0.0.1");
  const { logins, proxySecretRef } = await proxy(scheme);
  const { digest, spec } = await registry();
  expect(await tipOf("OCIRepository", spec, { proxySecretRef })).toBe(digest);
  expect(logins.splice(0)).toEqual(["mona:p@ss:%word"]);
  expect(await tipOf("GitRepository", { url: await gitUrl() }, { proxySecretRef })).toBe(HEAD);
  expect(logins).toContain("mona:p@ss:%word");
});

test("SSH goes through a SOCKS5 proxy", async () => {
  const { logins, proxySecretRef } = await proxy("socks5");
  let greeting = "";
  const server = createTcpServer((socket) =>
    socket.once("data", (data) => {
      greeting = String(data);
      socket.end();
    }),
  );
  const url = `ssh://${await hostOf(server)}/fleet`;
  await expect(tipOf("GitRepository", { url }, { proxySecretRef, secretRef: keyWith("") })).rejects.toThrow("failed");
  expect([logins, greeting]).toEqual([["mona:p@ss:%word"], expect.stringContaining("SSH-2.0")]);
});

test("an alert that the event server refuses says what to do, and shows in the metrics", async () => {
  const host = await hostOf(createServer((_, response) => response.writeHead(400).end()));
  const held = objectOf(source("GitRepository", "fleet", {}));
  const news = { source: held, revision: HEAD, message: "Held.", reason: "RemovalHeld" };
  await expect(notify(`http://${host}`, news)).rejects.toThrow(/400.*mTLS.*flux_prune_guard_held/);
  const metrics = await metricsAfter({ state: "held", unannounced: true });
  expect(metrics).toContain('flux_prune_guard_unannounced{source="fleet"} 1');
});

async function metricsAfter(...results) {
  const status = new Status();
  for (const result of results) status.record({ source: "fleet", message: "", ...result });
  const server = await status.serve(new URL("http://127.0.0.1:0"), () => 60);
  onTestFinished(() => void server.close());
  return (await fetch(`http://127.0.0.1:${server.address().port}/metrics`)).text();
}

test.for([
  ["outlasts a pass that could not be made", {}, 1],
  ["ends with a pin that Flux does not serve", { tip: HEAD, unserved: true }, 0],
])("a hold's gauge %s", async ([, result, held]) => {
  const metrics = await metricsAfter({ state: "held", tip: HEAD }, { state: "failing", ...result });
  expect(metrics).toContain(`flux_prune_guard_held{source="fleet"} ${held}`);
  expect(metrics).toContain('flux_prune_guard_failing{source="fleet"} 1');
});
