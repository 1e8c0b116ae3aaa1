import { chmodSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { load } from "js-yaml";
import { test } from "vitest";
import { startCluster } from "../support/cluster.ts";
import {
  apps,
  ballast,
  claim,
  configMap,
  configMaps,
  fleet,
  helmRelease,
  kustomize,
  localChart,
  object,
  sync,
  yaml,
} from "../support/manifests.ts";
import { CLI, check, cli, json, succeed, until } from "../support/programs.ts";
import { commit, createRepository, git, temporary, write } from "../support/repository.ts";

const DATA = "PersistentVolumeClaim/shop/data";
const protect = (directory, ...args) => json(directory, ["protect", "--no-network", ...args]);
const textOf = (directory, path) => readFileSync(join(directory, path), "utf8");
const appIn = (name) => ({
  [`apps/${name}/kustomization.yaml`]: kustomize({ resources: ["settings.yaml"] }),
  [`apps/${name}/settings.yaml`]: yaml(configMap(name)),
});
const childOf = (name) =>
  sync(name, `./apps/${name}`, { components: ["../../volume"], postBuild: { substitute: { APP: name } } });
const component = {
  ...appIn("data"),
  ...appIn("logs"),
  "volume/kustomization.yaml": yaml({
    apiVersion: "kustomize.config.k8s.io/v1alpha1",
    kind: "Component",
    resources: ["claim.yaml"],
  }),
  "volume/claim.yaml": yaml(claim("${CLAIM:=${APP}}")),
  "clusters/prod/apps.yaml": yaml(childOf("data"), childOf("logs")),
};
const chart = {
  "charts/db/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "charts/db/templates/all.yaml": yaml(claim("data"), claim("logs")),
  "apps/db.yaml": yaml(helmRelease("db", localChart("./charts/db"))),
};
const set = object("fluxcd.controlplane.io/v1", "ResourceSet", "shop", "set", {
  spec: { resources: [claim("logs"), claim("data")] },
});
const COMMENTED =
  "# The shop's data\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n    name: data # do not rename\n    namespace: shop\n\n# Sized in May\nspec: {}\n";

test.concurrent.for([
  ["a manifest", { "apps/data.yaml": COMMENTED }, "apps/data.yaml"],
  [
    "a file with CRLF and a byte-order mark",
    { "apps/data.yaml": `\ufeff${COMMENTED.replaceAll("\n", "\r\n")}` },
    "apps/data.yaml",
  ],
  [
    "flow style, after empty documents",
    {
      "apps/data.yaml":
        "---\n---\n{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data, namespace: shop } }",
    },
    "apps/data.yaml",
  ],
  [
    "a List",
    { "apps/data.yaml": yaml({ apiVersion: "v1", kind: "List", items: [claim("logs"), claim("data")] }) },
    "apps/data.yaml",
  ],
  [
    "two of one name",
    { "apps/data.yaml": yaml(claim("data", {}, "standard", "store"), claim("data")) },
    "apps/data.yaml",
  ],
  ["a shared component", component, "apps/data/kustomization.yaml"],
  ["a chart", chart, "apps/db.yaml"],
  ["a ResourceSet", { "apps/set.yaml": yaml(set) }, "apps/set.yaml"],
])("it protects one claim of %s, and --undo gives the file back", async ([, files, edited], { expect }) => {
  const directory = createRepository({ base: fleet(files) });
  const printed = await cli(directory, ["protect", "--no-network", DATA]);
  expect(git(directory, "status", "--porcelain")).toBe("");
  await succeed("git", ["apply", "--check"], { cwd: directory, input: printed.stdout });

  expect(await protect(directory, "--write", DATA)).toMatchObject({
    exitCode: 0,
    files: [edited],
    others: [],
    written: true,
  });
  expect((await protect(directory, DATA)).files).toEqual([]);
  expect(await protect(directory, "--undo", "--write", DATA)).toMatchObject({ exitCode: 0, files: [edited] });
  expect(textOf(directory, edited)).toBe(files[edited]);
});

// A key for this test alone.
const AGE = {
  recipient: "age1mqnt0cvdha66g5z6066dkcj9s4fp232f4r2cj2eqxt0zwqyyuq2qj5h55r",
  identity: "AGE-SECRET-KEY-1DQCFAEUL4AQ89YT46UGHKHMQ4DVLMDM5EZ7960HMHNXMC3UFE4RQE39K0H",
};

test.concurrent("a file that SOPS encrypted still decrypts, and a file's mode stays", async ({ expect }) => {
  const secret = object("v1", "Secret", "shop", "login", { stringData: { password: "open sesame" } });
  const directory = createRepository({ base: fleet({ "apps/data.yaml": yaml(claim("data"), secret) }) });
  const sops = (...args) =>
    succeed("sops", [...args, "apps/data.yaml"], { cwd: directory, env: { SOPS_AGE_KEY: AGE.identity } });
  await sops("encrypt", "--in-place", "--age", AGE.recipient, "--encrypted-regex", "^stringData$");
  commit(directory, {});
  const owner = "clusters/prod/apps.yaml";
  chmodSync(join(directory, owner), 0o666);

  expect(await protect(directory, "--write", DATA, "Secret/shop/login")).toMatchObject({ exitCode: 0, files: [owner] });
  await sops("decrypt", "--output", "plain");
  expect(textOf(directory, "plain")).toContain("open sesame");
  expect(statSync(join(directory, owner)).mode & 0o777).toBe(0o666);
});

test.concurrent("--undo writes nothing where another object would lose its protection", async ({ expect }) => {
  const shared = yaml(claim("${APP}", { annotations: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } }));
  const directory = createRepository({ base: fleet({ ...component, "volume/claim.yaml": shared }) });
  const undo = (pattern) => protect(directory, "--undo", "--write", pattern);
  expect(await undo(DATA)).toMatchObject({ exitCode: 1, failures: [expect.stringContaining("shop/logs")] });
  write(directory, { "apps/logs/settings.yaml": "kind: [" });
  expect(await undo(DATA)).toMatchObject({ exitCode: 1, failures: [expect.stringContaining("flux-system/logs")] });
  git(directory, "checkout", "apps");
  expect(git(directory, "status", "--porcelain")).toBe("");
  expect(await undo("PersistentVolumeClaim/*/*")).toMatchObject({ exitCode: 0, files: ["volume/claim.yaml"] });
});

