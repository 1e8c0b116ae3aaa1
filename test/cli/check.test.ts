import { execSync } from "node:child_process";
import { join } from "node:path";
import { test } from "vitest";
import manifest from "../../package.json";
import {
  apps,
  ballast,
  claim,
  configMapIds,
  configMaps,
  dropOld,
  fleet,
  gitRepository,
  helmRelease,
  kustomize,
  POLICY,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { check, cli, idsOf, json, PR } from "../support/programs.ts";
import { commit, createRepository, fingerprint, git, temporary, write } from "../support/repository.ts";

const slip = () => createRepository({ base: withOld(6), change: dropOld });
const old = configMapIds("old", 6);

test.concurrent("with no flags it judges the work tree against main, and writes nothing", async ({ expect }) => {
  const directory = write(createRepository({ base: withOld(6) }), {
    ...dropOld,
    "apps/untracked.yaml": yaml(configMaps("old", 1)),
  });
  const before = fingerprint(directory);
  const report = await json(directory, ["check"]);
  expect([idsOf(report), report.stderr]).toEqual([old.slice(1), ""]);
  expect(fingerprint(directory)).toEqual(before);
});

test.concurrent("it works from a subdirectory, a linked work tree and a hook's environment", async ({ expect }) => {
  const directory = slip();
  const linked = join(temporary(), "linked");
  git(directory, "worktree", "add", "--detach", linked, "pr");
  const hook = { env: { GIT_DIR: ".git", GIT_INDEX_FILE: ".git/index" } };
  for (const cwd of [join(directory, "clusters/prod"), linked])
    expect(idsOf(await json(cwd, ["check"], hook))).toEqual(old);
});

test.concurrent("the text leads with the verdict, and ends with a command that declares the removal", async ({
  expect,
}) => {
  const directory = createRepository({
    base: withOld(6, { "apps/data.yaml": yaml(claim("data")), [POLICY]: "requireScope: true\n" }),
    change: { ...dropOld, "apps/data.yaml": null },
  });
  const { stdout, exitCode } = await cli(directory, ["check", ...PR]);
  expect([exitCode, stdout.split("\n")[0]]).toEqual([
    1,
    "Blocked: this change deletes 7 objects (1 irreplaceable) in clusters/prod",
  ]);
  expect(stdout).toMatch(/rule protected.*rule max-deletions/s);

  execSync(stdout.slice(stdout.indexOf("git commit")), { cwd: directory });
  expect(await check(directory)).toMatchObject({ verdict: "declared", exitCode: 0 });
});

test.concurrent("a split index stays as it is", async ({ expect }) => {
  const directory = createRepository({ base: withOld(6) });
  git(directory, "config", "core.splitIndex", "true");
  const before = fingerprint(write(directory, dropOld));
  expect(idsOf(await json(directory, ["check"]))).toEqual(old);
  expect(fingerprint(directory)).toEqual(before);
});

test.concurrent("an unpushed commit on main is judged against its upstream, and an empty change says so", async ({
  expect,
}) => {
  const clone = temporary();
  git(clone, "clone", "--origin=forge", "--branch=main", slip(), ".");
  expect((await json(clone, ["check"])).notes[0]).toContain("The change is empty");
  commit(clone, { files: dropOld });
  expect(idsOf(await json(clone, ["check"]))).toEqual(old);
});

test.concurrent("colour is for terminals, or FORCE_COLOR", async ({ expect }) => {
  const directory = slip();
  expect((await cli(directory, ["check"])).stdout).not.toContain("\x1b[");
  expect((await cli(directory, ["check"], { env: { FORCE_COLOR: "1" } })).stdout).toContain("\x1b[31mBlocked");
});

test.concurrent("a removal points to its declaration, and to the edit that took it out", async ({ expect }) => {
  const list = (...resources) => ({ "apps/kustomization.yaml": kustomize({ resources }) });
  const base = fleet({
    ...ballast,
    ...list("ballast.yaml", "data.yaml", "more.yaml"),
    "apps/data.yaml": `# Orders\n${yaml(claim("data"))}`,
    "apps/more.yaml": yaml(configMaps("more", 1)),
  });
  const { removals } = await check(createRepository({ base, change: list("ballast.yaml", "more.yaml") }));
  expect(removals).toMatchObject([
    { declaredAt: { file: "apps/data.yaml", line: 4 }, edit: { file: "apps/kustomization.yaml", line: 6 } },
  ]);
  const alsoEdited = {
    ...list("ballast.yaml", "more.yaml"),
    "apps/data.yaml": yaml(claim("data", { labels: { old: "yes" } })),
  };
  const report = await check(createRepository({ base, change: alsoEdited }));
  expect(report.removals).toMatchObject([{ edit: { file: "apps/kustomization.yaml" } }]);
});

test.concurrent("an unsafe move leads with the recipe", async ({ expect }) => {
  const base = withOld(1, { "apps/data.yaml": yaml(claim("data")) });
  const [recipe] = (
    await check(createRepository({ base, change: { "apps/data.yaml": null, "infra/data.yaml": yaml(claim("data")) } }))
  ).nextSteps;
  expect(recipe.text).toContain("Declaring does not stop the deletion");

  expect(recipe.code.text).toBe("flux-prune-guard stage --write\n");
});

test.concurrent("another repository is read from its local checkout, at the ref that the source names", async ({
  expect,
}) => {
  const other = createRepository({
    base: { "old.yaml": yaml(configMaps("old", 6)), "keep.yaml": ballast["apps/ballast.yaml"] },
    baseTag: "v1",
  });
  commit(other, { files: { "old.yaml": null }, tag: "v2" });
  const tenant = (tag) => ({
    "clusters/prod/tenant.yaml": yaml(
      gitRepository("tenant", { url: "https://git.example.com/acme/tenant", ref: { tag } }),
      sync("tenant", "./", { sourceRef: { kind: "GitRepository", name: "tenant" } }),
    ),
  });
  const base = withOld(0, {
    "apps/old.yaml": null,
    ...tenant("v1"),
    [POLICY]: yaml({ sources: { "GitRepository/flux-system/tenant": other } }),
  });
  expect(idsOf(await check(createRepository({ base, change: tenant("v2") })))).toEqual(old);
});

test.concurrent("a shallow clone that hides the base is an error, never a pass", async ({ expect }) => {
  const clone = temporary();
  git(clone, "clone", "--depth=1", "--no-single-branch", `file://${slip()}`, ".");
  expect((await json(clone, ["check", "--base=origin/main"])).errors[0]).toContain("git fetch --unshallow");
});

test.concurrent("a shallow clone cannot show what force has waiting, and says so", async ({ expect }) => {
  const clone = temporary();
  const origin = createRepository({ base: withOld(1), history: [{}], change: apps({ force: true }) });
  git(clone, "clone", "--depth=2", `file://${origin}`, ".");
  const { findings } = await json(clone, ["check", "--base=HEAD^"]);
  expect(findings).toMatchObject([{ rule: "unseen-change", message: expect.stringContaining("--unshallow") }]);
});

test.concurrent.for([
  [["replay", "--since=2026-13-45"], "--since takes a revision"],
  [["check", "--bsae", "main"], "Did you mean --base?"],
  [["check", "--base=mian"], "--base mian is not a commit"],
  [["check", "--max-deletions=5.5"], "must be a whole number"],
  [["check", "--kustomization=apps"], "needs one path"],
  [["check", "--head="], "head is empty"],
  [["check", "--entry=../.."], "from the top of the repository"],
  [["check", "--timeout=9999999"], "from 1 to 86400"],
  [["check", "--diff=-", "--kustomization=a,b"], "diff takes one kustomization"],
  [["check", "--head=main", "--kustomization=apps", "--path=apps"], "reads the work tree"],
  [["replay", "--html=."], "--html takes a file"],
  [["check", "--config=none.yaml"], "none.yaml cannot be read"],
  [["check", "--directory=/"], "not in a Git work tree"],
  [["audit", "--fail-on=everything"], "fail-on takes"],
  [["replay", "--since=a while"], "--since takes"],
])("%j is an error, in text and in JSON", async ([args, message], { expect }) => {
  const directory = slip();
  const { exitCode, stderr } = await cli(directory, args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(await json(directory, args)).toMatchObject({
    exitCode: 2,
    verdict: "error",
    errors: [expect.stringContaining(message)],
  });
});

test.concurrent("--version and --help succeed, and no command is an error", async ({ expect }) => {
  expect(await cli(temporary(), ["--version"])).toMatchObject({ exitCode: 0, stdout: `${manifest.version}\n` });
  expect(await cli(temporary(), ["--help"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/check.*audit.*replay.*init.*Exit codes/s),
  });
  expect(await cli(temporary(), [])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Usage:") });
});

test.concurrent("a default base that differs from the local branch is named", async ({ expect }) => {
  const directory = createRepository({ base: withOld(1), meanwhile: [{}], change: dropOld });
  const notes = async (commit) => {
    git(directory, "update-ref", "refs/remotes/origin/main", commit);
    return (await json(directory, ["check"])).notes;
  };
  expect([await notes("main"), await notes("main^")]).toEqual([
    [],
    [expect.stringContaining("compared with origin/main")],
  ]);
});

test.concurrent("a release's warning points to its own edit, though its values change too", async ({ expect }) => {
  const spec = { chartRef: { kind: "OCIRepository", name: "db" }, valuesFrom: [{ kind: "ConfigMap", name: "values" }] };
  const files = (size) => ({
    "apps/db.yaml": yaml(helmRelease("db", { ...spec, values: { size } })),
    "apps/kustomization.yaml": kustomize({
      resources: ["ballast.yaml", "db.yaml"],
      configMapGenerator: [{ name: "values", namespace: "shop", literals: [`values.yaml=copies: ${size}`] }],
      generatorOptions: { disableNameSuffixHash: true },
    }),
  });
  const { findings } = await check(createRepository({ base: fleet({ ...ballast, ...files(1) }), change: files(2) }));
  expect(findings).toMatchObject([{ rule: "unseen-change", edit: { file: "apps/db.yaml" } }]);
});
