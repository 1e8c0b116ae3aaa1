import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { TOKEN } from "../support/github.ts";
import { claim, deployment, PRUNE_DISABLED, range, withOld, yaml } from "../support/manifests.ts";
import { ROOT, run, succeed } from "../support/programs.ts";
import { commit, daysAgo, git, temporary, write } from "../support/repository.ts";

const web = (image) => ({ "apps/web.yaml": yaml(deployment("web", image)) });
const list = (...files) => ({ "apps/kustomization.yaml": yaml({ resources: ["web.yaml", ...files] }) });
const unprotected = { "apps/data.yaml": yaml(claim("data")) };
const retirement = {
  base: withOld(1, {
    ...web("web:1"),
    ...list("data.yaml"),
    "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })),
  }),
  history: [{ date: daysAgo(3) }],
  change: list(),
};

function pushToMain(hub, files) {
  git(hub.directory, "switch", "main");
  const [before, after] = [hub.sha("main"), commit(hub.directory, { files })];
  hub.push("main");
  return { event: "push", sha: after, payload: { ref: "refs/heads/main", before, after } };
}

const calls = (hub) => hub.state.requests.filter((line) => line.includes("/api/"));

test.concurrent("a reverted protection re-runs the check, which then judges the present base", async (context) => {
  const { expect } = context;
  const hub = await hosted(retirement, context);
  const opened = hub.openPull();
  expect((await runAction(hub, pushToMain(hub, web("web:2")))).verdict).toBe("pass");
  expect(calls(hub)).toEqual([]);

  const result = await runAction(hub, pushToMain(hub, unprotected));
  expect(calls(hub).at(-1), result.log).toMatch(/^POST .*\/runs\/7\/rerun$/);
  expect((await runAction(hub, opened, { env: { GITHUB_RUN_ATTEMPT: "2" } })).verdict).toBe("block");
});

test.concurrent("a missing permission is named, and the push still passes", async (context) => {
  const hub = await hosted(retirement, context);
  hub.openPull();
  hub.state.readOnly = true;
  const result = await runAction(hub, pushToMain(hub, unprotected));
  context.expect(result.log).toMatch(/::warning::.*#7 to block.*actions: write/);
  context.expect(result).toMatchObject({ verdict: "pass", exitCode: 0 });
});

test.concurrent("100 pull requests that remove nothing cost a few requests", async (context) => {
  const hub = await hosted({ ...retirement, change: undefined }, context);
  hub.state.pulls = range(100).map((number) => ({
    number,
    head: { sha: commit(hub.directory, { files: web(`web:1.${number}`) }) },
    base: { ref: "main" },
  }));
  hub.push("main", "pr:refs/pull/100/head");
  const result = await runAction(hub, pushToMain(hub, unprotected));
  context.expect(result.log).not.toContain("checked again");
  context.expect(calls(hub)).toEqual(["GET /api/v3/repos/acme/fleet/pulls"]);
  context.expect(hub.state.requests.length).toBeLessThan(40);
});

test.concurrent("the workflow that init writes blocks a pull request under a real runner", async (context) => {
  const hub = await hosted({ ...retirement, base: { ...retirement.base, ...unprotected } }, context);
  const { sha, payload } = hub.openPull();
  await succeed(process.execPath, [join(ROOT, "dist/cli.js"), "init", "--no-network"], { cwd: hub.directory });
  const [home, action] = [write(temporary(), { "event.json": JSON.stringify(payload) }), temporary()];
  for (const path of ["action.yml", "package.json", "dist"])
    cpSync(join(ROOT, path), join(action, path), { recursive: true });
  git(hub.directory, "remote", "set-url", "origin", `${hub.url}/acme/fleet`);
  const variables = {
    GITHUB_SERVER_URL: hub.url,
    GITHUB_API_URL: `${hub.url}/api/v3`,
    GITHUB_REPOSITORY: "acme/fleet",
    SHA_REF: sha,
  };
  const { exitCode, stdout, stderr } = await run(
    "act",
    [
      ...["pull_request", "-P", "ubuntu-latest=-self-hosted", "--action-offline-mode", "--no-cache-server"],
      ...[
        "--container-daemon-socket",
        "-",
        "--eventpath",
        join(home, "event.json"),
        "--secret",
        `GITHUB_TOKEN=${TOKEN}`,
      ],
      ...["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"],
      ...["--local-repository", `flux-prune-guard/flux-prune-guard@v0=${action}`],
      ...Object.entries(variables).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
    ],
    {
      cwd: hub.directory,
      env: {
        HOME: home,
        XDG_CACHE_HOME: home,
        XDG_CONFIG_HOME: home,
        ACT_DISABLE_VERSION_CHECK: "1",
        DOCKER_HOST: `unix://${home}/none`,
      },
    },
  );
  context.expect(hub.state.comments[0]?.body, stdout + stderr).toContain("Blocked");
  context.expect(exitCode).toBe(1);
});
