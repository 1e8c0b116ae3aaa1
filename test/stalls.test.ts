// Why an owner applies nothing, and what a cluster holds meanwhile. No flux runs here.
import { expect, test } from "vitest";
import { diagnose, stallCausesOf, stallOf } from "../src/engine/cluster/stalls.ts";
import { objectOf } from "../src/model/objects.ts";
import { addressOf } from "../src/model/owners.ts";
import { configMap, deployment, gitRepository, helmRelease, source, sync } from "./support/manifests.ts";

const built = (...bodies) => ({ state: "built", objects: bodies.map(objectOf) });
const rootSource = objectOf(gitRepository("flux-system"));
const healthy = { inventory: built(deployment("web")), stallCauses: [] };

function ownerOf(body, { own = built(), ...job } = {}) {
  const object = objectOf(body);
  return { key: addressOf("", object), object, home: "", own, inventory: own, job: { lookups: [], ...job } };
}
const apps = (spec, more) => ownerOf(sync("apps", "./apps", spec), more);
const around = (more) => ({
  previous: healthy,
  find: () => undefined,
  wouldShow: () => true,
  rootSource,
  arrival: { isChange: true, assumes: { refusedEditsStall: true } },
  ...more,
});

const reading = (body, found = { object: objectOf(body) }) => apps({}, { lookups: [{ ref: objectOf(body), found }] });
const needsInfra = (edge) => apps({ dependsOn: [{ name: "infra", ...edge }] });
const infra = (cause, spec) => ({
  find: () => ({ object: objectOf(sync("infra", "./infra", spec)), stall: cause && { cause, reason: "why" } }),
});
const elsewhere = { sourceRef: { kind: "GitRepository", name: "other" } };
const otherSelector = { own: built(deployment("web", "web:1", "other")) };
const parentOfOrphaning = apps({}, { own: built(sync("child", "./child", { deletionPolicy: "Orphan" })) });
const release = (own) => ownerOf(helmRelease("db"), { own });

// Each row is a cause, a case of it, and a near miss. A case is an owner, and what is special around it.
test.for([
  ["suspended", "in Git", [apps({ suspend: true })], [apps({ suspend: false })]],
  ["suspended", "by hand", [apps(), { previous: { ...healthy, suspendedByHand: true } }], [apps()]],
  [
    "source-suspended",
    "a source, but no index of charts",
    [reading(gitRepository("other", { suspend: true }))],
    [reading(source("HelmRepository", "charts", { suspend: true }))],
  ],
  [
    "broken",
    "a failed build, but no unseen one",
    [apps({}, { own: { state: "broken", reason: "why" } })],
    [apps({}, { own: { state: "unseen", reason: "why" } })],
  ],
  [
    "source",
    "one that is absent, but not the root's",
    [reading(gitRepository("other"), null)],
    [reading(rootSource.body, null)],
  ],
  [
    "source",
    "one that goes",
    [reading(rootSource.body, { object: rootSource, gone: true })],
    [reading(rootSource.body)],
  ],
  ["generator", "a stuck artifact", [apps({}, { stuck: "why" })], [apps()]],
  ["missing", "a dependency", [needsInfra()], [needsInfra(), infra()]],
  ["missing", "not one that may be hidden", [needsInfra()], [needsInfra(), { wouldShow: () => false }]],
  [
    "dependency",
    "a suspended one of the same source",
    [needsInfra(), infra("suspended")],
    [needsInfra(), infra("suspended", elsewhere)],
  ],
  [
    "dependency",
    "a broken one, unless readyExpr decides",
    [needsInfra(), infra("broken", elsewhere)],
    [needsInfra({ readyExpr: "true" }), infra("broken")],
  ],
  [
    "invalid",
    "a variable in a name",
    [apps({}, { own: built(configMap("${NAME}")) })],
    [apps({}, { own: built(configMap("a", "shop", {}, { key: "${NAME}" })) })],
  ],
  [
    "invalid",
    "no namespace, which Helm would give",
    [apps({}, { own: built(configMap("a", null)) })],
    [release(built(configMap("a", null)))],
  ],
  [
    "unknown-field",
    "deletionPolicy on a child, before Flux 2.5",
    [parentOfOrphaning, { flux: { version: "2.4" } }],
    [parentOfOrphaning, { flux: { version: "2.5" } }],
  ],
  [
    "render",
    "a chart that fails",
    [release({ state: "unseen", reason: "why", failing: true })],
    [release({ state: "unseen", reason: "why" })],
  ],
  ["rejected", "an immutable field", [apps({}, otherSelector)], [apps({}, { own: built(deployment("web", "web:2")) })]],
  ["rejected", "not under force", [apps({}, otherSelector)], [apps({ force: true }, otherSelector)]],
  ["rejected", "not once it has lapsed", [apps({}, otherSelector)], [apps({}, otherSelector), { arrival: {} }]],
  ["version", "only in the change", [apps({}, { version: "why" })], [apps({}, { version: "why" }), { arrival: {} }]],
])("%s: %s", ([cause, , [owner, special], [near, nearSpecial]]) => {
  expect(stallOf(owner, around(special))?.cause).toBe(cause);
  expect(stallOf(near, around(nearSpecial))).toBeUndefined();
});

