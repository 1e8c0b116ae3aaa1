// A protection counts only on proof that Flux has applied it.
import { test } from "vitest";
import {
  apps,
  ballast,
  bootstrap,
  claim,
  configMap,
  configMapIds,
  configMaps,
  fleet,
  gitRepository,
  kustomize,
  MARKER,
  namespace,
  object,
  POLICY,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { rulesOf } from "../support/programs.ts";
import { createRepository, daysAgo, git } from "../support/repository.ts";
import { checkHere, scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const KEEP = { annotations: PRUNE_DISABLED };
const SKIP = { "kustomize.toolkit.fluxcd.io/reconcile": "disabled" };
const data = (metadata, storageClass) => ({ "apps/data.yaml": yaml(claim("data", metadata, storageClass)) });
const base = fleet({ ...ballast, ...data() });
const drop = { "apps/data.yaml": null };

/** Commits by their age in days, on a base that is a year old. */
const aged = (...pairs) => [
  { date: daysAgo(365) },
  ...pairs.map(([days, files, tag]) => ({ date: daysAgo(days), files, tag })),
];
const protectedAt = (days, ...later) => ({ base, history: aged([days, data(KEEP)], ...later), change: drop });

const unconfirmed = {
  verdict: "block",
  rules: ["unconfirmed"],
  atRisk: [CLAIM],
  mentions: ["kubectl get", "Flux-Applied"],
};
const keptOn = (proof) => ({ verdict: "pass", kept: [CLAIM], mentions: [`"proof": "${proof}"`] });
const lost = { verdict: "block", rules: ["protected"], atRisk: [CLAIM] };

const store = (spec, ...objects) => ({
  "clusters/prod/store.yaml": yaml(sync("store", "./store", spec)),
  "store/all.yaml": yaml(configMap("store"), ...objects),
});
const patched = (...patches) => ({
  "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", "data.yaml"], patches }),
});
const tagged = {
  base: { ...base, ...bootstrap("prod", { source: { ref: { semver: "1.x" } } }) },
  baseTag: "v1.0.0",
  change: drop,
};
const tenant = (spec) => ({
  "apps/tenant.yaml": yaml(
    sync("tenant", "./deploy", { sourceRef: { kind: "GitRepository", name: "tenant" }, ...spec }),
  ),
  "apps/source.yaml": yaml(gitRepository("tenant", { url: "https://git.example.com/tenant/deploy" })),
});
const postgres = (size, imageName = "postgres:17.2") => ({
  "apps/db.yaml": yaml(
    object("postgresql.cnpg.io/v1", "Cluster", "shop", "db", { spec: { imageName, storage: { size } } }),
  ),
});
const forcing = fleet({ ...ballast, ...apps({ force: true }), ...postgres("20Gi") });

