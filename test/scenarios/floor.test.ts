// No belief about the cluster hides a removal, and no pattern hides a commit.
import { test } from "vitest";
import {
  apps,
  ballast,
  bootstrap,
  claim,
  configMap,
  configMaps,
  deployment,
  fleet,
  gitRepository,
  helmRelease,
  kustomize,
  localChart,
  MARKER,
  namespace,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { rulesOf } from "../support/programs.ts";
import { createRepository, daysAgo, git, temporary } from "../support/repository.ts";
import { checkHere, scenarios } from "../support/scenarios.ts";

const CLAIM = "PersistentVolumeClaim/shop/data";
const KEEP = { annotations: PRUNE_DISABLED };
const data = { "apps/data.yaml": yaml(claim("data")) };
const drop = { "apps/data.yaml": null };
const inTurn = (...changes) => changes.map((files) => ({ files }));
const blocked = (fates, rules = ["protected"]) => ({ verdict: "block", rules, ...fates });
const atRisk = blocked({ atRisk: [CLAIM] });

const orders = (name, spec) => ({ "apps/orders.yaml": yaml(sync(name, "./orders", spec)) });
const withOrders = fleet({ ...ballast, ...orders("orders"), "orders/data.yaml": data["apps/data.yaml"] });
const ORDERS = "Kustomization/flux-system/orders";
const ORPHAN = { deletionPolicy: "Orphan" };
const running = (version) => ({
  ...withOrders,
  "clusters/prod/flux-system/gotk-components.yaml": `# Flux Version: v${version}\n${yaml(namespace("flux-system"))}`,
  "clusters/prod/flux-system/kustomization.yaml": kustomize({ resources: ["gotk-components.yaml", "gotk-sync.yaml"] }),
});
const renamedAsAnOrphan = { history: inTurn(orders("orders", ORPHAN), orders("shop", ORPHAN)), change: orders("shop") };

const legacy = (spec) => yaml(sync("legacy", "./legacy", spec, KEEP));
const withLegacy = (files, spec) =>
  fleet({
    ...ballast,
    "clusters/prod/legacy.yaml": legacy(spec),
    "legacy/settings.yaml": yaml(configMaps("legacy", 30)),
    "legacy/data.yaml": data["apps/data.yaml"],
    ...files,
  });
const leaves = { "clusters/prod/legacy.yaml": null };
const dropLegacyData = { "legacy/data.yaml": null };
const release = (values) => ({ "legacy/data.yaml": yaml(helmRelease("db", { ...localChart("./chart"), values })) });
const chart = {
  "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
  "chart/templates/settings.yaml": yaml(configMap("settings")),
  "chart/templates/data.yaml": `{{- if .Values.persistence }}\n${yaml(claim("data"))}{{- end }}\n`,
};
const variables = (NAME) => ({ "infra/variables.yaml": yaml(configMap("variables", "flux-system", {}, { NAME })) });
const rootList = (fields) => ({
  "clusters/prod/kustomization.yaml": kustomize({
    resources: ["flux-system", "apps.yaml", "infra.yaml", "legacy.yaml"],
    ...fields,
  }),
});

scenarios({
  "dependency-made-outside-git": {
    about: "Something else may make the dependency, so the claim that came since may be in the cluster",
    base: fleet(ballast),
    history: inTurn(apps({ dependsOn: [{ name: "cloud" }] }), data),
    change: drop,
    expect: blocked({ deferred: [CLAIM] }),
  },
  "dependency-gone-for-months": {
    about: "A doubtful stall of long standing is taken for none",
    base: fleet(ballast),
    history: [
      { date: daysAgo(300) },
      { date: daysAgo(200), files: apps({ dependsOn: [{ name: "cloud" }] }) },
      { files: data },
    ],
    change: drop,
    expect: blocked({ deleted: [CLAIM] }),
  },
  "came-behind-a-suspension": {
    about: "Only a certain stall shows that the claim never was applied",
    base: fleet(ballast),
    history: inTurn(apps({ suspend: true }), data),
    change: drop,
    expect: { verdict: "pass" },
  },
  "unprotected-behind-a-suspension": {
    about: "A protection counts only while the base asks for it",
    base: fleet({ ...ballast, "apps/data.yaml": yaml(claim("data", KEEP)) }),
    history: inTurn(apps({ suspend: true }), { "apps/more.yaml": yaml(configMap("more")) }, data),
    change: drop,
    expect: blocked({ deferred: [CLAIM] }),
  },
  "renamed-behind-a-tag": {
    about: "The next tag brings the rename, and no pull request checks that",
    base: { ...withOrders, ...bootstrap("prod", { source: { ref: { semver: "1.x" } } }) },
    baseTag: "v1.0.0",
    change: orders("shop"),
    expect: blocked({ deferred: [ORDERS, CLAIM] }),
  },
  "orphan-too-new": {
    about: "Flux 2.4 refuses deletionPolicy, so the rename arrives only once that is gone",
    base: running("2.4.0"),
    ...renamedAsAnOrphan,
    expect: { ...blocked({ deleted: [ORDERS], atRisk: [CLAIM] }), mentions: ['"to": "shop"'] },
  },
  "orphan-known": {
    about: "Flux 2.5 takes it",
    base: running("2.5.0"),
    ...renamedAsAnOrphan,
    expect: { verdict: "pass", rules: ["protection-lifted"] },
  },
  "stall-under-the-old-directory": {
    about: "The cluster's directory was renamed during the suspension",
    base: fleet({ ...ballast, ...data }),
    history: inTurn(apps({ suspend: true }), drop, {
      "clusters/prod": null,
      ...bootstrap("live"),
      "clusters/live/apps.yaml": yaml(sync("apps", "./apps", { suspend: true })),
      "clusters/live/infra.yaml": yaml(sync("infra", "./infra")),
    }),
    change: { "clusters/live/apps.yaml": yaml(sync("apps", "./apps")) },
    expect: blocked({ deleted: [CLAIM] }, ["protected", "resumed"]),
  },
  "left-running-and-a-value": {
    about: "A value takes the claim from the release of an owner that left Git",
    base: withLegacy({ ...chart, ...release({ persistence: true }) }),
    history: inTurn(leaves),
    change: release({ persistence: false }),
    expect: atRisk,
  },
  "left-running-and-a-variable": {
    about: "A variable renames its claim",
    base: withLegacy(
      { ...variables("data"), "legacy/data.yaml": yaml(claim("${NAME}")) },
      { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "variables" }] } },
    ),
    history: inTurn(leaves),
    change: variables("other"),
    expect: atRisk,
  },
  "left-running-under-force": {
    about: "It recreates its claim",
    base: withLegacy({}, { force: true }),
    history: inTurn(leaves),
    change: { "legacy/data.yaml": yaml(claim("data", {}, "fast")) },
    expect: atRisk,
  },
  "left-running-by-a-patch": {
    about: "A patch took the owner out of its parent's build",
    base: withLegacy(rootList()),
    history: inTurn(rootList({ patches: [{ patch: yaml({ ...sync("legacy"), spec: undefined, $patch: "delete" }) }] })),
    change: dropLegacyData,
    expect: atRisk,
  },
  "left-running-while-its-parent-was-broken": {
    about: "It left the inventory only with the mend",
    base: withLegacy(),
    history: inTurn({ "clusters/prod/oops.yaml": "a: [\n" }, leaves, { "clusters/prod/oops.yaml": null }),
    change: dropLegacyData,
    expect: atRisk,
  },
  "pruned-owner-reads-nothing": {
    about: "An owner that Flux deleted is gone, and its files can go too",
    base: withLegacy({ "clusters/prod/legacy.yaml": yaml(sync("legacy", "./legacy")) }),
    history: inTurn(leaves),
    change: dropLegacyData,
    expect: { verdict: "pass" },
  },
  "namespace-declared-with-a-leftover": {
    about: "The trailer of a Namespace covers whatever history finds in it",
    base: fleet({ ...ballast, "apps/data.yaml": yaml(claim("data", KEEP, "standard", "store")) }),
    history: inTurn(drop),
    commits: [
      {
        message: `${MARKER}\n\nFlux-Removes: Namespace/store\nFlux-Removes: nothing else irreplaceable`,
        files: { "infra/namespaces.yaml": yaml(namespace("shop")) },
      },
    ],
    expect: {
      verdict: "declared",
      rules: ["protected"],
      deleted: ["Namespace/store"],
      atRisk: ["PersistentVolumeClaim/store/data"],
    },
  },
});