test("a dependency that has always been missing stays harmless, and another does not", () => {
  const stallCauses = stallCausesOf(needsInfra(), around({ previous: undefined }));
  expect(stallCauses).toMatchObject([{ cause: "missing", isTakenAsMet: true }]);
  const later = around({ previous: { ...healthy, stallCauses } });
  expect(stallOf(needsInfra(), later)).toBeUndefined();
  expect(stallOf(needsInfra({ name: "other" }), later)?.blamed.name).toBe("other");
});

test("once every stall is lifted, only a broken build is left", () => {
  const owner = apps({ suspend: true }, { own: { state: "broken", reason: "why" } });
  const causes = (arrival) => stallCausesOf(owner, around({ arrival })).map(({ cause }) => cause);
  expect([causes({}), causes({ assumes: { stallsLifted: true } })]).toEqual([["suspended", "broken"], ["broken"]]);
});

/** The cluster after a commit that gives its owners these specs. */
function diagnosed(commit, specs, previous) {
  const all = Object.entries(specs).map(([name, spec]) => ownerOf(sync(name, `./${name}`, spec)));
  const owners = new Map(all.map((owner) => [owner.key, owner]));
  const cluster = {
    owners,
    tree: { commit },
    rootKey: all[0].key,
    rootSource,
    arrival: { previous, followsDirectly: !!previous },
  };
  for (const [key, diagnosis] of diagnose(cluster, () => false)) owners.set(key, { ...owners.get(key), ...diagnosis });
  return cluster;
}
const stallsIn = ({ owners }) => [...owners.values()].map(({ stall }) => stall && `${stall.cause} ${stall.since}`);
const after = (name) => ({ dependsOn: [{ name }] });

test("a stall passes down a chain, and keeps its first commit when its cause changes", () => {
  const chain = (a) => ({ root: {}, c: after("b"), b: after("a"), a });
  const first = diagnosed("1", chain({}));
  const third = diagnosed("3", chain(after("absent")), diagnosed("2", chain({ suspend: true }), first));
  expect(stallsIn(first).filter(Boolean)).toEqual([]);
  expect(stallsIn(third)).toEqual([undefined, "dependency 2", "dependency 2", "missing 2"]);
  expect(stallsIn(diagnosed("4", chain({}), third)).filter(Boolean)).toEqual([]);
});

test("a circle stalls all its members, and a diamond none", () => {
  const circle = diagnosed("2", { root: {}, a: after("b"), b: after("a") }, diagnosed("1", { root: {}, a: {}, b: {} }));
  expect(stallsIn(circle)).toEqual([undefined, "dependency 2", "dependency 2"]);
  const diamond = { top: { dependsOn: [{ name: "a" }, { name: "b" }] }, a: after("c"), b: after("c"), c: {} };
  expect(stallsIn(diagnosed("1", diamond)).filter(Boolean)).toEqual([]);
});

test("the commit with which a root suspends itself still lands, and the next does not", () => {
  const specs = { root: { suspend: true }, apps: { suspend: true } };
  const second = diagnosed("2", specs, diagnosed("1", { root: {}, apps: {} }));
  const landing = ({ owners }) => [...owners.values()].map(({ stall }) => stall.isAppliedFirst === true);
  expect([landing(second), landing(diagnosed("3", specs, second))]).toEqual([
    [true, false],
    [false, false],
  ]);
});
