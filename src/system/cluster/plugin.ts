// Runs a kubeconfig's credential plugin as kubectl does. The Kubernetes client can do that too, but it copies the
// plugin's `env` into our process.env, from where every later child process would inherit it.

import { readFileSync } from "node:fs";
import type { Cluster, User } from "@kubernetes/client-node/dist/config_types.js";
import { at, listAt, textAt } from "../../model/fields.ts";
import { run } from "../programs/run.ts";

/**
 * Runs the plugin, and stores its token or certificate in `user`. Returns when they expire, in milliseconds since the
 * epoch. If the plugin does not say, that is in a minute.
 */
export async function logIn(user: User, exec: unknown, cluster: Cluster, seconds: number): Promise<number> {
  const clusterInfo = {
    server: cluster.server,
    "tls-server-name": cluster.tlsServerName,
    "insecure-skip-tls-verify": cluster.skipTLSVerify,
    "certificate-authority-data": cluster.caFile ? readFileSync(cluster.caFile, "base64") : cluster.caData,
  };
  const spec = { interactive: false, cluster: at(exec, "provideClusterInfo") ? clusterInfo : undefined };
  const env = {
    ...Object.fromEntries(listAt(exec, "env").map((each) => [textAt(each, "name"), textAt(each, "value")])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion: at(exec, "apiVersion"), spec }),
  };
  const options = { label: "The credential plugin", seconds, env };
  const { exitCode, stdout, stderr } = await run(textAt(exec, "command"), listAt(exec, "args").map(String), options);
  if (exitCode !== 0) throw new Error(stderr);
  const statusField = (key: string): string => textAt(JSON.parse(stdout), "status", key);
  const [certData, keyData] = [statusField("clientCertificateData"), statusField("clientKeyData")].map(btoa);
  Object.assign(user, { token: statusField("token"), certData, keyData });
  return Date.parse(statusField("expirationTimestamp")) || Date.now() + 60_000;
}