test.concurrent("the advice for a move to another namespace keeps the data and its Namespace only", async ({
  expect,
}) => {
  const app = (namespace) => ({
    "apps/all.yaml": yaml(
      object("v1", "Namespace", undefined, namespace),
      claim("data", {}, "standard", namespace),
      ...[1, 2, 3, 4, 5, 6].map((n) => configMap(`settings-${n}`, namespace)),
    ),
  });
  const { nextSteps } = await check(createRepository({ base: fleet(app("old")), change: app("new") }));
  expect(nextSteps[0].code.text.match(/'.*?'/g)).toEqual(["'Namespace/old'", "'PersistentVolumeClaim/old/data'"]);
});

test.concurrent("it gets past a parent that patches its children", async ({ expect }) => {
  const patch = yaml(
    object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", undefined, "any", { spec: { deletionPolicy: "Delete" } }),
  );
  const directory = createRepository({
    base: fleet({
      ...apps({ patches: [{ target: { kind: "Kustomization" }, patch }] }),
      "apps/db.yaml": yaml(sync("db", "./db"), sync("other", "./infra")),
      "db/data.yaml": yaml(claim("data")),
    }),
  });
  expect(await protect(directory, "--orphan", "Kustomization/flux-system/db")).toMatchObject({
    files: ["clusters/prod/apps.yaml"],
    others: [],
  });
});

test.concurrent("--orphan uses prune: false before Flux 2.5, and --undo turns pruning back on", async ({ expect }) => {
  const policy = { ".github/flux-prune-guard.yaml": yaml({ fluxVersion: "2.4" }) };
  const directory = createRepository({ base: fleet({ "apps/data.yaml": yaml(claim("data")), ...policy }) });
  const args = ["--orphan", "Kustomization/flux-system/apps"];
  expect((await protect(directory, "--write", ...args)).diff).toContain("+  prune: false");
  expect((await protect(directory, "--undo", ...args)).diff).toContain("+  prune: true");
});

