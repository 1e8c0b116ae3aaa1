import { expect, test } from "vitest";
import {
  ballast,
  bootstrap,
  claim,
  configMap,
  deployment,
  fleet,
  gitRepository,
  helmRelease,
  kustomize,
  localChart,
  MARKER,
  namespace,
  POLICY,
  sync,
  yaml,
} from "../support/manifests.ts";
import { check, cli, json, PR, succeed, wrapped } from "../support/programs.ts";
import { commit, createRepository, fingerprint, git, write } from "../support/repository.ts";
import { follow, MERGES } from "../support/staging.ts";

const DATA = "PersistentVolumeClaim/shop/data";
const WEB = "Deployment/shop/web";
const KEEP = ["--keep", DATA];
const stage = (directory, ...args) => json(directory, ["stage", "--base=main", "--no-network", ...args]);
const owners = (...all) => ({ "apps/owners.yaml": yaml(...all) });
const orders = (name, spec) => sync(name, "./orders", spec);
const other = sync("other", "./other");
const app = fleet({
  ...ballast,
  ...owners(orders("orders"), other),
  "orders/web.yaml": yaml(deployment("web")),
  "orders/data.yaml": yaml(claim("data")),
  "other/settings.yaml": yaml(configMap("other")),
});
const rename = owners(orders("shop-orders"), other);
const moveData = (to) => ({ "orders/data.yaml": null, [`${to}/data.yaml`]: app["orders/data.yaml"] });
const release = (name, spec) => yaml(helmRelease(name, { ...localChart("./charts/db"), ...spec }));
const charted = (name = "data") => ({
  ...app,
  "orders/data.yaml": release("db"),
  "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "charts/db/templates/all.yaml": yaml(claim(name, { namespace: "{{ .Release.Namespace }}" })),
});
const withVolume = (name, APP) =>
  sync(name, `./${name}`, { components: ["../volume"], postBuild: { substitute: { APP } } });
const shared = {
  ...app,
  ...owners(withVolume("orders", "data"), withVolume("other", "logs")),
  "orders/data.yaml": yaml(configMap("orders")),
  "volume/kustomization.yaml": kustomize({
    apiVersion: "kustomize.config.k8s.io/v1alpha1",
    kind: "Component",
    resources: ["claim.yaml"],
  }),
  "volume/claim.yaml": yaml(claim("${APP}")),
};

/** Follows the steps with squash merges. Gives the first result of `stage`, and all that the merges lose. */
async function play(repository, options) {
  const directory = createRepository(repository);
  const { runs, lost } = await follow(directory, options);
  expect(git(directory, "diff", "origin/main", "pr")).toBe("");
  return { ...runs[0], directory, lost };
}

const OLD = "Kustomization/flux-system/orders";
const COPY = /^Copy the data of PersistentVolumeClaim/;
const STAYS = /stays in the cluster, unmanaged/;

test.concurrent.for([
  ["a renamed Kustomization", app, rename, [OLD]],
  ["a rename that drops an object", app, { ...rename, "orders/web.yaml": null }, [WEB, OLD]],
  ["an object that changes owner", app, moveData("other"), []],
  ["a split", app, { ...owners(orders("web"), sync("db", "./db"), other), ...moveData("db") }, [OLD]],
  ["a renamed release", charted(), { "orders/data.yaml": release("store") }, ["HelmRelease/shop/db"]],
  [
    "a release whose claim is renamed with it",
    charted("{{ .Release.Name }}-data"),
    { "orders/data.yaml": release("store") },
    ["HelmRelease/shop/db"],
    COPY,
  ],
  ["a release that changes owner", charted(), { "orders/data.yaml": null, "other/db.yaml": release("db") }, []],
  [
    "a release in another namespace",
    charted(),
    { "orders/data.yaml": release("db", { targetNamespace: "store" }) },
    [],
    COPY,
  ],
  ["a move to another namespace", app, owners(orders("orders", { targetNamespace: "store" }), other), [WEB], COPY],
  [
    "a chart that renames its claim",
    charted("{{ .Values.prefix }}data"),
    { "orders/data.yaml": release("db", { values: { prefix: "new-" } }) },
    [],
    COPY,
    KEEP,
  ],
  ["a retirement", app, { ...owners(other), orders: null }, [WEB, OLD], STAYS, KEEP],
  [
    "a retirement with its Namespace",
    { ...app, "orders/data.yaml": yaml(namespace("own"), claim("data", {}, "standard", "own")) },
    { ...owners(other), orders: null },
    [WEB, OLD],
    STAYS,
    ["--keep=PersistentVolumeClaim/own/*"],
  ],
  [
    "a retirement whose claim comes from a shared component",
    shared,
    owners(withVolume("other", "logs")),
    ["ConfigMap/shop/orders", WEB, OLD],
    STAYS,
    KEEP,
  ],
])("the steps of %s lose only what is meant to go", async ([, base, change, lost, chore, args], { expect }) => {
  const result = await play({ base, change }, { args });
  expect(result.lost).toEqual(lost);
  expect(result.steps[1].byHand).toEqual(chore ? [expect.stringMatching(chore)] : []);
});

