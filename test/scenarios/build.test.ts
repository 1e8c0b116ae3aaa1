// Edits that change what a Kustomization builds, often with no manifest deleted, and their harmless twins.
import {
  apps,
  ballast,
  bootstrap,
  configMap,
  configMapIds,
  configMaps,
  definition,
  fleet,
  gitRepository,
  kustomize,
  object,
  REPO_URL,
  range,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const old = yaml(configMaps("old", 8));
const oldIds = configMapIds("old", 8);
const scanned = fleet({ ...ballast, "apps/legacy/old.yaml": old });
const listed = (fields = {}) => ({
  "apps/kustomization.yaml": kustomize({ resources: ["ballast.yaml", "old.yaml"], ...fields }),
});
const placed = (fields) => ({
  "apps/kustomization.yaml": kustomize({ resources: ["old.yaml"], ...fields }),
  "apps/old.yaml": yaml(configMaps("old", 8, null)),
});
const blocked = { verdict: "block", rules: ["max-deletions"], deleted: oldIds };
const quiet = { verdict: "pass" };

const generators = (count, value) =>
  listed({
    configMapGenerator: range(count).map((n) => ({
      name: `settings-${n}`,
      namespace: "shop",
      literals: [`level=${value}`],
    })),
  });
const variables = (data) => ({ "infra/variables.yaml": yaml(configMap("variables", "flux-system", {}, data)) });
const suffixed = { "apps/old.yaml": yaml(range(8).map((n) => configMap(`\${PREFIX}-${n}`))) };
const fromVariables = apps({
  dependsOn: [{ name: "infra" }],
  postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "variables" }] },
});
const autoscaler = (version) =>
  object(`autoscaling/${version}`, "HorizontalPodAutoscaler", "shop", "web", {
    spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" } },
  });
const widget = (group) => object(`${group}/v1`, "Widget", "shop", "main");
const released = (tag) => ({
  "clusters/prod/apps.yaml": yaml(
    gitRepository("release", { ref: { tag } }),
    sync("apps", "./apps", { sourceRef: { kind: "GitRepository", name: "release" } }),
  ),
});
const operated = (path) => ({
  "bootstrap/flux-instance.yaml": yaml(
    object("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system", "flux", {
      spec: {
        distribution: { version: "2.x", registry: "registry.example.com/fluxcd" },
        sync: { kind: "GitRepository", url: REPO_URL, ref: "refs/heads/main", path },
      },
    }),
  ),
});
const REMOTE_BASE = "https://git.example.com/acme/platform//base?ref=v1";

