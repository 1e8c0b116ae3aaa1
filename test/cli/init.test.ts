import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { bootstrap, configMaps, dropOld, POLICY, withOld, yaml } from "../support/manifests.ts";
import { check, cli, rulesOf, succeed } from "../support/programs.ts";
import { commit, createRepository, fingerprint, git } from "../support/repository.ts";

const WORKFLOW = ".github/workflows/flux-prune-guard.yaml";

test.concurrent("it writes a valid workflow, and a policy whose examples are valid too", async ({ expect }) => {
  const directory = createRepository({ base: withOld(1) });
  const { stdout } = await cli(join(directory, "apps"), ["init"]);
  expect(stdout).toMatch(/clusters\/prod.*Require status checks to pass/s);
  expect(git(directory, "status", "--porcelain", "--untracked-files=all").split("\n")).toEqual([
    `?? ${POLICY}`,
    `?? ${WORKFLOW}`,
  ]);
  await succeed("actionlint", [WORKFLOW], { cwd: directory });

  const uncommented = readFileSync(join(directory, POLICY), "utf8")
    .replace(/^# (?=[a-z]+:| )/gm, "")
    .replace("DIRECTORY", "apps");
  expect(uncommented).toMatch(/^overrides:/m);
  for (const files of [{}, { [POLICY]: uncommented }]) {
    commit(directory, { files });
    const report = await check(directory);
    expect([report.verdict, rulesOf(report)]).toEqual(["pass", files[POLICY] ? ["dead-pattern"] : []]);
  }
});

test.concurrent.for([
  [{ semver: ">=1.0.0" }, true],
  [{ tag: "v1.0.0" }, false],
  [{ branch: "main" }, false],
])("for a source on %j, tags start the workflow: %s", async ([ref, onTags], { expect }) => {
  const directory = createRepository({ base: withOld(1, bootstrap("prod", { source: { ref } })), baseTag: "v1.0.0" });
  await cli(directory, ["init", "--no-network"]);
  expect(readFileSync(join(directory, WORKFLOW), "utf8").includes('    tags: ["**"]')).toBe(onTags);
  await succeed("actionlint", [WORKFLOW], { cwd: directory });
});

test.concurrent("it overwrites nothing", async ({ expect }) => {
  const directory = createRepository({
    base: withOld(1, { [POLICY]: "maxDeletions: 1\n", [WORKFLOW.replace("yaml", "yml")]: "name: ours\n" }),
  });
  const before = fingerprint(directory);
  expect(await cli(directory, ["init"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining(`Left ${POLICY} as it is`),
  });
  expect(fingerprint(directory)).toEqual(before);
});

test.concurrent("with no cluster it writes nothing, and --entry goes into the policy", async ({ expect }) => {
  const directory = createRepository({
    base: { "apps/old.yaml": yaml(configMaps("old", 6)), "apps/README.md": "Apps\n" },
  });
  expect((await cli(directory, ["init"])).exitCode).toBe(2);
  expect(git(directory, "status", "--porcelain")).toBe("");

  await cli(directory, ["init", "--entry=apps"]);
  commit(directory, { files: dropOld });
  expect((await check(directory)).verdict).toBe("block");
});

test.concurrent("it writes what it inferred, and ends with the coverage", async ({ expect }) => {
  const inside = Object.entries(withOld(6)).map(([path, text]) => [`seed/${path}`, text]);
  const directory = createRepository({ base: Object.fromEntries(inside) });
  const { stdout } = await cli(directory, ["init", "--no-network"]);
  expect(stdout).toMatch(/In both files, change.*\nCoverage: 3 of 3 owners seen in full \(100%\)\.\n$/s);
  expect(readFileSync(join(directory, POLICY), "utf8")).toContain(
    '"GitRepository/flux-system/flux-system": "seed" # inferred',
  );

  commit(directory, {});
  git(directory, "branch", "--force", "main");
  commit(directory, { files: { "seed/apps/old.yaml": null } });
  expect((await check(directory)).verdict).toBe("block");
});

test.concurrent("on Forgejo it writes that forge's workflow", async ({ expect }) => {
  const directory = createRepository({ base: withOld(1, { ".forgejo/README.md": "CI\n" }) });
  await cli(directory, ["init", "--no-network"]);
  expect(readFileSync(join(directory, WORKFLOW.replace("github", "forgejo")), "utf8")).toContain("uses: https://");
  expect(existsSync(join(directory, WORKFLOW))).toBe(false);
});
