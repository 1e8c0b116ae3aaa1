// Who gets which credentials, against servers on loopback.
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { dockerLogin } from "../../src/render/sources/remote/logins.ts";
import { Registry } from "../../src/render/sources/remote/registry.ts";
import { ApiServer } from "../../src/system/cluster/api-server.ts";
import { inSession } from "../../src/system/session.ts";
import { temporary, write } from "../support/repository.ts";

afterEach(() => vi.unstubAllEnvs());

async function serve(answer) {
  const logins = [];
  const server = createServer(({ headers }, response) => {
    logins.push(headers.authorization);
    answer(response).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${server.address().port}`, logins };
}

test("a kubeconfig's plugin runs once, with its own environment and KUBERNETES_EXEC_INFO", async () => {
  const { host, logins } = await serve((response) => response.writeHead(404));
  const [server, apiVersion] = [`http://${host}`, "client.authentication.k8s.io/v1"];
  const exec = {
    apiVersion,
    command: "./plugin",
    provideClusterInfo: true,
    env: [{ name: "PLUGIN_KEY", value: "key" }],
  };
  const home = write(temporary(), {
    plugin: `#!/bin/sh\necho "$KUBERNETES_EXEC_INFO" >>"$0.log"\nprintf '{"status":{"token":"%s"}}' "$PLUGIN_KEY"`,
    config: JSON.stringify({
      apiVersion: "v1",
      "current-context": "test",
      contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
      clusters: [{ name: "test", cluster: { server, "insecure-skip-tls-verify": true } }],
      users: [{ name: "test", user: { exec } }],
    }),
  });
  chmodSync(join(home, "plugin"), 0o755);
  vi.stubEnv("KUBECONFIG", join(home, "config"));
  const api = new ApiServer(undefined, 30);
  await Promise.all([api.list("apps", "Deployment"), api.list("batch", "Job")]);
  expect(logins).toEqual(["Bearer key", "Bearer key"]);
  expect(process.env.PLUGIN_KEY).toBeUndefined();
  expect(JSON.parse(readFileSync(join(home, "plugin.log"), "utf8"))).toMatchObject({
    kind: "ExecCredential",
    apiVersion,
    spec: { interactive: false, cluster: { server } },
  });
});

test("a host that a registry redirects to cannot ask for its login", async () => {
  const other = await serve((response) =>
    response.writeHead(401, { "www-authenticate": `Bearer realm="http://${other.host}/token"` }),
  );
  const { host } = await serve((response) => response.writeHead(307, { location: `http://${other.host}/` }));
  const registry = new Registry(
    { url: `oci://${host}/app`, insecure: true },
    { seconds: 30, tls: {}, login: async () => ({ auth: "login" }) },
  );
  await expect(registry.tags()).rejects.toThrow("access denied");
  expect(other.logins.filter(Boolean)).toEqual([]);
});

test.for([
  ["docker.io", "https://index.docker.io/v1/"],
  ["index.docker.io", "https://index.docker.io/v1/"],
  ["registry-1.docker.io", "https://index.docker.io/v1/"],
  ["registry-1.docker.io.example.com", "registry-1.docker.io.example.com"],
])("for the login of %s, a credential helper is asked about %s", async ([host, address]) => {
  const home = write(temporary(), {
    "config.json": JSON.stringify({ credsStore: "echo" }),
    "docker-credential-echo": `#!/bin/sh\nprintf '{"Username":"%s","Secret":"password"}' "$(cat)"`,
  });
  chmodSync(join(home, "docker-credential-echo"), 0o755);
  vi.stubEnv("DOCKER_CONFIG", home);
  vi.stubEnv("PATH", `${home}:${process.env.PATH}`);
  expect(await inSession({}, () => dockerLogin(host))).toEqual({ username: address, password: "password" });
});
