// The gate and source-controller's record of what it serves: only the pin gets into it, and a pin that does not is told.

import { expect, test } from "vitest";
import { receiveAlerts } from "../support/alerts.ts";
import { gatedSources, routine } from "../support/gated.ts";
import { dropOld } from "../support/manifests.ts";
import { until } from "../support/programs.ts";

const gated = gatedSources();
const REQUESTED_AT = "reconcile.fluxcd.io/requestedAt";

/** A source that source-controller has reported on since its first pin, with a way to write its status. */
async function pinned(options) {
  const fleet = await gated(options);
  const patch = (body, ...flags) =>
    fleet.kubectl("patch", "gitrepository", fleet.name, "--type=merge", "-p", JSON.stringify(body), ...flags);
  const record = (status) => patch({ status }, "--subresource=status");
  async function reconciled(status = "True", message = "stored") {
    const observedGeneration = (await fleet.live()).metadata.generation;
    const lastTransitionTime = new Date().toISOString();
    const conditions = [{ type: "Ready", status, reason: "Some", message, observedGeneration, lastTransitionTime }];
    await record({ observedGeneration, conditions });
  }
  const commitAfterPass = async (...flags) => {
    await fleet.pass(...flags);
    return (await fleet.live()).spec.ref.commit;
  };
  expect(await commitAfterPass()).toBe(fleet.start);
  await reconciled();
  expect(await commitAfterPass()).toBe("");
  return { ...fleet, patch, record, reconciled, commitAfterPass };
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

test("a source that is suspended by hand stays so", async () => {
  const fleet = await pinned();
  await fleet.patch({ spec: { suspend: true } });
  fleet.push(routine("one"));
  await fleet.pass();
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
  await bind("Audit");
  await until(
    () =>
      fleet.apply(next).then(
        () => true,
        () => false,
      ),
    "the policy to lapse",
  );
  fleet.push(dropOld);
  // Even a pass that cannot reach Git closes the gap.
  fleet.hooks.git = (_, response) => response.writeHead(500).end();
  expect(await fleet.commitAfterPass()).toBe(next);
  fleet.hooks.git = undefined;
  await fleet.reconciled();
  expect((await fleet.pass()).notes).toContainEqual(expect.stringContaining("admission policy is not in force"));
  expect((await fleet.live()).spec.ref.commit).toBe(next);
  await bind("Deny");
  await until(async () => (await fleet.commitAfterPass()) === "", "the policy to be back");
});

test("an empty commit in the source's own manifest is refused, as its owner would keep putting it back", async () => {
  const fleet = await gated();
  await fleet.kubectl("patch", "gitrepository", fleet.name, "--type=merge", '--patch={"spec":{"ref":{"commit":""}}}');
  expect((await fleet.pass()).errors).toEqual([expect.stringContaining("set by kubectl-patch")]);
});

test("a pin that Flux cannot fetch fails the pass, and is announced", async () => {
  const { flag, posts } = await receiveAlerts();
  const fleet = await pinned();
  const next = fleet.push(routine("one"));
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