test.concurrent("a shallow clone cannot show that nothing reads a file", async ({ expect }) => {
  const whole = createRepository({ base: withLegacy(), history: inTurn(leaves), change: dropLegacyData });
  const clone = temporary();
  git(clone, "clone", "--depth=2", "--branch=pr", `file://${whole}`, ".");
  git(clone, "branch", "main", "pr~");
  const report = await checkHere(clone);
  expect([report.verdict, rulesOf(report)]).toEqual(["block", ["unseen"]]);
  expect(report.stdout).toContain("git fetch --unshallow");
});

// Flux may never have stalled: something else may make the dependency, and the refused edit may have been mended by hand.
const LACKING = { dependsOn: [{ name: "made-elsewhere" }] };
const web = (selector) => ({ "apps/web.yaml": yaml(deployment("web", "web:1", selector)) });
const shop = fleet({ ...ballast, ...web("web") });
const UNCERTAIN_STALLS = {
  "a-missing-dependency": { begin: apps(LACKING), spec: LACKING },
  "a-refused-edit": { begin: web("other"), spec: {} },
};

for (const [name, { begin, spec }] of Object.entries(UNCERTAIN_STALLS)) {
  const suspend = apps({ ...spec, suspend: true });
  const lost = blocked({ atRisk: [CLAIM] }, ["protected", "resumed"]);
  scenarios({
    [`suspended-after-${name}`]: {
      about: "A suspension does not make the stall before it certain, so the claim may be in the cluster.",
      base: shop,
      history: inTurn(begin, data, suspend),
      change: drop,
      expect: blocked({ deferred: [CLAIM] }),
    },
    [`resumed-after-${name}`]: {
      about: "If the claim was applied before the suspension, resuming deletes it.",
      base: shop,
      history: inTurn(begin, data, suspend, drop),
      change: apps(),
      expect: lost,
    },
    [`raced-after-${name}`]: {
      about: "The owner may have applied the commit that suspended it.",
      base: shop,
      history: inTurn(begin, { ...data, ...suspend }, drop),
      change: apps(),
      expect: lost,
    },
    [`never-applied-after-${name}`]: {
      about: "Whatever came before, a suspended owner never applied the claim.",
      base: shop,
      history: inTurn(begin, suspend, data, drop),
      change: apps(),
      expect: { verdict: "pass", rules: ["resumed"] },
    },
  });
}