test("only --write changes the repository, and only by new branches with no marker", async () => {
  const directory = createRepository({ base: app, commits: [{ message: MARKER, files: rename }] });
  const before = fingerprint(write(directory, { "notes.txt": "Not committed" }));
  const { stdout } = await cli(directory, ["stage", ...PR, "--no-network"]);
  expect(stdout).toMatch(/1\. Merge pr-1-protect.*2\. Merge pr-2-change.*3\. Merge pr-3-tidy.*--write/s);
  expect(fingerprint(directory)).toEqual(before);

  expect(await stage(directory, "--write")).toMatchObject({ notes: [expect.stringContaining("not committed")] });
  const after = fingerprint(directory);
  expect(after).toEqual(expect.arrayContaining(before));
  expect(git(directory, "log", "main..pr-3-tidy")).not.toContain(MARKER);
  expect(git(directory, "diff", "main", "pr-1-protect")).toContain("+  deletionPolicy: Orphan");
  git(directory, "fsck", "--strict");

  expect(await stage(directory, "--write")).toMatchObject({ exitCode: 0 });
  expect(fingerprint(directory)).toEqual(after);
});

const recreating = { ...app, ...owners(orders("orders", { force: true }), other) };

test.concurrent.for([
  ["a routine change", app, { "orders/web.yaml": yaml(deployment("web", "web:2")) }, [], 0, "needs no steps"],
  ["a retirement that keeps nothing", app, owners(other), [], 1, "with --keep"],
  ["a pattern that matches no removal", app, rename, ["--keep=Secret/*"], 2, "matches nothing"],
  ["a claim that force makes anew", recreating, { "orders/data.yaml": yaml(claim("data", {}, "fast")) }, KEEP, 1, DATA],
])("%s makes no branch", async ([, base, change, args, exitCode, words], { expect }) => {
  const directory = createRepository({ base, change });
  const result = await cli(directory, ["stage", ...PR, "--no-network", "--write", ...args]);
  expect(result.exitCode).toBe(exitCode);
  expect(result.stdout + result.stderr).toContain(words);
  expect(git(directory, "branch", "--list", "pr-*")).toBe("");
});

const squash = (directory, branch) => {
  git(directory, "switch", "main");
  MERGES.squash(directory, branch);
  git(directory, "switch", "pr");
};

test.concurrent("the change is blocked until its confirmation has been run", async ({ expect }) => {
  const directory = createRepository({ base: app, change: moveData("other") });
  await stage(directory, "--write");
  squash(directory, "pr-1-protect");
  git(directory, "branch", "-D", "pr-1-protect");
  const { merged, steps } = await stage(directory, "--write");
  expect(merged).toEqual(["pr-1-protect"]);
  expect(steps.map(({ branch }) => branch)).toEqual(["pr-2-change", "pr-3-tidy"]);
  expect(git(directory, "rev-parse", "pr-2-change^")).toBe(git(directory, "rev-parse", "main"));
  expect(await check(directory, ["--head=pr-2-change"])).toMatchObject({ verdict: "block" });

  const [{ command }] = steps[0].instructions;
  await succeed("sh", ["-c", command], { cwd: directory, env: wrapped("kubectl", "echo disabled") });
  expect(await check(directory, ["--head=pr-2-change"])).toMatchObject({ verdict: "pass" });
  expect(await stage(directory)).toMatchObject({ exitCode: 2, errors: [expect.stringContaining("Switch to pr")] });
});

test.concurrent("a branch with someone's own commit is never written anew", async ({ expect }) => {
  const directory = createRepository({ base: app, change: rename });
  await stage(directory, "--write");
  git(directory, "switch", "pr-2-change");
  commit(directory, { files: { "notes.txt": "From the review" } });
  squash(directory, "pr-1-protect");
  const before = fingerprint(directory);
  expect(await stage(directory, "--write")).toMatchObject({
    exitCode: 2,
    errors: [expect.stringContaining("pr-2-change exists and holds commits")],
  });
  expect(fingerprint(directory)).toEqual(before);
});

test.concurrent("an edit of the branch after the first merge reaches the later steps", async ({ expect }) => {
  const directory = createRepository({ base: app, change: rename });
  await stage(directory, "--write");
  squash(directory, "pr-1-protect");
  commit(directory, { files: { "other/later.yaml": yaml(configMap("later")) } });
  const { steps } = await stage(directory, "--write");
  expect(git(directory, "diff", steps.at(-1).branch, "pr")).toBe("");
});

