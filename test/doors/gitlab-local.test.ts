// The template as gitlab-ci-local reads it: checked against GitLab's schema, with a project's inputs and defaults applied.
// No job is run and the include is a local file, so this needs neither a container nor a network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { yaml } from "../support/manifests.ts";
import { BIN, ROOT, succeed } from "../support/programs.ts";
import { createRepository, temporary } from "../support/repository.ts";

const GUARD = "flux-prune-guard";
const [AWAIT, BRANCH, PUSH] = ["await-branch", "branch", "push"].map((name) => `${GUARD}:${name}`);

/** Runs gitlab-ci-local in a project that includes the template with these inputs, and has these keys of its own. */
function inProject(inputs, keys, flags) {
  const include = [{ local: "guard.yml", inputs: { package: "guard.tgz", ...inputs } }];
  const base = {
    "guard.yml": readFileSync(join(ROOT, "templates/gitlab-ci.yml"), "utf8"),
    ".gitlab-ci.yml": yaml({ include, ...keys }),
  };
  // It does not start on Node 20.
  return succeed(join(BIN, "node24"), [join(BIN, "gitlab-ci-local"), ...flags], {
    cwd: createRepository({ base }),
    env: { HOME: temporary(), GCL_IGNORE_PREDEFINED_VARS: "CI_PIPELINE_SOURCE,CI_COMMIT_BRANCH" },
  });
}

test("no job inherits the project's scripts, services or cache", async () => {
  const defaults = {
    before_script: ["bundle install"],
    after_script: ["bundle clean"],
    services: [{ name: "postgres" }],
    cache: [{ paths: ["vendor"] }],
  };
  const jobs = load(await inProject({}, { default: defaults, unit: { script: ["rake"] } }, ["--preview"]));
  expect(jobs.unit).toMatchObject(defaults);
  for (const name of [GUARD, AWAIT, BRANCH, PUSH])
    expect(jobs[name]).toMatchObject({ before_script: [], after_script: [], services: [], cache: [] });
});

test("a before_script that the project gives the guard's job reaches the other three", async () => {
  const login = { before_script: ["helm registry login"] };
  const jobs = load(await inProject({}, { [GUARD]: login }, ["--preview"]));
  for (const name of [GUARD, AWAIT, BRANCH, PUSH]) expect(jobs[name]).toMatchObject(login);
});

test.for([
  [{}, [GUARD, AWAIT]],
  [{ await_branch: false }, [GUARD]],
])("with the inputs %j, a merge request's pipeline has the jobs %j", async ([inputs, expected]) => {
  const variables = ["--variable=CI_PIPELINE_SOURCE=merge_request_event", "--variable=CI_COMMIT_BRANCH="];
  const jobs = JSON.parse(await inProject(inputs, {}, ["--list-json", ...variables]));
  expect(jobs.filter(({ when }) => when !== "never").map(({ name }) => name)).toEqual(expected);
});
