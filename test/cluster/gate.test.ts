// What the gate lets through and what it holds, with exactly the role that it prints.

import { expect, test } from "vitest";
import { receiveAlerts } from "../support/alerts.ts";
import { ALLOW, APPS, gatedSources, PASSWORD, routine } from "../support/gated.ts";
import {
  claim,
  configMapIds,
  dropOld,
  MARKER,
  POLICY,
  PRUNE_DISABLED,
  secret,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { CLI, check, freePort, idsOf, run, succeed, until } from "../support/programs.ts";
import { createRepository, git, temporary, write } from "../support/repository.ts";
import { startRegistry } from "../support/servers.ts";

const gated = gatedSources();
const protectData = { "apps/data.yaml": yaml(claim("data", { annotations: PRUNE_DISABLED })) };
const dropData = { "apps/data.yaml": null };

test("the printed role patches the named sources, and nothing else", async () => {
  const { name, env } = await gated();
  const can = async (...args) =>
    (await run("kubectl", ["auth", "can-i", "--namespace=flux-system", ...args], { env })).stdout.trim();
  expect(await can("patch", `gitrepositories/${name}`)).toBe("yes");
  for (const args of [
    ["patch", "gitrepositories/other"],
    ["patch", "kustomizations"],
    ["delete", "configmaps"],
    ["list", "secrets"],
    ["get", "secrets", "--namespace=default"],
  ])
    expect(await can(...args), args.join(" ")).toBe("no");
});

test("it pins what is served, follows routine commits, and --release leaves the source as it was", async () => {
  const fleet = await gated();
  const { spec, metadata } = await fleet.live();
  expect(await fleet.pass()).toMatchObject({ verdict: "pass", exitCode: 0 });
  expect((await fleet.live()).spec).toEqual({ ...spec, ref: { branch: "main", commit: fleet.start } });
  const next = fleet.push(routine("one"));
  await fleet.pass();
  expect(await fleet.pin()).toBe(next);
  fleet.push(dropOld);
  await fleet.pass();
  expect((await fleet.pass("--release")).exitCode).toBe(0);
  const released = await fleet.live();
  expect([released.spec, released.metadata.annotations]).toEqual([spec, metadata.annotations]);
  expect(released.metadata.managedFields.map(({ manager }) => manager)).not.toContain("prune-guard");
});

test("a removal is held at the newest good commit and announced once, and a revert ends the hold", async () => {
  const fleet = await gated();
  const good = fleet.push(routine("one"));
  const bad = fleet.push(dropOld);
  const report = await fleet.pass();
  expect(report).toMatchObject({ verdict: "block", exitCode: 1 });
  expect(idsOf(report)).toEqual(configMapIds("old", 6, fleet.name));
  await fleet.pass();
  expect(await fleet.pin()).toBe(good);
  expect(await fleet.held()).toContain(`${ALLOW}=${bad}`);
  expect(await fleet.events()).toMatchObject([{ type: "Warning", reason: "RemovalHeld" }]);
  git(fleet.directory, "revert", "--no-edit", bad);
  expect((await fleet.pass()).verdict).toBe("pass");
  expect([await fleet.pin(), await fleet.held()]).toEqual([git(fleet.directory, "rev-parse", "main"), undefined]);
});

test("the annotation lets its revision through, and no later one", async () => {
  const fleet = await gated();
  const first = fleet.push(dropOld);
  await fleet.allow(`main@sha1:${first}`);
  expect((await fleet.pass()).verdict).toBe("declared");
  await fleet.apply(first);
  fleet.push(dropData);
  expect((await fleet.pass()).verdict).toBe("block");
  expect(await fleet.pin()).toBe(first);
});

test("a marker lets through what its commit saw, and no more", async () => {
  const fleet = await gated();
  fleet.push(dropOld);
  const marked = fleet.push({}, MARKER);
  fleet.push(dropData);
  expect((await fleet.pass()).verdict).toBe("block");
  expect(await fleet.pin()).toBe(marked);
});

test("the pinned policy judges, so a push cannot loosen its own check", async () => {
  const fleet = await gated();
  fleet.push({ ...dropOld, [POLICY]: "maxDeletions: 50\nmaxDeletionPercentage: 100\n" });
  expect((await fleet.pass()).verdict).toBe("block");
  expect(await fleet.pin()).toBe(fleet.start);
});

test("the printed command lets a revision through, under a field manager that kustomize-controller leaves alone", async () => {
  const fleet = await gated();
  const next = fleet.push(dropData);
  await fleet.pass();
  const [, command] = (await fleet.held()).split("To let it through: kubectl ");
  await fleet.cluster.kubectl(command.split(" "));
  const { managedFields } = (await fleet.live()).metadata;
  const owners = managedFields.filter(({ fieldsV1 }) => JSON.stringify(fieldsV1).includes("flux-prune-guard/allow"));
  expect(owners.map(({ manager }) => manager)).toEqual(["flux-client-side-apply"]);
  await fleet.pass();
  expect(await fleet.pin()).toBe(next);
});

test("protect and remove, pushed together, go a step at a time", async () => {
  const fleet = await gated();
  const first = fleet.push(protectData);
  const second = fleet.push(dropData);
  await fleet.pass();
  expect((await fleet.pass()).exitCode).toBe(2);
  expect([await fleet.pin(), await fleet.events()]).toEqual([first, []]);
  await fleet.apply(first);
  expect(idsOf(await fleet.pass(), "kept")).toEqual([`PersistentVolumeClaim/${fleet.name}/data`]);
  expect(await fleet.pin()).toBe(second);
});

test("a protection that only the live object has counts", async () => {
  const fleet = await gated();
  await fleet.cluster.kubectl([
    "annotate",
    `--namespace=${fleet.name}`,
    "pvc/data",
    "kustomize.toolkit.fluxcd.io/prune=disabled",
  ]);
  const next = fleet.push(dropData);
  expect((await fleet.pass()).verdict).toBe("pass");
  expect(await fleet.pin()).toBe(next);
});

test("variables that only the cluster has are used, and no Secret's value is printed", async () => {
  const fleet = await gated();
  await fleet.cluster.apply(yaml(secret("variables", { TENANT: "data", TOKEN: "hunter2 hunter2" }, "flux-system")));
  const postBuild = { substituteFrom: [{ kind: "Secret", name: "variables" }] };
  await fleet.kubectl(
    "patch",
    "kustomization",
    fleet.name,
    "--type=merge",
    "-p",
    JSON.stringify({ spec: { postBuild } }),
  );
  const same = fleet.push({ "apps/data.yaml": yaml(claim("${TENANT:=other}")) });
  expect((await fleet.pass()).removals).toEqual([]);
  fleet.push({ "apps/data.yaml": yaml(claim("${TOKEN}")) });
  const { stdout, stderr, exitCode } = await fleet.pass();
  expect([exitCode > 0, await fleet.pin()]).toEqual([true, same]);
  expect(stdout + stderr + (await fleet.held())).not.toMatch(new RegExp(`hunter2|${PASSWORD}`));
});

test("a force push is judged as a change from the pin", async () => {
  const fleet = await gated();
  const pinned = fleet.push({ "apps/more.yaml": yaml(claim("more")) });
  await fleet.pass();
  await fleet.apply(pinned);
  git(fleet.directory, "reset", "--hard", fleet.start);
  fleet.push(routine("one"));
  expect(idsOf(await fleet.pass())).toEqual([`PersistentVolumeClaim/${fleet.name}/more`]);
  expect(await fleet.pin()).toBe(pinned);
});

test.for([
  [{ ref: { commit: "0".repeat(40) } }, "set by kustomize-controller"],
  [{ provider: "azure" }, "provider: azure, which the gate does not support"],
  [{ secretRef: { name: "missing" } }, "Secret/flux-system/missing"],
])("a source with %j is refused, and left as it is", async ([spec, message]) => {
  const fleet = await gated({ spec });
  const before = await fleet.live();
  expect(await fleet.pass()).toMatchObject({ exitCode: 2, errors: [expect.stringContaining(message)] });
  expect(await fleet.live()).toEqual(before);
});

test("an artifact is held by its digest, and an annotation of its own declares", async ({ onTestFinished }) => {
  const { host, stop } = await startRegistry();
  onTestFinished(stop);
  const directory = write(temporary(), APPS);
  const publish = async (files, ...flags) => {
    const args = [
      "push",
      "artifact",
      `oci://${host}/fleet:latest`,
      "--path=.",
      "--source=a",
      "--revision=b",
      "--output=json",
    ];
    return JSON.parse(await succeed("flux", [...args, ...flags], { cwd: write(directory, files) })).digest;
  };
  const first = await publish({});
  const spec = { url: `oci://${host}/fleet`, insecure: true, ref: { tag: "latest" }, secretRef: undefined };
  const fleet = await gated({ kind: "OCIRepository", spec, served: `latest@${first}` });
  await publish(dropOld);
  expect(idsOf(await fleet.pass())).toEqual(configMapIds("old", 6, fleet.name));
  expect(await fleet.pin()).toBe(first);
  const marked = await publish({}, `--annotations=reason=${MARKER}`);
  expect((await fleet.pass()).verdict).toBe("declared");
  expect(await fleet.pin()).toBe(marked);
});

test("left running, it logs JSON, serves metrics and health, and tells notification-controller once", async () => {
  const { flag, posts } = await receiveAlerts();
  const fleet = await gated();
  const address = `127.0.0.1:${await freePort()}`;
  const { lines } = fleet.launch("--interval=200ms", `--listen=${address}`, flag);
  await until(() => lines.length === 1, "the first pass");
  fleet.push(dropOld);
  await until(() => lines.length === 2, "the hold");
  let passes = 0;
  fleet.hooks.git = () => void passes++;
  await until(() => passes > 6, "more passes");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { state: "following" },
    { level: "warn", report: { verdict: "block" } },
  ]);
  expect(posts).toMatchObject([{ severity: "error", involvedObject: { kind: "GitRepository", name: fleet.name } }]);
  expect(await (await fetch(`http://${address}/metrics`)).text()).toContain(
    `flux_prune_guard_held{source="GitRepository/flux-system/${fleet.name}"} 1`,
  );
  for (const path of ["healthz", "readyz"]) expect((await fetch(`http://${address}/${path}`)).status).toBe(200);
});

test("the gate's own objects are irreplaceable to the check", async () => {
  const manifests = await succeed(process.execPath, [
    CLI,
    "gate",
    "--manifests",
    "--source=GitRepository/flux-system/flux-system",
  ]);
  const base = withOld(1, { "apps/gate.yaml": manifests });
  const { findings } = await check(createRepository({ base, change: { "apps/gate.yaml": null } }));
  expect(findings.filter(({ rule }) => rule === "protected")).toHaveLength(8);
});
