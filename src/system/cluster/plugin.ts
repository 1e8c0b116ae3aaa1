// A kubeconfig's credential plugin, run as kubectl runs it. The client's own way writes the plugin's env into ours.

import { readFileSync } from "node:fs";
import type { Cluster, User } from "@kubernetes/client-node/dist/config_types.js";
import { at, listAt, textAt } from "../../model/fields.ts";
import { run } from "../programs/run.ts";

/** Gives the user the plugin's credentials, and tells the time until which they hold. */
export async function logIn(user: User, exec: unknown, cluster: Cluster, seconds: number): Promise<number> {
  const about = {
    server: cluster.server,
    "tls-server-name": cluster.tlsServerName,
    "insecure-skip-tls-verify": cluster.skipTLSVerify,
    "certificate-authority-data": cluster.caFile ? readFileSync(cluster.caFile, "base64") : cluster.caData,
  };
  const spec = { interactive: false, cluster: at(exec, "provideClusterInfo") ? about : undefined };
  const env = {
    ...Object.fromEntries(listAt(exec, "env").map((each) => [textAt(each, "name"), textAt(each, "value")])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion: at(exec, "apiVersion"), spec }),
  };
  const options = { label: "The credential plugin", seconds, env };
  const { exitCode, stdout, stderr } = await run(textAt(exec, "command"), listAt(exec, "args").map(String), options);
  if (exitCode !== 0) throw new Error(stderr);
  const given = (key: string): string => textAt(JSON.parse(stdout), "status", key);
  const [certData, keyData] = [given("clientCertificateData"), given("clientKeyData")].map(btoa);
  Object.assign(user, { token: given("token"), certData, keyData });
  return Date.parse(given("expirationTimestamp")) || Date.now() + 60_000;
}