scenarios({
  "invalid-object-before-a-suspension": {
    about: "The API server took no object without a namespace, so resuming deletes none.",
    base: shop,
    history: inTurn({ "apps/banner.yaml": yaml(configMap("banner", "")) }, apps({ suspend: true }), {
      "apps/banner.yaml": null,
    }),
    change: apps(),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
  "refused-edit-merged-while-broken": {
    about: "The edit was refused once the build was mended, so the claim is still there when the change reverts it.",
    base: { ...shop, ...data },
    history: inTurn({ "apps/typo.yaml": "kind: [" }, web("other"), drop, { "apps/typo.yaml": null }),
    change: web("web"),
    expect: blocked({ atRisk: [CLAIM] }, ["protected", "stalled"]),
  },
  "one-missing-dependency-after-another": {
    about: "The first may have been made by something else, and the second not. The claim came and went between.",
    base: shop,
    history: inTurn(apps(LACKING), data, apps({ dependsOn: [{ name: "mistyped" }] }), drop),
    change: apps(),
    expect: atRisk,
  },
});

// One cause of a stall ends as another begins or goes on. The owner may have run in between.
const SUSPEND = { suspend: true };
const itsSource = (spec) => ({ "clusters/prod/other.yaml": yaml(gitRepository("other", spec)) });
const reader = (spec) => apps({ sourceRef: { kind: "GitRepository", name: "other" }, ...spec });
const withSource = (files) => fleet({ ...ballast, ...itsSource(), ...reader(), ...files });
const listing = (...more) => ({ "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", ...more] }) });
const mendedAndSuspended = [listing("data.yaml"), { ...data, ...apps(SUSPEND) }];
const onResuming = blocked({ atRisk: [CLAIM] }, ["protected", "resumed"]);

