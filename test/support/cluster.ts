// A real etcd and kube-apiserver on loopback. No controller runs, so `reconcile` does kustomize-controller's part.
import { generateKeyPairSync } from "node:crypto";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { yaml } from "./manifests.ts";
import { daemon, freePort, run, succeed, until } from "./programs.ts";
import { temporary, write } from "./repository.ts";

const inventoryId = ({ apiVersion, kind, metadata }) => {
  const [v, group = ""] = apiVersion.split("/").reverse();
  return { id: [metadata.namespace ?? "", metadata.name.replaceAll(":", "__"), group, kind].join("_"), v };
};

export async function startCluster(serverFlags = {}) {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
  const directory = write(temporary(), { "sa.key": key, "tokens.csv": "admin-token,admin,admin,system:masters\n" });
  const [client, peer, port] = [await freePort(), await freePort(), await freePort()];
  const [clientUrl, peerUrl] = [client, peer].map((each) => `http://127.0.0.1:${each}`);
  const flags = (values) => Object.entries(values).map(([name, value]) => `--${name}=${value}`);
  const stopEtcd = daemon(
    "etcd",
    flags({
      "data-dir": "etcd",
      "unsafe-no-fsync": true,
      "listen-client-urls": clientUrl,
      "advertise-client-urls": clientUrl,
      "listen-peer-urls": peerUrl,
      "initial-advertise-peer-urls": peerUrl,
      "initial-cluster": `default=${peerUrl}`,
    }),
    directory,
  );
  const stopServer = daemon(
    "kube-apiserver",
    flags({
      ...serverFlags,
      "etcd-servers": clientUrl,
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "secure-port": port,
      "cert-dir": "certs",
      "endpoint-reconciler-type": "none",
      "service-cluster-ip-range": "10.0.0.0/24",
      "token-auth-file": "tokens.csv",
      "authorization-mode": "RBAC",
      "service-account-issuer": "https://127.0.0.1",
      "service-account-key-file": "sa.key",
      "service-account-signing-key-file": "sa.key",
    }),
    directory,
  );

  const address = { url: `https://127.0.0.1:${port}`, certificate: join(directory, "certs/apiserver.crt") };

  function envFor(token, { url, certificate } = address) {
    const config = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [
        {
          name: "test",
          cluster: { server: url, "certificate-authority": certificate },
        },
      ],
      users: [{ name: "test", user: { token } }],
      contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
      "current-context": "test",
    };
    return { KUBECONFIG: join(write(temporary(), { config: yaml(config) }), "config") };
  }
  const env = envFor("admin-token");
  const kubectl = (args, input) => succeed("kubectl", args, { env, input });
  const apply = (manifests) =>
    kubectl(
      ["apply", "--server-side", "--force-conflicts", "--field-manager=kustomize-controller", "-f", "-"],
      manifests,
    );
  const stop = async () => {
    await stopServer();
    await stopEtcd();
  };

  /** Applies what a live Kustomization builds from a directory, and records its inventory. */
  async function reconcile(name, cwd, path, revision = "main@sha1:0") {
    const built = await succeed("flux", ["build", "kustomization", name, `--path=${path}`], { cwd, env });
    await apply(built);
    const status = {
      inventory: { entries: loadAll(built).filter(Boolean).map(inventoryId) },
      lastAppliedRevision: revision,
    };
    await kubectl([
      "patch",
      "kustomization",
      name,
      "--namespace=flux-system",
      "--subresource=status",
      "--type=merge",
      "-p",
      JSON.stringify({ status }),
    ]);
  }

  try {
    await until(async () => (await run("kubectl", ["get", "--raw=/readyz"], { env })).exitCode === 0, "kube-apiserver");
    const components = loadAll(
      await succeed(
        "flux",
        ["install", "--export", "--components=source-controller,kustomize-controller,helm-controller"],
        { env },
      ),
    );
    await apply(yaml(components.filter((each) => ["CustomResourceDefinition", "Namespace"].includes(each?.kind))));
    await kubectl(["wait", "--for=condition=Established", "crd", "--all", "--timeout=60s"]);
  } catch (error) {
    await stop();
    throw error;
  }
  const tokenOf = async (account) => (await kubectl(["create", "token", account, "--namespace=flux-system"])).trim();
  const as = async (account) => envFor(await tokenOf(account));
  return { env, address, envFor, tokenOf, kubectl, apply, reconcile, as, stop };
}
