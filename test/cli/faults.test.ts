// Programs that fail, and input past the limits: each is an error, never a pass.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { LIMITS } from "../../src/model/limits.ts";
import {
  apps,
  configMap,
  dropOld,
  helmRelease,
  kustomize,
  localChart,
  range,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { CLI, check, isRunning, PR, until, wrapped } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

const withRelease = withOld(2, {
  "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "chart/templates/a.yaml": yaml(configMap("a")),
  "apps/db.yaml": yaml(helmRelease("db", localChart("./chart"))),
});
const errorOf = (expect, text) => ({
  verdict: "error",
  exitCode: 2,
  stderr: "",
  errors: [expect.stringMatching(text)],
});

test.concurrent.for([
  ["flux", "is killed part-way", 'case $1 in build) "$REAL" "$@" | head -n 20; kill -9 $$;; esac', /was killed/],
  ["flux", "hangs", "case $1 in build) exec sleep 600;; esac", /did not finish in 15 seconds/],
  ["flux", "is interrupted", "case $1 in build) echo 'Build cancelled... exiting.'; exit 0;; esac", /was interrupted/],
  [
    "flux",
    "is too old",
    "case $1 in --version) echo flux version 2.2.3; exit;; esac",
    /version 2\.2\.3; flux 2\.7\.0 or later/,
  ],
  [
    "flux",
    "finds the disk full",
    "case $1 in build) echo '✗ write: no space left on device' >&2; exit 1;; esac",
    /disk is full/,
  ],
  ["flux", "prints nothing", "case $1 in build) exit 0;; esac", /empty or cut short/],
  [
    "flux",
    "stops within an object",
    'case $1 in build) "$REAL" "$@" | head -c 300; exit 0;; esac',
    /empty or cut short/,
  ],
  [
    "flux",
    "leaves out an app's last objects",
    `case $* in *apps) "$REAL" "$@" | sed '/^---/q'; exit 0;; esac`,
    /empty or cut short/,
  ],
  [
    "flux",
    "runs out of descriptors on both sides",
    "case $* in *apps) echo '✗ open a: too many open files' >&2; exit 1;; esac",
    /too many open files/,
  ],
  ["helm", "prints nothing", "case $1 in template) exit 0;; esac", /empty or cut short/],
  [
    "helm",
    "stops after one object",
    'case $1 in template) "$REAL" "$@" | head -n 10; exit 0;; esac',
    /empty or cut short/,
  ],
  [
    "helm",
    "runs out of descriptors",
    "case $1 in template) echo 'Error: open a: too many open files' >&2; exit 1;; esac",
    /too many open files/,
  ],
  ["flux", "panics", "case $1 in build) echo panic >&2; exit 2;; esac", /crashed/],
  ["helm", "is killed part-way", "case $1 in template) kill -9 $$;; esac", /was killed/],
  ["helm", "hangs", "case $1 in template) exec sleep 600;; esac", /helm template .* did not finish/],
  ["helm", "is too old", "case $1 in version) echo v3.2.0; exit;; esac", /helm 3\.16\.0 or later/],
])("a %s that %s gives an error", async ([program, , script, message], { expect }) => {
  const env = wrapped(program, `${script}\nexec "$REAL" "$@"`);
  const report = await check(
    createRepository({ base: withRelease, change: { "apps/db.yaml": null } }),
    ["--timeout=15"],
    { env },
  );
  expect(report).toMatchObject(errorOf(expect, message));
});

test.concurrent("Ctrl-C leaves no file and no process behind", async ({ expect }) => {
  const [TMPDIR, pidFile] = [temporary(), join(temporary(), "pid")];
  const env = {
    ...process.env,
    TMPDIR,
    ...wrapped("flux", `case $1 in build) echo $$ >${pidFile}; exec sleep 600;; esac\nexec "$REAL" "$@"`),
  };
  const child = spawn(process.execPath, [CLI, "check", ...PR], {
    cwd: createRepository({ base: withOld(6), change: dropOld }),
    env,
  });
  await until(() => existsSync(pidFile) && readFileSync(pidFile, "utf8"), "flux to start");
  child.kill("SIGINT");

  expect(await once(child, "exit")).toEqual([130, null]);
  expect(readdirSync(TMPDIR)).toEqual([]);
  await expect.poll(() => isRunning(pidFile), { timeout: 60_000 }).toBe(false);
});

test.concurrent("a directory on PATH that cannot be read is passed over in silence", async ({ expect }) => {
  const loop = join(write(temporary(), { loop: { symlink: "loop" } }), "loop");
  const env = { PATH: `${loop}:${process.env.PATH}` };
  const report = await check(createRepository({ base: withOld(6), change: dropOld }), [], { env });
  expect(report).toMatchObject({ verdict: "block", stderr: "" });
});

test.concurrent("a temporary directory that cannot be written is named, with the fix", async ({ expect }) => {
  const env = { TMPDIR: join(temporary(), "gone") };
  const report = await check(createRepository({ base: withOld(1), change: dropOld }), [], { env });
  expect(report).toMatchObject(errorOf(expect, /gone cannot be written: no such file or directory\. Point TMPDIR/));
});

const bomb = `${yaml(configMap("bomb"))}a0: &a0 [x, x]\n${range(40)
  .map((n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]\n`)
  .join("")}`;
const chain = Object.fromEntries(
  range(LIMITS.nesting + 1).map((n) => [
    n === 1 ? "apps/next.yaml" : `level/${n - 1}/next.yaml`,
    yaml(sync(`level-${n}`, `./level/${n}`)),
  ]),
);

test.concurrent.for([
  ["an alias bomb", () => ({ "apps/bomb.yaml": bomb }), /apps\/bomb\.yaml: its YAML aliases expand past the limit/],
  [
    "a huge file",
    () => ({ "apps/huge.yaml": Buffer.alloc(LIMITS.fileBytes + 1, "#") }),
    /apps\/huge\.yaml is larger than the limit/,
  ],
  ["deep nesting", () => chain, /nested deeper than the limit/],
  [
    "a directory that includes itself",
    () => ({
      "apps/kustomization.yaml": kustomize({ resources: ["../loop"] }),
      "loop/kustomization.yaml": kustomize({ resources: ["../apps"] }),
    }),
    /cycle/,
  ],
  [
    "a Secret that is not valid YAML",
    () => ({
      "apps/login.yaml":
        "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  password: *hunter2-hunter2\n",
    }),
    /^(?!.*hunter2).*login\.yaml/s,
  ],
])("%s is refused", async ([, change, message], { expect }) => {
  expect(await check(createRepository({ base: withOld(1), change: change() }))).toMatchObject(errorOf(expect, message));
});

test.concurrent("Kustomizations that declare each other end", async ({ expect }) => {
  const base = withOld(2, { "apps/back.yaml": yaml(sync("b", "./b")), "b/back.yaml": yaml(sync("apps", "./apps")) });
  expect((await check(createRepository({ base, change: dropOld }))).counts.deleted).toBe(2);
});

test.concurrent("no path, symlink or chart reaches outside the repository", async ({ expect }) => {
  const outside = write(temporary(), {
    "leak.yaml": yaml(configMap("leaked")),
    "Chart.yaml": yaml({ apiVersion: "v2", name: "leak", version: "1.0.0" }),
    "templates/leak.yaml": yaml(configMap("leaked")),
  });
  const climb = `${"../".repeat(20)}${outside.slice(1)}`;
  const traps = [
    { "apps/kustomization.yaml": kustomize({ resources: [`${climb}/leak.yaml`] }) },
    { "apps/kustomization.yaml": kustomize({ resources: [`${outside}/leak.yaml`] }) },
    { "apps/link.yaml": { symlink: `${outside}/leak.yaml` }, "apps/directory": { symlink: outside } },
    apps({ path: climb }),
    { "apps/db.yaml": yaml(helmRelease("db", localChart(climb))) },
  ];
  for (const trap of traps) {
    const undone = { ...Object.fromEntries(Object.keys(trap).map((path) => [path, null])), ...apps() };
    const report = await check(createRepository({ base: withOld(1), history: [{ files: trap }], change: undone }));
    expect(report.verdict, report.stdout).not.toBe("error");
    expect(report.stdout).not.toContain("leaked");
  }
});