test.concurrent("where no edit takes effect for one match, it writes nothing", async ({ expect }) => {
  const frozen = claim("frozen", { annotations: { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" } });
  const directory = createRepository({ base: fleet({ "apps/data.yaml": yaml(claim("data"), frozen) }) });
  const result = await protect(directory, "--write", "PersistentVolumeClaim/*/*");
  expect(result).toMatchObject({ exitCode: 1, failures: [expect.stringContaining("shop/frozen")] });
  expect((await protect(directory, "--write", "Secret/*/*")).exitCode).toBe(2);
  expect(git(directory, "status", "--porcelain")).toBe("");
});

test.concurrent("it keeps uncommitted edits, and refuses a file whose edits Git hides", async ({ expect }) => {
  const directory = createRepository({ base: fleet({ "apps/data.yaml": COMMENTED }) });
  write(directory, { "apps/data.yaml": `${COMMENTED}# mine\n` });
  git(directory, "update-index", "--assume-unchanged", "apps/data.yaml");
  expect((await protect(directory, "--write", DATA)).errors.join()).toContain("nothing was written");
  git(directory, "update-index", "--no-assume-unchanged", "apps/data.yaml");
  await protect(directory, "--irreplaceable", "--write");
  expect(textOf(directory, "apps/data.yaml")).toMatch(/prune: disabled\n\n# Sized in May.*# mine/s);
  expect(git(directory, "diff", "--name-only").split("\n")).toEqual([
    "apps/data.yaml",
    "infra/crds.yaml",
    "infra/namespaces.yaml",
  ]);
});

test.concurrent("--as patch protects, once it is in the Kustomization", async ({ expect }) => {
  const directory = createRepository({ base: fleet({ "apps/data.yaml": yaml(claim("data")) }) });
  const as = async (form) => load((await cli(directory, ["protect", "--irreplaceable", `--as=${form}`])).stdout);
  expect((await as("kyverno")).spec.rules[0].match.any[0].resources.kinds).toContain("v1/PersistentVolumeClaim");
  write(directory, apps((await as("patch")).spec));
  expect(await protect(directory, DATA)).toMatchObject({ exitCode: 0, files: [] });
});

test("--as admission-policy annotates a claim on a real API server, and nothing else", async ({
  expect,
  onTestFinished,
}) => {
  const cluster = await startCluster({
    "feature-gates": "MutatingAdmissionPolicy=true",
    "runtime-config": "admissionregistration.k8s.io/v1beta1=true",
  });
  onTestFinished(cluster.stop);
  const directory = createRepository({ base: fleet({ "apps/data.yaml": yaml(claim("data")) }) });
  await cluster.apply((await cli(directory, ["protect", "--irreplaceable", "--as=admission-policy"])).stdout);
  const admitted = (each) => cluster.kubectl(["create", "--dry-run=server", "-o", "json", "-f", "-"], yaml(each));
  await until(
    async () => (await admitted(claim("data", {}, "standard", "default"))).includes('fluxcd.io/prune": "disabled"'),
    "the policy",
  );
  expect(await admitted(configMap("settings", "default"))).not.toContain("prune");
});

const HOMES = {
  manifest: {
    files: { "apps/data.yaml": yaml(claim("data"), configMaps("extra", 6)) },
    removals: [{ "apps/data.yaml": null }, { "infra/data.yaml": yaml(claim("data")), "apps/data.yaml": null }],
  },
  chart: { files: chart, removals: [{ "apps/db.yaml": null }] },
  child: {
    files: { "apps/db.yaml": yaml(sync("db", "./db")), "db/data.yaml": yaml(claim("data")), "db/README.md": "Data\n" },
    removals: [
      { "apps/db.yaml": null },
      { "apps/db.yaml": yaml(sync("renamed", "./db")) },
      { "db/data.yaml": null },
      { "apps/db.yaml": null, db: null },
    ],
  },
  component: {
    files: { ...component, "apps/ballast.yaml": null },
    removals: [{ "clusters/prod/apps.yaml": yaml(childOf("logs")) }],
  },
};

test("following the printed advice keeps all that is irreplaceable", async ({ expect }) => {
  const bin = temporary();
  symlinkSync(CLI, join(bin, "flux-prune-guard"));
  const changes = fc.constantFrom(
    ...Object.values(HOMES).flatMap(({ files, removals }) => removals.map((removal) => ({ files, removal }))),
  );
  const property = fc.asyncProperty(changes, fc.boolean(), async ({ files, removal }, withCrd) => {
    const change = { ...removal, ...(withCrd ? { "infra/crds.yaml": null } : {}) };
    const directory = createRepository({ base: fleet({ ...ballast, ...files }), change });
    const blocked = await check(directory);
    expect(blocked.verdict).toBe("block");

    git(directory, "switch", "pr");
    const command = blocked.nextSteps.find(({ code }) => code?.text.includes("guard stage")).code.text;
    await succeed("sh", ["-ec", command], { cwd: directory, env: { PATH: `${bin}:${process.env.PATH}` } });
    git(directory, "switch", "pr-2-change");
    const applied = `Flux-Applied: ${git(directory, "rev-parse", "pr-1-protect")}`;
    git(directory, "commit", "--allow-empty", "--message=Confirm", `--trailer=${applied}`);
    const report = await json(directory, [
      "check",
      "--no-network",
      "--branch=main",
      "--base=pr-1-protect",
      "--head=pr-2-change",
    ]);
    // What is left to declare is only over a limit.
    const blocking = report.findings.filter(({ level, rule }) => level === "block" && !rule.startsWith("max-"));
    expect([report.errors, blocking]).toEqual([[], []]);
    expect(report.removals.filter(({ irreplaceable, fate }) => irreplaceable && fate !== "kept")).toEqual([]);
  });
  await fc.assert(property, {
    numRuns: Number(process.env.PROPERTY_RUNS ?? 8),
    seed: Number(process.env.PROPERTY_SEED ?? 1),
    endOnFailure: true,
  });
});

test.concurrent("--irreplaceable says what it leaves out, and a cluster that is not there is an error", async ({
  expect,
}) => {
  const directory = createRepository({ base: fleet({ "apps/data.yaml": "kind: [" }) });
  const { notes } = await protect(directory, "--irreplaceable");
  expect(notes.join()).toMatch(/Flux's own objects are left out.*1 owner could not be seen/);
  expect((await protect(directory, "--irreplaceable", "--cluster=clusters/prd")).errors).toEqual([
    "--cluster clusters/prd matches none of clusters/prod.",
  ]);
});