scenarios({
  young: { about: "A week on the branch proves nothing", ...protectedAt(7), expect: unconfirmed },
  "young-under-a-nested-variable": {
    about: "The claim's name is a variable with another as its default, and an old manifest has a part of that name",
    base: fleet({
      ...ballast,
      ...apps({ postBuild: { substitute: { APP: "data" } } }),
      "apps/data.yaml": yaml(claim("${CLAIM:=${APP}}")),
      "apps/other.yaml": yaml(claim("dat")),
    }),
    history: aged([7, { "apps/data.yaml": yaml(claim("${CLAIM:=${APP}}", KEEP)) }]),
    change: drop,
    expect: unconfirmed,
  },
  "young-and-renamed": {
    about: "A patch gives the claim its name, and an old manifest has a part of that name",
    base: fleet({
      ...ballast,
      ...apps({
        patches: [{ target: { name: "volume" }, patch: "- { op: replace, path: /metadata/name, value: data }" }],
      }),
      "apps/data.yaml": yaml(claim("volume")),
      "apps/other.yaml": yaml(claim("dat")),
    }),
    history: aged([7, { "apps/data.yaml": yaml(claim("volume", KEEP)) }]),
    change: drop,
    expect: unconfirmed,
  },
  old: { about: "Thirty days do", ...protectedAt(31), expect: keptOn("age") },
  "old-with-a-gap": {
    about: "It was off for a day last week",
    ...protectedAt(90, [8, data()], [7, data(KEEP)]),
    expect: unconfirmed,
  },
  "old-with-a-gap-by-a-patch": {
    about: "A patch that is gone again took it off",
    ...protectedAt(
      90,
      [80, patched()],
      [8, patched({ target: { name: "data" }, patch: "- { op: remove, path: /metadata/annotations }" })],
      [7, patched()],
    ),
    change: { ...drop, "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml"] }) },
    expect: unconfirmed,
  },
  "old-by-a-slow-clock": {
    about: "A commit is never older than its parent",
    base,
    history: aged([3, {}], [200, data(KEEP)]),
    change: drop,
    expect: unconfirmed,
  },
  "old-and-just-resumed": {
    about: "Its age counts from when its owner could apply it",
    base,
    history: aged([100, apps({ suspend: true })], [90, data(KEEP)], [1, apps()]),
    change: drop,
    expect: unconfirmed,
  },
  born: {
    about: "If the claim exists, it has the annotation that it came with",
    base: fleet(ballast),
    history: aged([1, data(KEEP)]),
    change: drop,
    expect: keptOn("born"),
  },
  "born-elsewhere": {
    about: "The claim is new only to this owner, and had no annotation under the last",
    base: fleet({ ...ballast, ...store({}, claim("data")) }),
    history: aged([1, { ...store({}), ...data(KEEP) }]),
    change: drop,
    expect: unconfirmed,
  },
  confirmed: {
    about: "A trailer names a commit that has it",
    ...protectedAt(7, [1, {}]),
    confirmed: "main^",
    expect: keptOn("trailer"),
  },
  "confirmed-too-early": {
    about: "The trailer names the commit before",
    ...protectedAt(7),
    confirmed: "main^",
    expect: unconfirmed,
  },
  "confirmed-before-a-gap": {
    about: "The named commit has it, and the cluster may have applied the revert since",
    ...protectedAt(7, [3, data()], [2, data(KEEP)]),
    confirmed: "main~2",
    expect: unconfirmed,
  },
  "confirmed-on-a-skipped-owner": {
    about: "Git shows that the parent never applied prune: false, whatever a trailer says",
    base,
    history: aged([90, apps({}, { annotations: SKIP })], [60, apps({ prune: false }, { annotations: SKIP })]),
    change: drop,
    confirmed: "main",
    expect: lost,
  },
  "bare-marker": {
    about: "The marker alone does not say that the claim may go",
    ...protectedAt(7),
    commits: [{ message: MARKER, files: drop }],
    expect: unconfirmed,
  },
  named: {
    about: "A trailer that names the claim does",
    ...protectedAt(7),
    commits: [{ message: `${MARKER}\n\nFlux-Removes: ${CLAIM}`, files: drop }],
    expect: { verdict: "declared", rules: ["unconfirmed"], atRisk: [CLAIM] },
  },
  "only-a-warning": {
    about: "The policy can turn the rule down",
    ...protectedAt(7),
    base: { ...base, [POLICY]: yaml({ rules: { unconfirmed: "warn" } }) },
    expect: { verdict: "pass", rules: ["unconfirmed"], kept: [CLAIM] },
  },
  "nothing-rests-on-it": {
    about: "One ConfigMap would pass without its annotation",
    base: fleet({ ...ballast, "apps/web.yaml": yaml(configMap("web")) }),
    history: [{ files: { "apps/web.yaml": yaml(configMap("web", "shop", KEEP)) } }],
    change: { "apps/web.yaml": null },
    expect: { verdict: "pass", kept: ["ConfigMap/shop/web"] },
  },
  "over-a-limit": {
    about: "Six would not",
    base: fleet({ ...ballast, "apps/old.yaml": yaml(configMaps("old", 6)) }),
    history: [{ files: apps({ prune: false }) }],
    change: { "apps/old.yaml": null },
    expect: { verdict: "block", rules: ["unconfirmed"], atRisk: configMapIds("old", 6) },
  },
  "orphan-on-an-unseen-owner": {
    about: "Only Orphan keeps whatever the tenant has",
    base: fleet({ ...ballast, ...tenant() }),
    history: [{ files: tenant({ deletionPolicy: "Orphan" }) }],
    change: { "apps/tenant.yaml": null },
    expect: { verdict: "block", rules: ["unconfirmed"], deleted: ["Kustomization/flux-system/tenant"] },
  },
  "namespace-protected": {
    about: "The claim is safe only if its Namespace is",
    base,
    history: [{ files: { "infra/namespaces.yaml": yaml(namespace("shop", KEEP), namespace("store")) } }],
    change: { "infra/namespaces.yaml": yaml(namespace("store")) },
    expect: {
      verdict: "block",
      rules: ["unconfirmed"],
      atRisk: ["Namespace/shop", CLAIM, ...configMapIds("ballast", 94)],
    },
  },
  "force-turned-off": {
    about: "Only the last commit's edit keeps a new class from recreating the claim",
    base: { ...base, ...apps({ force: true }) },
    history: [{ files: apps() }],
    change: data({}, "fast"),
    expect: { ...unconfirmed, rules: ["stalled", "unconfirmed"], mentions: ["lacks 'true' '{.spec.force}'"] },
  },
  "dependency-added": {
    about: "Only the last commit's dependsOn makes the move safe",
    base: { ...base, ...store({}) },
    history: [{ files: apps({ dependsOn: [{ name: "store" }] }) }],
    change: { ...drop, ...store({}, claim("data")) },
    expect: { ...unconfirmed, mentions: ["{.spec.dependsOn[*].name}"] },
  },
  "tagged-long-ago": {
    about: "A cluster that follows tags has had it since the first tag with it",
    ...tagged,
    history: aged([40, data(KEEP), "v1.1.0"], [1, {}, "v1.2.0"]),
    expect: keptOn("age"),
  },
  "in-no-tag": {
    about: "However old, it comes with the removal if no tag has it",
    ...tagged,
    history: aged([40, data(KEEP)]),
    confirmed: "main",
    expect: { verdict: "block", rules: ["protected"], deferred: [CLAIM] },
  },
  "force-long-after-the-edit": {
    about: "People turn force on because the apply still fails",
    base,
    history: aged([200, data({}, "fast")]),
    change: apps({ force: true }),
    expect: lost,
  },
  "force-once-no-longer-skipped": {
    about: "The class changed while Flux left the claim alone",
    base: { ...base, ...apps({ force: true }) },
    history: [{ files: data({ annotations: SKIP }, "fast") }],
    change: data({}, "fast"),
    expect: lost,
  },
  "force-of-another-owner": {
    about: "A forcing owner takes the claim up with another class",
    base: { ...base, ...store({ force: true }) },
    change: store({ force: true }, claim("data", {}, "fast")),
    expect: lost,
  },
  "disk-shrunk-under-force": {
    about: "An operator can refuse a smaller disk",
    base: forcing,
    change: postgres("10Gi"),
    expect: { ...lost, atRisk: ["Cluster/shop/db"], mentions: ["spec.storage.size"] },
  },
  "version-lowered-under-force": {
    about: "Or an older version",
    base: forcing,
    change: postgres("20Gi", "postgres:16.10"),
    expect: { ...lost, atRisk: ["Cluster/shop/db"], mentions: ["spec.imageName"] },
  },
  "grown-under-force": {
    about: "It takes more of both",
    base: forcing,
    change: postgres("100Gi", "postgres:17.10"),
    expect: { verdict: "pass" },
  },
});

test.concurrent("an annotated tag is as young as the day that it was made", async ({ expect }) => {
  const directory = createRepository({ ...tagged, history: aged([40, data(KEEP)]) });
  git(directory, "tag", "--annotate", "--message=Release", "v1.1.0", "main");
  expect(rulesOf(await checkHere(directory))).toEqual(["unconfirmed"]);
});
