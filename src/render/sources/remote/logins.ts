// The logins that Docker, Podman and helm have on this machine.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fieldsAt, listAt, textAt } from "../../../model/fields.ts";
import { parseDocuments } from "../../../model/yaml.ts";
import { helm, NO_CLUSTER } from "../../../system/programs/programs.ts";
import { run } from "../../../system/programs/run.ts";
import { scratchDirectory } from "../../../system/scratch.ts";
import { entryFor } from "./registry.ts";

const textOf = (file: string | undefined): string =>
  file && existsSync(file) ? readFileSync(file, "utf8").trim() : "";

async function loginIn(file: string | undefined, host: string): Promise<unknown> {
  const config = JSON.parse(textOf(file) || "{}");
  const helper = entryFor(host, fieldsAt(config, "credHelpers")) || textAt(config, "credsStore");
  if (!helper) return entryFor(host, fieldsAt(config, "auths"));
  const inputFile = join(scratchDirectory("login"), "host");
  // Docker Hub has three host names, and `docker login` files its login under this one address for all of them.
  writeFileSync(inputFile, /^(index\.|registry-1\.)?docker\.io$/.test(host) ? "https://index.docker.io/v1/" : host);
  const { exitCode, stdout } = await run(`docker-credential-${helper}`, ["get"], {
    label: "Docker's login",
    seconds: 30,
    inputFile,
  });
  if (exitCode !== 0) return undefined;
  const { Username, Secret } = JSON.parse(stdout);
  return Username === "<token>" ? { identitytoken: Secret } : { username: Username, password: Secret };
}

export function dockerLogin(host: string): Promise<unknown> {
  const { DOCKER_CONFIG, REGISTRY_AUTH_FILE, XDG_RUNTIME_DIR, XDG_CONFIG_HOME } = process.env;
  // As in the flux CLI, the first file that exists is the only one that counts.
  const file = [
    join(DOCKER_CONFIG || join(homedir(), ".docker"), "config.json"),
    REGISTRY_AUTH_FILE,
    XDG_RUNTIME_DIR && join(XDG_RUNTIME_DIR, "containers/auth.json"),
    join(XDG_CONFIG_HOME || join(homedir(), ".config"), "containers/auth.json"),
  ].find((each) => each && existsSync(each));
  return loginIn(file, host);
}

export interface HelmLogins {
  /** From `helm registry login`, or else Docker's. */
  readonly registry: (host: string) => Promise<unknown>;
  /** The entries that `helm repo add` wrote. */
  readonly repositories: () => readonly unknown[];
}

export async function helmLogins(): Promise<HelmLogins> {
  const { stdout } = await helm(["env"], { label: "helm env", seconds: 30, env: NO_CLUSTER });
  const [registries, repositories] = ["REGISTRY", "REPOSITORY"].map(
    (name) => new RegExp(`^HELM_${name}_CONFIG="(.*)"`, "m").exec(stdout)?.[1],
  );
  return {
    registry: async (host) => (await loginIn(registries, host)) ?? dockerLogin(host),
    repositories: () => listAt(parseDocuments(textOf(repositories), "helm's repositories.yaml")[0], "repositories"),
  };
}