scenarios({
  "resumed-under-a-suspended-source": {
    about: "The owner applies the revision that its source still has, in which the claim is gone.",
    base: withSource(data),
    history: inTurn(reader(SUSPEND), drop, itsSource(SUSPEND)),
    change: reader(),
    expect: onResuming,
  },
  "came-with-the-stored-revision": {
    about: "The owner got the claim from its suspended source when it resumed.",
    base: withSource(),
    history: inTurn(reader(SUSPEND), data, itsSource(SUSPEND), reader()),
    change: drop,
    expect: blocked({ deferred: [CLAIM] }),
  },
  "only-in-the-stored-revision": {
    about: "The claim had left Git when the owner resumed, but the suspended source still had it.",
    base: withSource(),
    history: inTurn(reader(SUSPEND), data, itsSource(SUSPEND), drop, reader()),
    change: itsSource(),
    expect: onResuming,
  },
  "source-resumed-under-a-suspended-owner": {
    about: "The owner's own suspension goes on, so it runs nothing.",
    base: withSource(data),
    history: inTurn(reader(SUSPEND), drop, itsSource(SUSPEND)),
    change: itsSource(),
    expect: { verdict: "pass", rules: ["resumed"] },
  },
  "resumed-with-a-missing-dependency": {
    about: "Something else may make the dependency, and then the owner runs.",
    base: fleet({ ...ballast, ...data }),
    history: inTurn(apps(SUSPEND), { ...drop, ...apps({ ...SUSPEND, ...LACKING }) }),
    change: apps(LACKING),
    expect: onResuming,
  },
  "only-the-second-race-is-won": {
    about: "The owner missed the commit that suspended it, and runs the one that resumes it.",
    base: fleet({ ...ballast, ...data }),
    history: inTurn({ ...drop, ...apps(SUSPEND) }),
    change: apps(LACKING),
    expect: onResuming,
  },
  "mended-as-it-was-suspended": {
    about: "The owner may have applied the commit that mended its build, before its parent suspended it.",
    base: fleet({ ...ballast, ...listing() }),
    history: inTurn(...mendedAndSuspended),
    change: { ...drop, ...listing() },
    expect: atRisk,
  },
  "resumed-after-that-claim-left": {
    about: "If it did, resuming deletes the claim.",
    base: fleet({ ...ballast, ...listing() }),
    history: inTurn(...mendedAndSuspended, { ...drop, ...listing() }),
    change: apps(),
    expect: onResuming,
  },
});

// Under a suspended source, an owner goes on building the stored revision, with each new spec that it gets.
const team = (path) => ({
  "clusters/prod/team.yaml": yaml(sync("team", path, { sourceRef: { kind: "GitRepository", name: "other" } })),
});
const twoPaths = withSource({
  "v1/map.yaml": yaml(configMap("map")),
  "v2/map.yaml": yaml(configMap("map")),
  "v2/data.yaml": data["apps/data.yaml"],
});
const dropFromV2 = { "v2/data.yaml": null };

for (const [name, first] of Object.entries({ "new-path": team("./v1"), "new-owner": {} })) {
  const history = [itsSource(SUSPEND), team("./v2")];
  scenarios(
    {
      [`${name}-under-a-suspended-source`]: {
        about: "The stored revision has the claim, so it was applied.",
        history: inTurn(...history),
        change: dropFromV2,
        expect: blocked({ deferred: [CLAIM] }),
      },
      [`${name}-and-the-source-resumes`]: {
        about: "The claim has left Git since, so resuming deletes it.",
        history: inTurn(...history, dropFromV2),
        change: itsSource(),
        expect: onResuming,
      },
      [`${name}-gets-what-git-has-dropped`]: {
        about: "The claim left Git before the owner read that path, but the stored revision still has it.",
        history: inTurn(itsSource(SUSPEND), dropFromV2, team("./v2")),
        change: itsSource(),
        expect: onResuming,
      },
      [`${name}-gets-what-the-suspension-dropped`]: {
        about: "The source may have been suspended before it fetched the commit that dropped the claim.",
        history: inTurn({ ...itsSource(SUSPEND), ...dropFromV2 }, team("./v2")),
        change: itsSource(),
        expect: onResuming,
      },
      [`${name}-after-the-claim-left-the-source`]: {
        about: "The claim left Git before the source was suspended, so the owner never had it.",
        history: inTurn(dropFromV2, itsSource(SUSPEND), team("./v2")),
        change: itsSource(),
        expect: { verdict: "pass", rules: ["resumed"] },
      },
    },
    { base: { ...twoPaths, ...first } },
  );
}

