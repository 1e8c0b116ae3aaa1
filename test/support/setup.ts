import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { useTools } from "../../scripts/tools.mjs";

/** Tests get their programs, and none of this machine's cluster, logins or Git settings. */
export default async function setup(project) {
  await useTools(project.getProvidedContext().tools);
  const root = realpathSync(mkdtempSync(join(tmpdir(), "guard-tests-")));
  for (const name of Object.keys(process.env))
    if (/^(GITHUB|GITLAB|GITEA|FORGEJO|CI|INPUT|RUNNER|GIT)_|_COLOR$/.test(name)) delete process.env[name];
  Object.assign(process.env, {
    TMPDIR: root,
    KUBECONFIG: join(root, "no-cluster"),
    KUBECACHEDIR: join(root, "kube-cache"),
    HELM_CONFIG_HOME: join(root, "helm"),
    HELM_CACHE_HOME: join(root, "helm-cache"),
    DOCKER_CONFIG: join(root, "docker"),
    // Not /dev/null: as root, a program that writes a setting would put a file in its place.
    GIT_CONFIG_GLOBAL: join(root, "gitconfig"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CEILING_DIRECTORIES: root,
    GIT_AUTHOR_NAME: "Test",
    GIT_COMMITTER_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_EMAIL: "test@example.com",
    NO_PROXY: "127.0.0.1,localhost",
  });
  return () => rm(root, { recursive: true, force: true });
}
