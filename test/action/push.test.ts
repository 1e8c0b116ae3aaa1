import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { TOKEN } from "../support/github.ts";
import { permissionsOn } from "../support/github-workflow.ts";
import {
  claim,
  deployment,
  dropOld,
  gitRepository,
  POLICY,
  PRUNE_DISABLED,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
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

const reruns = (hub) => hub.state.requests.flatMap((line) => /(\w+\/\d+)\/rerun$/.exec(line)?.[1] ?? []);

test.concurrent("a reverted protection re-runs the check, which then judges the present base", async (context) => {
  const { expect } = context;
  const hub = await hosted(retirement, context);
  const opened = hub.openPull();
  expect((await runAction(hub, pushToMain(hub, web("web:2")))).verdict).toBe("pass");
  expect(reruns(hub)).toEqual([]);

  const result = await runAction(hub, pushToMain(hub, unprotected));
  expect(reruns(hub), result.log).toEqual(["jobs/71"]);
  expect((await runAction(hub, opened, { env: { GITHUB_RUN_ATTEMPT: "2" } })).verdict).toBe("block");
});

test.concurrent("a missing permission is named, and the push still passes", async (context) => {
  const hub = await hosted(retirement, context);
  hub.openPull();
  const permissions = { contents: "read", "pull-requests": "read", statuses: "read" };
  const result = await runAction(hub, pushToMain(hub, unprotected), { permissions });
  context.expect(result.log).toMatch(/::warning::.*#7 to block.*actions: write/);
  context.expect(result).toMatchObject({ verdict: "pass", exitCode: 0 });
});

test.concurrent("a run that waits for approval is never run again", async (context) => {
  const hub = await hosted(retirement, context);
  hub.openPull().pull.run = { conclusion: "action_required" };
  await runAction(hub, pushToMain(hub, unprotected));
  context.expect(reruns(hub)).toEqual([]);
});

test.concurrent("a version bump catches up on a push that started no run", async (context) => {
  const hub = await hosted(retirement, context);
  hub.openPull();
  pushToMain(hub, unprotected);
  await runAction(hub, pushToMain(hub, web("web:2")));
  context.expect(reruns(hub)).toEqual(["jobs/71"]);
});

test.concurrent("a pull request that only bumps a tag is run again once it would block", async (context) => {
  const released = (tag) => ({
    "clusters/prod/apps.yaml": yaml(
      gitRepository("release", { ref: { tag } }),
      sync("apps", "./apps", { sourceRef: { kind: "GitRepository", name: "release" } }),
    ),
  });
  const history = [{ files: dropOld, tag: "v2" }];
  const hub = await hosted(
    { base: withOld(1, released("v1")), baseTag: "v1", history, change: released("v2") },
    context,
  );
  hub.openPull();
  await runAction(hub, pushToMain(hub, { [POLICY]: "maxDeletions: 0\n" }));
  context.expect(reruns(hub)).toEqual(["jobs/71"]);
});

test.concurrent("of two pull requests from one branch, the one into the pushed branch is run again", async (context) => {
  const hub = await hosted(retirement, context);
  git(hub.directory, "branch", "staging", "main");
  hub.openPull();
  hub.openPull({ number: 8, base: "staging" });
  await runAction(hub, pushToMain(hub, unprotected));
  context.expect(reruns(hub)).toEqual(["jobs/71"]);
});

test.concurrent("a workflow with one job for every event still re-runs checks", async (context) => {
  const hub = await hosted(retirement, context);
  hub.openPull();
  const permissions = { contents: "read", "pull-requests": "write", statuses: "read", actions: "write" };
  await runAction(hub, pushToMain(hub, unprotected), { permissions });
  context.expect(reruns(hub)).toEqual(["jobs/71"]);
});

test("only a push gets to re-run workflows", ({ expect }) => {
  expect(["pull_request", "push"].map((event) => permissionsOn(event).actions)).toEqual([undefined, "write"]);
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