const addToV1 = { "v1/data.yaml": data["apps/data.yaml"] };
scenarios(
  {
    "new-path-lacks-the-claim-in-the-stored-revision": {
      about: "Git has the claim under the new path, but the revision that the owner builds does not.",
      history: inTurn(itsSource(SUSPEND), addToV1),
      expect: atRisk,
    },
    "new-path-has-the-claim-in-the-stored-revision": {
      about: "The claim got there before the source was suspended.",
      history: inTurn(addToV1, itsSource(SUSPEND)),
      expect: { verdict: "pass" },
    },
  },
  { base: { ...twoPaths, ...team("./v2") }, change: team("./v1") },
);

const CREATE_ONLY = { annotations: { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" } };
scenarios({
  "new-owner-goes-under-a-suspended-source": {
    about: "It applied the stored revision, so its finalizer has objects to delete.",
    base: twoPaths,
    history: inTurn(itsSource(SUSPEND), team("./v2")),
    change: { "clusters/prod/team.yaml": null },
    expect: blocked({ deleted: ["Kustomization/flux-system/team"], atRisk: ["ConfigMap/shop/map", CLAIM] }),
  },
  "put-back-too-late-for-the-source": {
    about: "The claim is back in Git, but not in the revision that the suspended source has.",
    base: withSource(data),
    history: inTurn(reader(SUSPEND), drop, itsSource(SUSPEND), data),
    change: reader(),
    expect: onResuming,
  },
  "suspension-that-never-arrives": {
    about: "Flux does not update an owner with ssa: IfNotPresent, so it applied the claim.",
    base: fleet({ ...ballast, ...apps({}, CREATE_ONLY) }),
    history: inTurn(apps(SUSPEND, CREATE_ONLY), data),
    change: drop,
    expect: blocked({ deferred: [CLAIM] }),
  },
});

// The API server refuses a label with a space in it, so nothing is pruned until that is mended.
const banner = (text) => ({ "apps/banner.yaml": yaml(configMap("banner", "shop", { labels: { text } })) });
for (const [name, first] of Object.entries({ "an-edited": banner("hello"), "a-new": {} })) {
  scenarios({
    [`invalid-label-on-${name}-object`]: {
      about: "Mending the label lets Flux delete the claim that left Git meanwhile.",
      base: fleet({ ...ballast, ...data, ...first }),
      history: inTurn(banner("hello there"), drop),
      change: banner("hello-there"),
      expect: atRisk,
    },
  });
}

scenarios({
  "claim-without-a-namespace-goes": {
    about: "The API server never took it, so removing its manifest deletes nothing.",
    base: fleet(ballast),
    history: inTurn({ "apps/data.yaml": yaml(claim("data", { namespace: undefined })) }),
    change: drop,
    expect: { verdict: "pass" },
  },
});

// The claim left Git under prune: false, and the cluster has not seen that yet.
const NO_PRUNE = { prune: false };
scenarios({
  "pruning-on-before-the-next-tag": {
    about: "One tag brings the removal and prune: true together.",
    base: fleet({
      ...ballast,
      ...data,
      ...apps(NO_PRUNE),
      ...bootstrap("prod", { source: { ref: { semver: "1.x" } } }),
    }),
    baseTag: "v1.0.0",
    history: inTurn(drop),
    change: apps(),
    expect: blocked({ deferred: [CLAIM] }),
  },
  "pruning-on-while-suspended": {
    about: "The owner will prune the claim when it resumes.",
    base: fleet({ ...ballast, ...data }),
    history: inTurn(apps({ ...SUSPEND, ...NO_PRUNE }), drop),
    change: apps(SUSPEND),
    expect: blocked({ deferred: [CLAIM] }, ["protected", "protection-lifted"]),
  },
});
