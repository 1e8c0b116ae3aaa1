// A setting or a root that leaves nothing to check is an error, never a pass, and the change that mends it can merge.
import {
  apps,
  bootstrap,
  claim,
  configMap,
  kustomize,
  namespace,
  POLICY,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const lost = { verdict: "block", rules: ["protected"], deleted: ["PersistentVolumeClaim/shop/db"] };
const mended = { verdict: "pass", clusters: ["clusters/prod"] };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const shop = { "apps/shop.yaml": yaml(namespace("shop"), configMap("settings")), "apps/db.yaml": yaml(claim("db")) };
const prod = { ...bootstrap(), ...apps(), ...shop };
const slip = { "apps/db.yaml": null };

const fromArtifact = { sourceRef: { kind: "OCIRepository", name: "flux-system" } };
const published = under("kubernetes", {
  ...prod,
  "clusters/prod/flux-system/gotk-sync.yaml": yaml(
    source("OCIRepository", "flux-system", {
      url: "oci://registry.example.com/acme/manifests",
      ref: { tag: "latest" },
    }),
    sync("flux-system", "./clusters/prod", fromArtifact),
  ),
  ...apps(fromArtifact),
});
const mapped = (directory) => ({ [POLICY]: yaml({ sources: { "OCIRepository/flux-system/flux-system": directory } }) });
const entries = (...directories) => ({ [POLICY]: yaml({ entries: directories }) });

const root = (cluster, ...resources) => ({
  [`clusters/${cluster}/kustomization.yaml`]: kustomize({ resources: ["flux-system", ...resources] }),
});
const brokenProd = root("prod", "apps.yaml", "missing.yaml");
const brokenLab = {
  ...bootstrap("lab"),
  ...root("lab", "missing.yaml", "notes.yaml"),
  "clusters/lab/notes.yaml": yaml(configMap("notes")),
};
const besideHub = {
  ...bootstrap("lab"),
  ...under("seed", {
    ...bootstrap("hub"),
    ...root("hub", "apps.yaml"),
    ...shop,
    "clusters/hub/apps.yaml": yaml(sync("apps", "./apps")),
  }),
};

scenarios({
  "right-mapping": {
    about: "The root reads an artifact that the policy maps to its directory",
    base: { ...published, ...mapped("kubernetes") },
    change: under("kubernetes", slip),
    expect: lost,
  },
  "wrong-mapping": {
    about: "A mapping to a directory that is on neither side does not turn the check off",
    base: { ...published, ...mapped("kubernets") },
    change: under("kubernetes", slip),
    expect: { verdict: "error", mentions: ["kubernets"] },
  },
  "mapping-mended": {
    about: "The change that corrects the mapping passes",
    base: { ...published, ...mapped("kubernets") },
    change: mapped("kubernetes"),
    expect: { verdict: "pass" },
  },
  "mapping-mended-with-a-slip": {
    about: "What else that change removes is judged",
    base: { ...published, ...mapped("kubernets") },
    change: { ...mapped("kubernetes"), ...under("kubernetes", slip) },
    expect: lost,
  },
  "wrong-entry": {
    about: "The policy's only entry is on neither side",
    base: { ...prod, ...entries("clusters/prd") },
    change: slip,
    expect: { verdict: "error", mentions: ["clusters/prd"] },
  },
  "wrong-entry-beside-a-right-one": {
    about: "A cluster that can be checked does not excuse it",
    base: { ...prod, ...entries("clusters/prod", "clusters/stagign") },
    change: { "apps/new.yaml": yaml(configMap("new")) },
    expect: { verdict: "error", mentions: ["clusters/stagign"] },
  },
  "entry-mended": {
    about: "The change that corrects the entry passes",
    base: { ...prod, ...entries("clusters/prd") },
    change: entries("clusters/prod"),
    expect: mended,
  },
  "entry-mended-with-a-slip": {
    about: "What else that change removes is judged",
    base: { ...prod, ...entries("clusters/prd") },
    change: { ...entries("clusters/prod"), ...slip },
    expect: lost,
  },
  "no-root-builds": {
    about: "The fleet is a subfolder that is published on its own, so no root's path is there and nothing is checked",
    base: under("seed/platform", prod),
    change: under("seed/platform", slip),
    expect: {
      verdict: "error",
      mentions: [
        "the root of seed/platform/clusters/prod does not build, as its path ./clusters/prod is not in the source",
        "sources: { GitRepository/flux-system/flux-system: seed/platform }",
      ],
    },
  },
  "only-root-broken": {
    about: "The only root builds on neither side, and a manifest goes",
    base: { ...prod, ...brokenProd },
    change: slip,
    expect: { verdict: "error", mentions: ["clusters/prod"] },
  },
  "one-root-broken": {
    about: "A broken root among good ones is pointed out, and is not counted as checked",
    base: { ...prod, ...brokenLab },
    change: { "clusters/lab/memo.yaml": yaml(configMap("memo")) },
    expect: { verdict: "pass", rules: ["unseen-change"], clusters: ["clusters/prod"], mentions: ["clusters/lab"] },
  },
  ...Object.fromEntries(
    Object.entries({
      "a-list-entry": root("hub"),
      "a-manifest": { "clusters/hub/apps.yaml": "# Nothing\n" },
      "a-manifest-of-a-child": slip,
    }).map(([what, change]) => [
      `broken-root-loses-${what}`,
      {
        about: "Another cluster that builds is no reason to pass",
        base: besideHub,
        change: under("seed", change),
        expect: { verdict: "block", rules: ["unseen", "unseen-change"] },
      },
    ]),
  ),
  "broken-root-loses-what-is-declared": {
    about: "A marker covers it",
    base: besideHub,
    commits: [{ message: "flux: intentional removal", files: under("seed", root("hub")) }],
    expect: { verdict: "declared", rules: ["unseen", "unseen-change"] },
  },
  "broken-root-has-a-file-renamed": {
    about: "Every object is still listed",
    base: besideHub,
    change: under("seed", {
      ...root("hub", "shop.yaml"),
      "clusters/hub/apps.yaml": null,
      "clusters/hub/shop.yaml": yaml(sync("apps", "./apps", { interval: "1h" })),
    }),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "broken-root-shares-a-directory": {
    about: "A small removal there is judged by the cluster that builds",
    base: { ...prod, ...brokenLab, "clusters/lab/notes.yaml": yaml(sync("apps", "./apps")) },
    change: { "apps/shop.yaml": yaml(namespace("shop")) },
    expect: { verdict: "pass", rules: ["unseen-change"], deleted: ["ConfigMap/shop/settings"] },
  },
  "slip-beside-a-broken-root": {
    about: "The good cluster is still judged, and the broken one may read the same files",
    base: { ...prod, ...brokenLab },
    change: slip,
    expect: { ...lost, rules: ["protected", "unseen-change"], clusters: ["clusters/prod"], mentions: ["clusters/lab"] },
  },
  "root-mended": {
    about: "The change that makes the only root build again passes",
    base: prod,
    history: [{ files: brokenProd }],
    change: root("prod", "apps.yaml"),
    expect: mended,
  },
  "root-mended-with-a-slip": {
    about: "What else that change removes is judged",
    base: prod,
    history: [{ files: brokenProd }],
    change: { ...root("prod", "apps.yaml"), ...slip },
    expect: lost,
  },
});
