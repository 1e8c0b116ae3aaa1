import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { startGitHub, TOKEN } from "./github.ts";
import { permissionsOn, realPayload } from "./github-workflow.ts";
import { ROOT, run } from "./programs.ts";
import { createRepository, temporary, write } from "./repository.ts";

export const ACTION = load(readFileSync(join(ROOT, "action.yml"), "utf8"));

/** Runs the built Action as the runner would: on a checkout of `sha` at depth 1, unless a workspace is given. */
export async function runAction(
  hub,
  { event, sha, payload = {} },
  { inputs, env, node = process.execPath, workspace, permissions = permissionsOn(event) } = {},
) {
  // A real Gitea has no state for us to set, and its own payloads.
  const isStandIn = hub.state !== undefined;
  if (isStandIn) hub.state.permissions = permissions;
  const temp = write(temporary(), {
    "event.json": JSON.stringify(isStandIn ? realPayload(event, payload) : payload),
    output: "",
    summary: "",
  });
  const cwd = workspace ?? (await hub.checkout(sha));
  const defaults = Object.fromEntries(
    Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? ""]),
  );
  const given = Object.entries({ ...defaults, token: TOKEN, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ]);
  const result = await run(node, [join(ROOT, ACTION.runs.main)], {
    cwd,
    env: {
      ...Object.fromEntries(given),
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(temp, "event.json"),
      GITHUB_SHA: sha,
      GITHUB_REPOSITORY: "acme/fleet",
      GITHUB_SERVER_URL: hub.url,
      GITHUB_API_URL: `${hub.url}/api/v3`,
      GITHUB_WORKFLOW: "guard",
      GITHUB_WORKFLOW_REF: "acme/fleet/.github/workflows/guard.yaml@refs/heads/main",
      GITHUB_JOB: "guard",
      GITHUB_WORKSPACE: cwd,
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      RUNNER_TEMP: temp,
      ...env,
    },
  });
  const read = (name) => readFileSync(join(temp, name), "utf8");
  const outputs = Object.fromEntries(
    [...read("output").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
  const report = outputs["report-file"] && JSON.parse(readFileSync(outputs["report-file"], "utf8"));
  return {
    ...result,
    outputs,
    report,
    verdict: outputs.verdict,
    summary: read("summary"),
    log: result.stdout + result.stderr,
  };
}

export const hosted = (repository, { onTestFinished }) => startGitHub(createRepository(repository), onTestFinished);
