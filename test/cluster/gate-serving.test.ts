// The gate and source-controller's record of what it serves: only the pin gets into it, and a pin that does not is told.

import { expect, test } from "vitest";
import { receiveAlerts } from "../support/alerts.ts";
import { gatedSources, routine } from "../support/gated.ts";
import { dropOld } from "../support/manifests.ts";
import { until } from "../support/programs.ts";
import { git } from "../support/repository.ts";

const gated = gatedSources();
const PIN = "flux-prune-guard/pin";
const REQUESTED_AT = "reconcile.fluxcd.io/requestedAt";

/** Adds ways to write the source's status. */
function asController(fleet) {
  const patch = (body, ...flags) =>
    fleet.kubectl("patch", "gitrepository", fleet.name, "--type=merge", "-p", JSON.stringify(body), ...flags);
  const record = (status) => patch({ status }, "--subresource=status");
  async function reconciled(status = "True", message = "stored") {
    const { generation: observedGeneration, annotations } = (await fleet.live()).metadata;
    const lastTransitionTime = new Date().toISOString();
    const conditions = [{ type: "Ready", status, reason: "Some", message, observedGeneration, lastTransitionTime }];
    await record({ observedGeneration, conditions, lastHandledReconcileAt: annotations?.[REQUESTED_AT] });
  }
  const commitAfterPass = async (...flags) => {
    await fleet.pass(...flags);
    return (await fleet.live()).spec.ref.commit;
  };
  return { ...fleet, patch, record, reconciled, commitAfterPass };
}

/** A source that is held by admission. */
async function pinned() {
  const fleet = asController(await gated());
  await fleet.reconciled();
  expect(await fleet.commitAfterPass()).toBe("");
  await fleet.reconciled();
  return fleet;
}

test("a new revision is refused until it is approved, and then asked for with no change of the spec", async () => {
  const fleet = await pinned();
  const before = await fleet.live();
  const next = fleet.push(routine("one"));
  await expect(fleet.apply(next)).rejects.toThrow("has not let this revision through");
  await fleet.pass();
  const { metadata } = await fleet.live();
  expect(metadata.generation).toBe(before.metadata.generation);
  expect(metadata.annotations[REQUESTED_AT]).not.toBe(before.metadata.annotations[REQUESTED_AT]);
  await expect(fleet.apply(fleet.push(dropOld))).rejects.toThrow("has not let this revision through");
  await fleet.apply(next);
});

test("a hold stands in Ready, where source-controller cannot overwrite it until the hold ends", async () => {
  const fleet = await pinned();
  const accident = fleet.push(dropOld);
  expect(await fleet.commitAfterPass()).toBe("");
  expect((await fleet.live()).status.conditions).toMatchObject([
    { type: "Ready", status: "True", reason: "RemovalHeld", message: await fleet.held() },
  ]);
  await expect(fleet.apply(accident)).rejects.toThrow("has not let this revision through");
  await expect(fleet.reconciled()).rejects.toThrow(`${accident} is held`);
  // flux reconcile waits for this.
  await fleet.record({ lastHandledReconcileAt: "now" });
  await fleet.allow(accident);
  await fleet.pass();
  await fleet.reconciled();
  await fleet.apply(accident);
});

test("Flux is given the commit only until it has a pin that is not the tip", async () => {
  const fleet = await pinned();
  const good = fleet.push(routine("one"));
  const accident = fleet.push(dropOld);
  for (const lose of [() => {}, () => fleet.record({ artifact: null })]) {
    await lose();
    expect(await fleet.commitAfterPass()).toBe(good);
    // A fetch of the branch may still be under way.
    await expect(fleet.apply(accident)).rejects.toThrow("has not let this revision through");
    await fleet.apply(good);
    await fleet.reconciled();
    expect(await fleet.commitAfterPass()).toBe("");
    // Or a parent with wait: true would never get ready.
    const { metadata, status } = await fleet.live();
    expect(status.observedGeneration).toBe(metadata.generation);
  }
});

test("a pin from the last release is taken over once source-controller has answered it", async () => {
  const fleet = await gated();
  await fleet.pass();
  expect((await fleet.live()).spec.ref.commit).toBe(fleet.start);
  const { reconciled, commitAfterPass } = asController(fleet);
  await reconciled("Unknown");
  expect(await commitAfterPass()).toBe(fleet.start);
  await reconciled();
  expect(await commitAfterPass()).toBe("");
});

test("under a hold, an edit of the source is still built, and so is what it includes", async () => {
  const fleet = await pinned();
  fleet.push(dropOld);
  await fleet.pass();
  for (const [spec, afterwards] of [
    [{ ignore: "*.md" }, ""],
    [{ include: [{ repository: { name: "other" } }] }, fleet.start],
  ]) {
    await fleet.patch({ spec });
    expect(await fleet.commitAfterPass()).toBe(fleet.start);
    await fleet.reconciled();
    expect(await fleet.commitAfterPass()).toBe(afterwards);
  }
});

test("a gate that cannot reach Git still brings a lost artifact back", async () => {
  const fleet = await pinned();
  fleet.hooks.git = (_, response) => response.writeHead(500).end();
  expect(await fleet.commitAfterPass()).toBe("");
  await fleet.record({ artifact: null });
  expect(await fleet.commitAfterPass()).toBe(fleet.start);
  expect(await fleet.events()).toEqual([]);
});

