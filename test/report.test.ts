import { expect, test } from "vitest";
import { joinPlans } from "../src/engine/plan/types.ts";
import { COMMENT_BYTES, renderMarkdown, SUMMARY_BYTES } from "../src/verdict/formats/markdown.ts";
import { painter } from "../src/verdict/formats/terminal.ts";
import { renderText } from "../src/verdict/formats/text.ts";
import { reportOn } from "../src/verdict/verdict.ts";
import { range } from "./support/manifests.ts";

const removal = (name, cluster = "prod", owner = "apps") => ({
  group: "",
  kind: "PersistentVolumeClaim",
  namespace: "shop",
  name,
  cluster,
  owner: { kind: "Kustomization", namespace: "flux-system", name: owner },
  fate: "deleted",
  cause: "pruned",
  declaredAt: { file: `apps/${name}.yaml`, line: 1 },
});
const reportOf = (plan, policy = {}) => reportOn(joinPlans(plan), policy, { declarations: [] });

test.for([COMMENT_BYTES, SUMMARY_BYTES])(
  "20,000 removals with long names fit in %d bytes, and keep their total",
  (bytes) => {
    const removals = range(20_000).map((n) => removal(`${"é".repeat(240)}-${n}`, "prod", `app-${n % 400}`));
    const markdown = renderMarkdown(reportOf({ removals }, { requireScope: true }), bytes, {
      base: "https://example.com/a",
      head: "https://example.com/b",
    });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(bytes);
    expect(markdown).toContain("20000 objects (20000 irreplaceable)");
    expect(markdown).toMatch(/and \d+ more/);
  },
);

test("a removal that is the same in several clusters is one row, and counts in each", () => {
  const clusters = ["eu", "us", "ap"];
  const text = renderText(
    reportOf({ clusters, removals: clusters.map((cluster) => removal("data", cluster)) }),
    painter(false),
  );
  expect(text).toMatch(/^Blocked: this change deletes 3 objects .* in all 3 clusters\nap, eu, us each lose 1 object/);
  expect(text.match(/^ {2}deleted .*/gm)).toEqual([expect.stringContaining("all 3 clusters")]);
});

test("a name cannot move the cursor or forge a line", () => {
  const text = renderText(reportOf({ removals: [removal("a\x1b[2J\rPass\u202e")] }), painter(false));
  expect(["\x1b", "\r", "\u202e"].filter((character) => text.includes(character))).toEqual([]);
});

const app = { ...removal("radarr"), group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization" };
const deleted = { file: "apps/radarr/ks.yaml", line: 1, change: "deleted", directory: "apps/radarr" };
const retired = (more = {}, edit = deleted) => {
  const held = (name) => ({ ...removal(name), owner: app, cause: "owner-removed", takenBy: app, edit, ...more });
  const settings = range(6).map((n) => ({ ...held(`radarr-${n}`), kind: "ConfigMap" }));
  return [
    { ...app, edit, ...more },
    { ...held("radarr"), data: { size: "5Gi", reclaimPolicy: "Delete" } },
    ...settings,
  ];
};
const arriving = (place) => retired().map(({ group, kind, name }) => `prod:${group}/${kind}/${place(name)}`);
const inSight = (plan) => renderMarkdown(reportOf(plan), COMMENT_BYTES).split("<details>")[0];

test.for([
  ["retires radarr", {}, []],
  ["retires radarr", {}, arriving((name) => `shop/${name}-other`).slice(0, 1)],
  ["renames radarr to films", {}, arriving((name) => `shop/${name.replace("radarr", "films")}`)],
  ["moves radarr to media", { move: "relocated" }, arriving((name) => `media/${name}`)],
])("a comment leads with %s, the data and one step", ([deed, more, additions]) => {
  const lead = inSight({ removals: retired(more), additions });
  expect(lead).toContain(`this change ${deed}, and deletes 8 objects`);
  expect(lead).toMatch(/5Gi; reclaim policy Delete.*stage --write --keep 'PersistentVolumeClaim\/shop\/radarr'\n/s);
  expect(lead).not.toContain("ConfigMap");
  expect(lead.split(/\s+/).length).toBeLessThanOrEqual(135);
});

test("an app without data is declared if its files are deleted, and put back if only a line is", () => {
  const titles = (edit) =>
    reportOf({ removals: retired({}, edit).toSpliced(1, 1) }).nextSteps.map(({ title }) => title);
  expect(titles(deleted)).toEqual(["If you mean it, declare it"]);
  expect(titles({ file: "apps/kustomization.yaml", line: 4, change: "edited" })[0]).toBe("If it is a slip, undo it");
});

test("findings that share a cause and remove nothing name every object", () => {
  const concerns = range(20).map((n) => ({
    rule: "paused",
    cluster: "prod",
    message: `PersistentVolumeClaim/shop/data-${n} waits.`,
    object: removal(`data-${n}`),
    edit: deleted,
  }));
  for (const text of [inSight({ concerns }), renderText(reportOf({ concerns }), painter(false))])
    expect(text.match(/shop\/data-\d+/g)).toHaveLength(20);
});

test("a blocked edit does not read as deleting nothing", () => {
  const concerns = [{ rule: "destructive-edit", cluster: "prod", message: "", object: removal("brokers") }];
  expect(renderText(reportOf({ concerns }), painter(false))).toMatch(
    /^Blocked: this change makes an operator delete data of brokers/,
  );
});

test("each of 50 apps with data has a line in sight, and the one without a backup comes first", () => {
  const backups = [{ kind: "ReplicationSource", namespace: "shop", name: "copy", stays: true }];
  const removals = range(50).map((n) => ({
    ...removal(`data-${n}`, "prod", `app-${n}`),
    data: { backups: n === 37 ? [] : backups },
  }));
  const report = reportOf({ clusters: ["prod"], removals });
  const markdown = renderMarkdown(report, COMMENT_BYTES).replace(/<details>.*?<\/details>/gs, "");
  for (const text of [markdown, renderText(report, painter(false))]) {
    const names = text.match(/app-\d+(?=\** loses)/g);
    expect([names.length, names[0]]).toEqual([50, "app-37"]);
  }
});

test("data comes before the CRDs that take it", () => {
  const definitions = range(5).map((n) => ({
    ...removal(`a-${n}.csi.ceph.io`),
    ...{ group: "apiextensions.k8s.io", kind: "CustomResourceDefinition", namespace: "" },
  }));
  const ceph = { ...removal("rook"), group: "ceph.rook.io", kind: "CephCluster" };
  const { findings, removals } = reportOf({ removals: [...definitions, ceph] });
  expect([findings[0].object.kind, removals[0].kind]).toEqual(["CephCluster", "CephCluster"]);
  expect(inSight({ removals: [...definitions, ceph] })).toMatch(/including `CephCluster\/shop\/rook`/);
});

test("the first lines say what each cluster loses, and which are spared", () => {
  const removals = [removal("a", "eu"), removal("b", "eu"), removal("a", "us")];
  const lines = renderText(reportOf({ clusters: ["eu", "us", "ap"], removals }), painter(false)).split("\n");
  expect(lines.slice(0, 4)).toEqual([
    "Blocked: this change deletes 3 objects (3 irreplaceable) in eu and us",
    "eu loses 2 objects (2 irreplaceable) of apps.",
    "us loses 1 object (1 irreplaceable) of apps.",
    "Nothing is lost in ap.",
  ]);
});

test("an error says how to merge in an emergency", () => {
  expect(inSight({ errors: ["It does not build."] })).toContain("If this must merge now");
});
