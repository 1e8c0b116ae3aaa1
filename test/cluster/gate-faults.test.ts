// Whatever fails around it, the gate never moves the pin to a revision that it has not passed.

import { expect, test } from "vitest";
import { receiveAlerts } from "../support/alerts.ts";
import { gatedSources, routine } from "../support/gated.ts";
import { dropOld, kustomize } from "../support/manifests.ts";

const gated = gatedSources();

/** A pinned source, with a good commit and then a bad one to come. */
async function withBacklog() {
  const fleet = await gated();
  await fleet.pass();
  return { ...fleet, good: fleet.push(routine("one")), bad: fleet.push(dropOld) };
}

test("killed before or after any write, it comes to the same hold, announced once", async () => {
  const fleet = await gated();
  const [good] = [fleet.push(routine("one")), fleet.push(dropOld)];
  // The writes are the first pin, the Event and the hold. `api` comes before the server has one, and `answered` after.
  for (const write of ["PATCH", "POST", "PATCH"]) {
    for (const moment of ["api", "answered"]) {
      const { child, exited } = fleet.launch("--once");
      fleet.hooks[moment] = ({ method }) => method === write && child.kill("SIGKILL");
      expect((await exited)[1]).toBe("SIGKILL");
      fleet.hooks[moment] = undefined;
      expect([undefined, fleet.start, good]).toContain(await fleet.pin());
    }
  }
  await fleet.pass();
  expect([await fleet.pin(), (await fleet.events()).length]).toEqual([good, 1]);
});

test("killed between the Event and the alert, it sends the alert when it is back", async () => {
  const { flag, posts } = await receiveAlerts();
  const fleet = await withBacklog();
  const { child, exited } = fleet.launch("--once", flag);
  fleet.hooks.answered = ({ method }) => method === "POST" && child.kill("SIGKILL");
  await exited;
  fleet.hooks.answered = undefined;
  expect([(await fleet.events()).length, posts.length]).toEqual([1, 0]);
  await fleet.pass(flag);
  await fleet.pass(flag);
  expect([(await fleet.events()).length, posts.length]).toEqual([1, 1]);
});

test.for([
  ["api", "down", (request) => request.socket.destroy()],
  ["api", "slow", () => true],
  ["git", "down", (_, response) => response.writeHead(503).end()],
  ["git", "slow", () => true],
])("with the %s server %s, the pin stays and the pass fails", async ([server, , fault]) => {
  const fleet = await withBacklog();
  fleet.hooks[server] = fault;
  const { exitCode, stderr } = await fleet.pass("--timeout=3");
  expect([exitCode, stderr, await fleet.pin()]).toEqual([2, "", fleet.start]);
  fleet.hooks[server] = undefined;
  await fleet.pass();
  expect(await fleet.pin()).toBe(fleet.good);
});

test("an API server that fails in the middle of a judgement lets nothing through", async () => {
  const fleet = await withBacklog();
  fleet.hooks.api = ({ url }, response) => url.includes("/configmaps/") && response.writeHead(500).end();
  expect((await fleet.pass()).exitCode).toBe(2);
  expect([fleet.start, fleet.good]).toContain(await fleet.pin());
});

test("a conflict from a change of status is retried, and one from a change of spec is left for the next pass", async () => {
  const fleet = await gated();
  await fleet.pass();
  const beforePatch = (...args) => {
    fleet.hooks.api = async ({ method }) => {
      if (method !== "PATCH") return;
      fleet.hooks.api = undefined;
      await fleet.kubectl("patch", "gitrepository", fleet.name, "--type=merge", ...args);
    };
  };
  const first = fleet.push(routine("one"));
  beforePatch("--subresource=status", "-p", '{"status":{"observedGeneration":7}}');
  await fleet.pass();
  expect(await fleet.pin()).toBe(first);
  fleet.push(routine("two"));
  beforePatch("-p", '{"spec":{"ignore":"old.yaml"}}');
  expect((await fleet.pass()).errors).toEqual([expect.stringContaining("changed meanwhile")]);
  expect(await fleet.pin()).toBe(first);
});

test("two copies come to one hold, and one event", async () => {
  const fleet = await withBacklog();
  await Promise.all([fleet.pass(), fleet.pass()]);
  expect([await fleet.pin(), (await fleet.events()).length]).toEqual([fleet.good, 1]);
});

test("a slow copy never takes the pin back", async () => {
  const fleet = await gated();
  await fleet.pass();
  fleet.push(routine("one"));
  let newer;
  fleet.hooks.api = async ({ method }) => {
    if (method !== "PATCH") return;
    fleet.hooks.api = undefined;
    newer = fleet.push(routine("two"));
    await fleet.pass();
  };
  await fleet.pass();
  expect(await fleet.pin()).toBe(newer);
});

test("a branch that moves during a judgement gets no unjudged commit pinned", async () => {
  const fleet = await gated();
  await fleet.pass();
  const judged = fleet.push(routine("one"));
  fleet.hooks.api = ({ url }) => {
    if (!url.endsWith("/kustomizations")) return;
    fleet.hooks.api = undefined;
    fleet.push(dropOld);
  };
  await fleet.pass();
  expect(await fleet.pin()).toBe(judged);
});

test("a revision that does not build is held, and its mend goes through", async () => {
  const fleet = await gated();
  fleet.push({ "apps/kustomization.yaml": kustomize({ resources: ["missing.yaml"] }) });
  expect((await fleet.pass()).verdict).toBe("error");
  expect([await fleet.pin(), await fleet.held()]).toEqual([fleet.start, expect.stringContaining("missing.yaml")]);
  const mended = fleet.push({ "apps/kustomization.yaml": null, ...routine("one") });
  await fleet.pass();
  expect(await fleet.pin()).toBe(mended);
});