test("Flux is given the commit when it keeps missing the pin", async () => {
  const fleet = await pinned();
  const next = fleet.push(routine("one"));
  const { lines } = fleet.launch("--interval=1s");
  await until(() => lines.length > 0, "the first pass");
  expect((await fleet.live()).spec.ref.commit).toBe("");
  await until(async () => (await fleet.pin()) === next, "the commit");
});

test("a source that is suspended by hand stays so, and is no failure", async () => {
  const fleet = await pinned();
  await fleet.patch({ spec: { suspend: true } });
  fleet.push(routine("one"));
  await fleet.pass();
  await fleet.reconciled("False");
  expect((await fleet.pass()).exitCode).toBe(0);
  expect((await fleet.live()).spec.suspend).toBe(true);
});

test.for([
  ["--release", (fleet) => fleet.pass("--release")],
  [
    "taking the commit off",
    ({ kubectl, name }) =>
      kubectl("patch", "gitrepository", name, "--type=json", "-p", '[{"op":"remove","path":"/spec/ref/commit"}]'),
  ],
])("%s frees a held source", async ([, free]) => {
  const fleet = await pinned();
  const accident = fleet.push(dropOld);
  await fleet.pass();
  await free(fleet);
  expect((await fleet.live()).spec.ref).toEqual({ branch: "main" });
  await fleet.reconciled();
  await fleet.apply(accident);
});

test("while the policy is not in force, the commit is the pin, from wherever Flux has got to", async () => {
  const fleet = await pinned();
  const bind = (action) =>
    fleet.kubectl(
      "patch",
      "validatingadmissionpolicybinding/flux-prune-guard-gate",
      "--type=merge",
      `--patch={"spec":{"validationActions":["${action}"]}}`,
    );
  const next = fleet.push(routine("one"));
  const dormant = await pinned();
  await bind("Audit");
  await until(
    () =>
      fleet.apply(next).then(
        () => true,
        () => false,
      ),
    "the policy to lapse",
  );
  const unseen = dormant.push(routine("one"));
  await dormant.apply(unseen);
  fleet.push(dropOld);
  // Even a pass that cannot reach Git closes the gap.
  fleet.hooks.git = (_, response) => response.writeHead(500).end();
  const { flag } = await receiveAlerts(Infinity);
  const { child, lines, exited } = fleet.launch(flag);
  await until(async () => lines.length > 0, "the first line of the log");
  child.kill();
  await exited;
  expect((await fleet.live()).spec.ref.commit).toBe(next);
  // The alert is refused, so the log has to say what happened.
  expect(JSON.parse(lines[0]).warning).toMatch(/unjudged.*could not be announced.*answered 503/);
  fleet.hooks.git = undefined;
  await fleet.reconciled();
  expect((await fleet.pass()).notes).toContainEqual(expect.stringContaining("admission policy is not in force"));
  expect((await fleet.live()).spec.ref.commit).toBe(next);
  await bind("Deny");
  await until(async () => (await fleet.commitAfterPass()) === "", "the policy to be back");

  // This gate never saw the lapse. An unrelated tip leaves it no stop but its pin.
  git(dormant.directory, "reset", "--hard", dormant.start);
  dormant.push(dropOld);
  expect(await dormant.commitAfterPass()).toBe("");
  expect((await dormant.live()).metadata.annotations[PIN]).toBe(unseen);
  for (const each of [fleet, dormant])
    expect((await each.events()).map(({ reason }) => reason).sort()).toEqual(["NotJudged", "RemovalHeld"]);
});

test.for([{ spec: { ref: { commit: "" } } }, { metadata: { annotations: { [PIN]: "0".repeat(40) } } }])(
  "%j from someone else is refused, as they would keep putting it back",
  async (body) => {
    const fleet = asController(await gated());
    await fleet.patch(body);
    expect((await fleet.pass()).errors).toEqual([expect.stringContaining("set by kubectl-patch")]);
  },
);

test("a pin that Flux cannot fetch fails the pass, and is announced", async () => {
  const { flag, posts } = await receiveAlerts();
  const fleet = await pinned();
  const next = fleet.push(routine("one"));
  await fleet.reconciled("False", "an earlier outage");
  expect((await fleet.pass(flag)).exitCode).toBe(0);
  await fleet.reconciled("False", "object not found");
  expect(await fleet.pass(flag)).toMatchObject({ exitCode: 2, errors: [expect.stringContaining("object not found")] });
  expect([await fleet.events(), posts]).toMatchObject([[{ reason: "PinNotServed" }], [{ reason: "PinNotServed" }]]);
  await fleet.apply(next);
  expect((await fleet.pass()).exitCode).toBe(0);
});

test.for([
  [
    "a reconcile request",
    ({ kubectl, name }) => kubectl("annotate", "--overwrite", "gitrepository", name, `${REQUESTED_AT}=now`),
  ],
  ["source-controller's finding a revision", (fleet, next) => fleet.reconciled("True", `stored 'main@sha1:${next}'`)],
])("%s starts a pass before the interval is over", async ([, tell]) => {
  const fleet = await pinned();
  const { lines } = fleet.launch("--interval=24h");
  await until(() => lines.length === 1, "the first pass");
  const next = fleet.push(routine("one"));
  await tell(fleet, next);
  await until(() => lines.length > 1, "the second pass");
  expect(JSON.parse(lines[1]).pin).toBe(next);
});
