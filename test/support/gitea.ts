// A real Gitea on loopback, with an organisation and a few users.
import { join } from "node:path";
import { daemon, freePort, succeed, until } from "./programs.ts";
import { createRepository, git, temporary, write } from "./repository.ts";

const USERS = ["author", "keeper", "stranger", "guard", "reader"];

export async function startGitea() {
  const [home, port] = [temporary(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  write(home, {
    "app.ini": `I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${url}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${home}/gitea.db
[security]
INSTALL_LOCK = true
DISABLE_GIT_HOOKS = true
[cron.update_checker]
ENABLED = false
`,
  });
  const config = ["--config", join(home, "app.ini"), "--work-path", home];
  // Gitea writes Git settings, which no other test may get.
  const env = { GIT_CONFIG_GLOBAL: join(home, "gitconfig") };
  await succeed("gitea", [...config, "migrate"], { env });
  const tokens = {};
  for (const name of USERS) {
    const account = [
      `--username=${name}`,
      `--email=${name}@example.com`,
      "--random-password",
      "--must-change-password=false",
    ];
    const said = await succeed("gitea", [...config, "admin", "user", "create", ...account, "--access-token"], { env });
    [tokens[name]] = /\b[0-9a-f]{40}\b/.exec(said);
  }
  const stop = daemon("gitea", [...config, "web"], home, env);
  await until(() => fetch(`${url}/api/healthz`).catch(() => false), "Gitea");

  async function api(user, method, path, body) {
    const headers = { authorization: `token ${tokens[user]}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }
  await api("author", "POST", "/orgs", { username: "acme" });
  const teams = { everyone: USERS, writers: USERS.filter((name) => name !== "reader"), data: ["keeper"] };
  for (const [name, members] of Object.entries(teams)) {
    const team = {
      name,
      permission: name === "everyone" ? "read" : "write",
      includes_all_repositories: true,
      units: ["repo.code", "repo.issues", "repo.pulls"],
    };
    const { id } = await api("author", "POST", "/orgs/acme/teams", team);
    for (const member of members) await api("author", "PUT", `/teams/${id}/members/${member}`);
  }

  let count = 0;
  /** A private repository with a pull request from `pr`. */
  async function openPull(repository) {
    const [directory, name] = [createRepository(repository), `fleet-${++count}`];
    await api("author", "POST", "/orgs/acme/repos", { name, private: true, default_branch: "main" });
    const remote = `http://author:${tokens.author}@127.0.0.1:${port}/acme/${name}`;
    const push = () => succeed("git", ["push", "--quiet", remote, "main", "pr"], { cwd: directory });
    const call = (user, method, path, body) => api(user, method, `/repos/acme/${name}${path}`, body);
    await push();
    const create = () => call("author", "POST", "/pulls", { base: "main", head: "pr", title: "Tidy" });
    await until(() => create().catch(() => false), "the pull request");

    /** What a runner is told. Gitea runs a pull request's workflow on its head, and not on a merge. */
    async function event() {
      const sha = git(directory, "rev-parse", "pr");
      const pull = () => call("author", "GET", "/pulls/1");
      await until(async () => (await pull()).head.sha === sha, "the push");
      const variables = { GITEA_ACTIONS: "true", GITHUB_REPOSITORY: `acme/${name}`, GITHUB_API_URL: `${url}/api/v1` };
      return { event: "pull_request", sha, payload: { pull_request: await pull() }, env: variables };
    }
    async function checkout() {
      const cwd = temporary();
      await succeed("git", ["clone", "--depth=1", "--branch=pr", remote, "."], { cwd });
      git(cwd, "remote", "set-url", "origin", `${url}/acme/${name}`);
      return cwd;
    }
    return { url, directory, push, call, event, checkout };
  }

  return { tokens, openPull, stop };
}
