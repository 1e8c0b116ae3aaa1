// The gate and what source-controller serves: an idle source rests, a pin that is not served is told, a request is heard.

import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { receiveAlerts } from "../support/alerts.ts";
import { gatedSources, routine } from "../support/gated.ts";
import { dropOld } from "../support/manifests.ts";
import { listen, until } from "../support/programs.ts";

const gated = gatedSources();

/** A pinned source, with source-controller's storage and a way to write its status. */
async function pinned(options) {
  const fleet = await gated(options);
  const storage = { status: 200 };
  const server = createServer((_, response) => response.writeHead(storage.status).end());
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${await listen(server)}/a.tar.gz`;
  const patch = (body, ...flags) =>
    fleet.kubectl("patch", "gitrepository", fleet.name, "--type=merge", "-p", JSON.stringify(body), ...flags);
  async function reconciled(status = "True", message = "stored") {
    const observedGeneration = (await fleet.live()).metadata.generation;
    const lastTransitionTime = new Date().toISOString();
    const conditions = [{ type: "Ready", status, reason: "Some", message, observedGeneration, lastTransitionTime }];
    await patch({ status: { observedGeneration, conditions, artifact: { url } } }, "--subresource=status");
  }
  const suspendAfterPass = async (...flags) => {
    await fleet.pass(...flags);
    return (await fleet.live()).spec.suspend;
  };
  await fleet.pass();
  await reconciled();
  return { ...fleet, storage, patch, reconciled, suspendAfterPass };
}

test("a served pin rests, also under a hold, and --release undoes it", async () => {
  const fleet = await pinned();
  expect(await fleet.suspendAfterPass()).toBe(true);
  fleet.push(dropOld);
  expect((await fleet.pass()).verdict).toBe("block");
  expect((await fleet.live()).spec).toMatchObject({ suspend: true, ref: { commit: fleet.start } });
  expect(await fleet.suspendAfterPass("--release")).toBeUndefined();
  expect((await fleet.live()).metadata.annotations).toBeUndefined();
});

test("a lost artifact, an edit of the source and a new revision each wake it", async () => {
  const fleet = await pinned();
  for (const cause of [
    () => Object.assign(fleet.storage, { status: 404 }),
    () => fleet.patch({ spec: { ignore: "*.md" } }).then(() => fleet.reconciled()),
    () => fleet.push(routine("one")),
  ]) {
    expect(await fleet.suspendAfterPass()).toBe(true);
    await cause();
    expect(await fleet.suspendAfterPass()).toBeUndefined();
    fleet.storage.status = 200;
    await fleet.reconciled();
  }
});

test("the owner's own suspend is left alone", async () => {
  const fleet = await pinned({ spec: { suspend: false } });
  expect((await fleet.pass()).exitCode).toBe(0);
  expect((await fleet.live()).spec.suspend).toBe(false);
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

test("a reconcile request starts a pass before the interval is over", async () => {
  const fleet = await gated();
  await fleet.pass();
  const { lines } = fleet.launch("--interval=24h");
  await until(() => lines.length === 1, "the first pass");
  const next = fleet.push(routine("one"));
  await fleet.kubectl("annotate", "gitrepository", fleet.name, "reconcile.fluxcd.io/requestedAt=now");
  await until(() => lines.length > 1, "the second pass");
  expect(await fleet.pin()).toBe(next);
});
