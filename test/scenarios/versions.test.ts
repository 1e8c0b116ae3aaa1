import { test } from "vitest";
import {
  apps,
  ballast,
  claim,
  configMap,
  definition,
  fleet,
  gitRepository,
  kustomize,
  object,
  POLICY,
  PRUNE_DISABLED,
  REPO_URL,
  sync,
  withOld,
  yaml,
} from "../support/manifests.ts";
import { check, succeed, wrapped } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";
import { scenarios } from "../support/scenarios.ts";

// What depends on the cluster's own Flux.
const CLAIM = "PersistentVolumeClaim/shop/data";
const lost = { verdict: "block", rules: ["protected"], deleted: [CLAIM] };
const data = (...objects) => ({ "apps/data.yaml": yaml(...objects) });
const running = (version, args = []) => ({
  "clusters/prod/flux-system/gotk-components.yaml": `# Flux Version: v${version}\n${yaml(object("apps/v1", "Deployment", "flux-system", "kustomize-controller", { spec: { args } }))}`,
  "clusters/prod/flux-system/kustomization.yaml": kustomize({ resources: ["gotk-components.yaml", "gotk-sync.yaml"] }),
});
const instance = (version) => ({
  "setup/flux.yaml": yaml(
    object("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system", "flux", {
      spec: { distribution: { version }, sync: { url: REPO_URL, path: "clusters/prod" } },
    }),
  ),
});
const dropsVariable = (about, files, expect) => ({
  about,
  base: fleet({
    ...ballast,
    ...apps({ postBuild: { substitute: { A: "a", END: "ta" } } }),
    ...data(claim("da${END}")),
    ...files,
  }),
  change: apps({ postBuild: { substitute: { A: "a" } } }),
  expect,
});
const stops = { verdict: "error", mentions: ["END"] };
const ignoring = apps({ ignore: [{ paths: ["/metadata/annotations"], target: { kind: "PersistentVolumeClaim" } }] });
const FORCE = { annotations: { "kustomize.toolkit.fluxcd.io/force": "enabled" } };
const generator = object("source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", "flux-system", "teams", {
  spec: {
    sources: [{ alias: "repo", kind: "GitRepository", name: "flux-system" }],
    pathPattern: "@repo/teams/{team}",
    artifacts: [{ name: "team-{team}", copy: [{ from: "@repo/teams/{team}/**", to: "@artifact/" }] }],
  },
});
const templated = (chart, tag, more) => ({
  "apps/db.yaml": yaml(
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop", "db", {
      spec: {
        chart: { kind: "OCIRepository", spec: { url: `oci://registry.example.com/${chart}`, ref: { tag } } },
        ...more,
      },
    }),
  ),
});
const retemplated = (about, change, expect) => ({
  about,
  base: fleet({ ...ballast, ...running("2.10.1"), ...templated("postgres", "1.0.0") }),
  change,
  expect,
});
const issuer = (metadata) => data(object("pki.example.com/v1", "Authority", undefined, "acme", {}, metadata));
const skips = (about, version, spec, expect) => ({
  about,
  base: fleet({
    ...ballast,
    ...running(version),
    ...apps(spec),
    ...issuer(),
    "infra/crd.yaml": yaml(definition("pki.example.com", "Authority", "Cluster")),
  }),
  change: issuer({ annotations: { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" } }),
  expect: { verdict: "pass", ...expect },
});
const second = (spec) => ({
  "clusters/prod/data.yaml": yaml(
    gitRepository("second", spec),
    sync("data", "./apps-data", { sourceRef: { kind: "GitRepository", name: "second" } }),
  ),
});
const withSecond = (spec) =>
  fleet({
    ...ballast,
    ...second(spec),
    "apps-data/data.yaml": yaml(claim("data")),
    "apps-data/a.yaml": yaml(configMap("a")),
  });

scenarios({
  "chart-template-renamed": retemplated("Another chart name uninstalls", templated("postgres-ha", "1.0.0"), {
    verdict: "block",
    rules: ["unseen"],
  }),
  "chart-template-bumped": retemplated("Its tag is read", templated("postgres", "2.0.0"), {
    verdict: "pass",
    rules: ["unseen-change"],
    omits: ["judged as"],
  }),
  "unknown-release-field": retemplated("It is named", templated("postgres", "1.0.0", { upgrade: { purge: true } }), {
    verdict: "pass",
    rules: ["unseen-change"],
    mentions: ["spec.upgrade.purge"],
  }),
  "known-release-field": retemplated(
    "A harmless one is quiet",
    templated("postgres", "1.0.0", { upgrade: { remediation: { retries: 3 } } }),
    { verdict: "pass" },
  ),
  "unknown-source-field": {
    about: "It is named, though no build differs",
    base: withSecond({ lfs: true }),
    change: second({ lfs: true, ref: { branch: "main", before: "2026-01-01" } }),
    expect: { verdict: "pass", rules: ["unseen-change"], mentions: ["spec.ref.before"], omits: ["lfs"] },
  },
  "sparse-prefix": {
    about: "sparseCheckout of apps takes apps-data too",
    base: withSecond({ sparseCheckout: ["./apps"] }),
    change: { "apps-data/data.yaml": null },
    expect: lost,
  },
  "skipped-pruned": skips(
    "2.7 prunes a skipped cluster-scoped object",
    "2.7.5",
    { targetNamespace: "shop" },
    {
      deleted: ["Authority/acme"],
    },
  ),
  "skipped-mended": skips("2.8.7 does not", "2.8.7", { targetNamespace: "shop" }),
  "skipped-without-namespace": skips("Nor does 2.7, if the build gives it no namespace", "2.7.5", {}),
  "open-range": dropsVariable("2.x is the newest", instance("2.x"), stops),
  "closed-range": dropsVariable("A range is the newest in it", instance(">=2.6.0, <2.9.0"), lost),
  "unknown-version": dropsVariable("2.8 renames the claim", {}, lost),
  "from-components": dropsVariable("2.9 fails the build", running("2.9.4"), stops),
  "gate-off": dropsVariable(
    "Unless its gate is off",
    running("2.9.4", ["--feature-gates=StrictPostBuildSubstitutions=false"]),
    lost,
  ),
  "gate-on": dropsVariable(
    "An older one can opt in",
    running("2.6.0", ["--feature-gates=A=true,StrictPostBuildSubstitutions=true"]),
    stops,
  ),
  "from-an-instance": dropsVariable("A FluxInstance names it", instance("2.9.x"), stops),
  "from-the-policy": dropsVariable(
    "The policy has the last word",
    { ...running("2.9.4"), [POLICY]: yaml({ overrides: [{ cluster: "*", fluxVersion: "2.8" }] }) },
    lost,
  ),
  "newer-than-known": dropsVariable("It is judged as the newest", running("2.12.0"), {
    ...stops,
    mentions: ["judged as 2.10"],
  }),
  "always-substituted": {
    about: "Spelling out a default renames nothing",
    base: fleet({
      ...ballast,
      ...apps({ postBuild: { substituteStrategy: "Always" } }),
      ...data(claim("${NAME:=data}")),
    }),
    change: data(claim("data")),
    expect: { verdict: "pass" },
  },
  "unknown-field": {
    about: "A field that the CLI may drop makes its owner unseen in part",
    base: fleet({ ...ballast, ...data(claim("data")) }),
    change: apps({ exclude: ["data.yaml"] }),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "force-ignored": {
    about: "The force annotation left Git, and not the live claim",
    base: fleet({ ...ballast, ...ignoring, ...data(claim("data", FORCE)) }),
    history: [{ files: data(claim("data")) }],
    change: data(claim("data", {}, "fast")),
    expect: { ...lost, deleted: [], atRisk: [CLAIM] },
  },
  "never-forced": {
    about: "It never had one",
    base: fleet({ ...ballast, ...ignoring, ...data(claim("data")) }),
    change: data(claim("data", {}, "fast")),
    expect: { verdict: "pass" },
  },
  "protection-ignored": {
    about: "A protection under spec.ignore may never have reached the claim",
    base: fleet({ ...ballast, ...ignoring, ...data(claim("data", { annotations: PRUNE_DISABLED })) }),
    change: { "apps/data.yaml": null },
    expect: { ...lost, deleted: [], atRisk: [CLAIM] },
  },
  "path-pattern": {
    about: "Names take a capture in lower case, and copies as it is",
    base: fleet({
      "clusters/prod/teams.yaml": yaml(
        generator,
        sync("shop", "./", { sourceRef: { kind: "ExternalArtifact", name: "team-shop" } }),
      ),
      "teams/Shop/settings.yaml": yaml(configMap("team")),
      "teams/Shop/data.yaml": yaml(claim("data")),
    }),
    change: { "teams/Shop/data.yaml": null },
    expect: lost,
  },
});

test.concurrent("a git that is too old is named", async ({ expect }) => {
  const directory = createRepository({ base: withOld(1), meanwhile: [{}], commits: [{ message: "Tidy" }] });
  const real = (await succeed("sh", ["-c", "command -v git"])).trim();
  const env = wrapped("git", `[ "$1" = version ] && echo git version 2.34.1 || exec ${real} "$@"`);
  expect((await check(directory, [], { env })).errors).toEqual([
    "git is version 2.34.1; git 2.38.0 or later is needed. Install it.",
  ]);
});