test.concurrent.for([
  ["a range of tags", { semver: ">=1.0.0" }, (forge, count) => git(forge, "tag", `v1.${count + 1}.0`)],
  ["another branch", { branch: "production" }, (forge) => git(forge, "branch", "--force", "production", "main")],
  ["one tag", { tag: "v1.0.0" }, undefined],
])(
  "a cluster that follows %s gets its protection, and a release of each step",
  async ([, ref, release], { expect }) => {
    const base = { ...app, ...bootstrap("prod", { source: { ref } }) };
    const directory = createRepository({ base, baseTag: "v1.0.0", change: moveData("other") });
    git(directory, "branch", "production", "main");
    const { steps } = await stage(directory);
    expect(steps[0].files).toEqual(["orders/data.yaml"]);
    expect(steps[1].confirmCommand).toContain("PersistentVolumeClaim/data");
    for (const { instructions } of steps)
      expect(instructions).toContainEqual({ text: expect.stringMatching(/^Release this merge to clusters\/prod/) });
    if (release) expect((await follow(directory, { release })).lost).toEqual([]);
  },
);

test.concurrent("a Flux that lacks deletionPolicy orphans with prune: false", async ({ expect }) => {
  const base = { ...app, [POLICY]: yaml({ fluxVersion: "2.2" }) };
  const { directory, lost } = await play({ base, change: rename });
  expect(lost).toEqual([OLD]);
  const diff = git(directory, "diff", "main", "pr-1-protect");
  expect(diff).toContain("+  prune: false");
  expect(diff).not.toContain("deletionPolicy");
});

const tenant = (name) => ({
  [`apps/${name}.yaml`]: yaml(
    namespace(name),
    gitRepository(name, { url: `https://git.example.com/${name}/manifests` }),
    sync(name, "./deploy", { targetNamespace: name, sourceRef: { kind: "GitRepository", name } }),
  ),
});

test.concurrent("keeping a tenant's Namespace orphans its Kustomization, and no other", async ({ expect }) => {
  const base = { ...app, ...tenant("blue"), ...tenant("green") };
  const change = { "apps/blue.yaml": null, "apps/green.yaml": null };
  const { directory, steps } = await play({ base, change }, { args: ["--keep=Namespace/blue"] });
  expect(steps[0].files).toEqual(["apps/blue.yaml"]);
  expect(git(directory, "diff", "main", "pr-1-protect")).toMatch(/prune: disabled.*\+ {2}deletionPolicy: Orphan/s);
  expect(steps[1].byHand).toContainEqual(expect.stringContaining("Kustomization/flux-system/blue applied stays"));
});

test.concurrent("the steps have the branch's authors and sign-offs, and are signed", async ({ expect }) => {
  const directory = createRepository({ base: app });
  const [ada, bo] = ["Ada <ada@example.com>", "Bo <bo@example.com>"];
  const byAuthor = (author, ...trailers) =>
    git(directory, "commit", "--all", "--allow-empty", "--author", author, "-m", `Edit\n\n${trailers.join("\n")}`);
  write(directory, rename);
  byAuthor(ada, `Signed-off-by: ${ada}`);
  byAuthor(bo, `Signed-off-by: ${bo}`, `Signed-off-by: ${MARKER} <x@example.com>`);
  const signer = `cat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo signed-by-the-user`;
  git(directory, "config", "commit.gpgsign", "true");
  git(directory, "config", "gpg.program", `${wrapped("sign", signer).PATH.split(":")[0]}/sign`);
  const { steps } = await stage(directory, "--write");
  expect(steps).toHaveLength(3);
  for (const { branch } of steps) {
    const text = git(directory, "cat-file", "commit", branch);
    for (const line of [`author ${ada}`, `Signed-off-by: ${ada}`, `Signed-off-by: ${bo}`, `Co-authored-by: ${bo}`])
      expect(text).toContain(line);
    expect(text).toContain("gpgsig signed-by-the-user");
    expect(text).not.toContain(MARKER);
  }
});

const suspended = owners(orders("orders", { suspend: true }), other);
const dropData = { "orders/data.yaml": null };

test.concurrent.for([
  ["a removal behind a suspension", { history: [{ files: suspended }], change: dropData }],
  [
    "the change that resumes",
    { history: [{ files: suspended }, { files: dropData }], change: owners(orders("orders"), other) },
  ],
])("for %s, it says to keep the manifest until the owner runs again", async ([, repository], { expect }) => {
  const { verdict, failures } = await stage(createRepository({ base: app, ...repository }), ...KEEP);
  expect(verdict).toBe("block");
  expect(failures.join(" ")).toContain("Keep the manifest in Git, or put it back");
});