scenarios({
  "files-reorganised": {
    about: "Manifests move between files of one Kustomization",
    base: scanned,
    change: { "apps/legacy": null, "apps/shop/config.yml": old },
    expect: quiet,
  },
  "entry-dropped": {
    about: "One line leaves resources; the file stays",
    base: fleet({ ...ballast, ...listed(), "apps/old.yaml": old }),
    change: listed({ resources: ["ballast.yaml"] }),
    expect: { ...blocked, mentions: ["apps/kustomization.yaml"] },
  },
  "key-mistyped": {
    about: "resources becomes resource, which kustomize build refuses and Flux builds to nothing",
    base: fleet({ "apps/kustomization.yaml": kustomize({ resources: ["old.yaml"] }), "apps/old.yaml": old }),
    change: { "apps/kustomization.yaml": kustomize({ resource: ["old.yaml"] }) },
    expect: { ...blocked, rules: ["emptied", "max-deletions", "max-percentage"] },
  },
  "list-added-to-scanned-directory": {
    about: "A new kustomization.yaml names only the new file, and ends the scan of its neighbours",
    base: scanned,
    change: {
      "apps/legacy/new.yaml": yaml(configMap("new")),
      "apps/legacy/kustomization.yaml": kustomize({ resources: ["new.yaml"] }),
    },
    expect: blocked,
  },
  "extension-changed": {
    about: "A scanned file gets an extension that Flux does not read",
    base: scanned,
    change: { "apps/legacy/old.yaml": null, "apps/legacy/old.yaml.bak": old },
    expect: blocked,
  },
  sourceignore: {
    about: "A .sourceignore line hides a directory",
    base: scanned,
    change: { ".sourceignore": "legacy/\n" },
    expect: blocked,
  },
  "source-spec-ignore": {
    about: "The GitRepository's spec.ignore hides a directory",
    base: scanned,
    change: bootstrap("prod", { source: { ignore: "/apps/legacy/\n" } }),
    expect: blocked,
  },
  "default-ignores": {
    about: "A .sops.yaml appears in a scanned directory; the source never ships it",
    base: scanned,
    change: { "apps/.sops.yaml": yaml({ creation_rules: [{ path_regex: "secret" }] }) },
    expect: quiet,
  },
  "replaced-by-symlink": {
    about: "A file becomes a symlink, which the source leaves out of its artifact",
    base: scanned,
    change: { "common/old.yaml": old, "apps/legacy/old.yaml": { symlink: "../../common/old.yaml" } },
    expect: blocked,
  },
  "namespace-field": {
    about: "The namespace of a kustomization.yaml changes",
    base: fleet(placed({ namespace: "shop" })),
    change: placed({ namespace: "store" }),
    expect: { ...blocked, rules: ["max-deletions", "max-percentage"] },
  },
  "target-namespace": {
    about: "spec.targetNamespace changes",
    base: fleet({ ...placed(), ...apps({ targetNamespace: "shop" }) }),
    change: apps({ targetNamespace: "store" }),
    expect: { ...blocked, rules: ["max-deletions", "max-percentage"] },
  },
  "name-prefix": {
    about: "spec.namePrefix is added",
    base: fleet({ "apps/old.yaml": old }),
    change: apps({ namePrefix: "eu-" }),
    expect: { ...blocked, rules: ["max-deletions", "max-percentage"] },
  },
  "delete-patch": {
    about: "A delete patch in the Flux Kustomization matches more than was meant",
    base: scanned,
    change: apps({
      patches: [
        { target: { kind: "ConfigMap", name: "old-.*" }, patch: yaml({ $patch: "delete", ...configMap("any") }) },
      ],
    }),
    expect: blocked,
  },
  "component-dropped": {
    about: "A component outside spec.path loses its resources",
    base: fleet({
      ...ballast,
      ...apps({ components: ["../components/legacy"] }),
      "components/legacy/kustomization.yaml": yaml({
        apiVersion: "kustomize.config.k8s.io/v1alpha1",
        kind: "Component",
        resources: ["old.yaml", "keep.yaml"],
      }),
      "components/legacy/old.yaml": old,
      "components/legacy/keep.yaml": yaml(configMap("keep")),
    }),
    change: { "components/legacy/old.yaml": "# nothing for now\n" },
    expect: blocked,
  },
  "inline-variable": {
    about: "A variable that is part of names changes",
    base: fleet({ ...ballast, ...suffixed, ...apps({ postBuild: { substitute: { PREFIX: "old" } } }) }),
    change: apps({ postBuild: { substitute: { PREFIX: "new" } } }),
    expect: blocked,
  },
  "variable-from-config-map": {
    about: "The same variable lives in a ConfigMap of another Kustomization",
    base: fleet({ ...ballast, ...suffixed, ...fromVariables, ...variables({ PREFIX: "old" }) }),
    change: variables({ PREFIX: "new" }),
    expect: blocked,
  },
  "variable-in-data-only": {
    about: "A variable changes that reaches no name",
    base: fleet({
      "apps/web.yaml": yaml(configMap("web", "shop", {}, { host: "www.${DOMAIN}" })),
      ...fromVariables,
      ...variables({ DOMAIN: "example.com" }),
    }),
    change: variables({ DOMAIN: "example.org" }),
    expect: quiet,
  },
  "generated-names-rotate": {
    about: "Eight generated ConfigMaps get new hashes; the old ones are replaced, not lost",
    base: fleet({ ...ballast, ...generators(8, "info"), "apps/old.yaml": old }),
    change: generators(8, "debug"),
    expect: quiet,
  },
  "generator-removed": {
    about: "One generator goes while the others rotate",
    base: fleet({ ...ballast, ...generators(8, "info"), "apps/old.yaml": old }),
    change: generators(7, "debug"),
    expect: { verdict: "pass", deleted: ["ConfigMap/shop/settings-8-*"] },
  },
  "api-version-bump": {
    about: "Only the version of an apiVersion changes",
    base: fleet({ "apps/web.yaml": yaml(autoscaler("v1")) }),
    change: { "apps/web.yaml": yaml(autoscaler("v2")) },
    expect: quiet,
  },
  "api-group-changes": {
    about: "The group changes, and that is another object",
    base: fleet({
      ...ballast,
      "infra/widgets.yaml": yaml(definition("old.example.com", "Widget"), definition("new.example.com", "Widget")),
      "apps/widget.yaml": yaml(widget("old.example.com")),
    }),
    change: { "apps/widget.yaml": yaml(widget("new.example.com")) },
    expect: { verdict: "pass", deleted: ["Widget/shop/main"] },
  },
  "list-kind": {
    about: "Items leave a List",
    base: fleet({
      ...ballast,
      ...listed(),
      "apps/old.yaml": yaml({ apiVersion: "v1", kind: "List", items: configMaps("old", 9) }),
    }),
    change: { "apps/old.yaml": yaml({ apiVersion: "v1", kind: "List", items: configMaps("old", 1, "shop", 9) }) },
    expect: blocked,
  },
  "saved-on-windows": {
    about: "Files are saved again with a byte-order mark and CRLF",
    base: fleet({ ...ballast, ...listed(), "apps/old.yaml": old }),
    change: {
      "apps/old.yaml": `\uFEFF${old.replaceAll("\n", "\r\n")}`,
      "apps/kustomization.yaml": listed()["apps/kustomization.yaml"].replaceAll("\n", "\r\n"),
    },
    expect: quiet,
  },
  "pinned-source-unmoved": {
    about: "Manifests go from main, but the Kustomization reads a tag",
    base: { ...scanned, ...released("v1") },
    baseTag: "v1",
    change: { "apps/legacy": null },
    expect: { verdict: "pass" },
  },
  "pinned-source-promoted": {
    about: "A one-line tag bump brings the removals with it",
    base: { ...scanned, ...released("v1") },
    baseTag: "v1",
    history: [{ files: { "apps/legacy": null }, tag: "v2" }],
    change: released("v2"),
    expect: blocked,
  },
  "instance-pointed-at-empty-directory": {
    about: "A FluxInstance's sync.path moves to a directory with no manifests, and its root prunes the whole cluster",
    base: { ...operated("clusters/prod"), ...apps(), "apps/old.yaml": old },
    change: { ...operated("clusters/next"), "clusters/next/.gitkeep": "" },
    expect: {
      verdict: "block",
      rules: ["emptied", "max-deletions"],
      deleted: ["Kustomization/flux-system/apps", ...oldIds],
    },
  },
  "beside-a-remote-base": {
    about: "A remote base that cannot be had hides nothing about the local files beside it",
    base: fleet({
      ...ballast,
      ...listed({ resources: [REMOTE_BASE, "ballast.yaml", "old.yaml"] }),
      "apps/old.yaml": old,
    }),
    change: listed({ resources: [REMOTE_BASE, "ballast.yaml"] }),
    expect: { ...blocked, rules: ["max-deletions", "unseen-change"] },
  },
  "path-missing": {
    about: "The directory is deleted outright: Flux stops with an error and prunes nothing",
    base: scanned,
    change: { apps: null },
    expect: { verdict: "error", mentions: ["flux-system/apps"] },
  },
  "broken-elsewhere": {
    about: "Another Kustomization is already broken, and this change does not touch it",
    base: {
      ...scanned,
      "clusters/prod/lab.yaml": yaml(sync("lab", "./lab")),
      "lab/kustomization.yaml": kustomize({ resources: ["missing.yaml"] }),
    },
    change: { "apps/new.yaml": yaml(configMap("new")) },
    expect: { verdict: "pass" },
  },
  "broken-base-restored": {
    about: "Main stopped building, and the change puts the missing file back",
    base: fleet({ ...ballast, ...listed(), "apps/old.yaml": old }),
    history: [{ files: { "apps/old.yaml": null } }],
    change: { "apps/old.yaml": old },
    expect: { verdict: "pass" },
  },
  "broken-base-fix-prunes": {
    about: "Main stopped building; the fix lets Flux prune what it has held since the last good commit",
    base: fleet({ ...ballast, ...listed(), "apps/old.yaml": old }),
    history: [{ files: { "apps/old.yaml": null } }, { files: { "README.md": "# Fleet\n" } }],
    change: listed({ resources: ["ballast.yaml"] }),
    expect: blocked,
  },
});
