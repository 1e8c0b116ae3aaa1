// Kustomizations that are removed, renamed, moved or repointed, and objects that change hands.
import {
  apps,
  ballast,
  bootstrap,
  claim,
  configMapIds,
  configMaps,
  fleet,
  gitRepository,
  namespace,
  PRUNE_DISABLED,
  sync,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const ks = (name) => `Kustomization/flux-system/${name}`;
const CLAIM = "PersistentVolumeClaim/shop/data";
const blogIds = configMapIds("blog", 6);
const blog = (spec, metadata, name = "blog") => ({
  "clusters/prod/blog.yaml": yaml(sync(name, "./blog", spec, metadata)),
});
const withBlog = (spec, metadata) =>
  fleet({ ...ballast, ...blog(spec, metadata), "blog/config.yaml": yaml(configMaps("blog", 6)) });
const dropBlog = { "clusters/prod/blog.yaml": null, blog: null };
const cascade = { verdict: "block", rules: ["max-deletions"], deleted: [ks("blog"), ...blogIds] };
const orphaned = { verdict: "pass", deleted: [ks("blog")], kept: blogIds };

const withClaim = (metadata, spec) => ({
  ...withBlog(),
  ...apps(spec),
  "apps/data.yaml": yaml(claim("data", metadata)),
});
const moveClaim = (metadata) => ({ "apps/data.yaml": null, "blog/data.yaml": yaml(claim("data", metadata)) });
const tenant = (branch = "main") => ({
  "clusters/prod/tenant.yaml": yaml(
    gitRepository("tenant", { url: "https://git.example.com/acme/tenant", ref: { branch } }),
    sync("tenant", "./apps", { sourceRef: { kind: "GitRepository", name: "tenant" } }),
  ),
});
const oneApp = (cluster) => ({
  ...bootstrap(cluster),
  [`clusters/${cluster}/apps.yaml`]: yaml(sync("apps", "./apps")),
});
const shop = { "apps/shop.yaml": yaml(namespace("shop"), claim("data")) };

scenarios({
  removed: {
    about: "One line of the parent's diff takes a whole inventory",
    base: withBlog(),
    change: dropBlog,
    expect: cascade,
  },
  "removed-small": {
    about: "A small stateless app is retired whole, which is everyday work",
    base: { ...withBlog(), "blog/config.yaml": yaml(configMaps("blog", 3)) },
    change: dropBlog,
    expect: { verdict: "pass", deleted: [ks("blog"), ...configMapIds("blog", 3)] },
  },
  "removed-three-deep": {
    about: "The cascade goes through a child to a grandchild",
    base: { ...withBlog(), "blog/db.yaml": yaml(sync("blog-db", "./db")), "db/data.yaml": yaml(claim("data")) },
    change: { "clusters/prod/blog.yaml": null },
    expect: {
      verdict: "block",
      rules: ["max-deletions", "protected"],
      deleted: [ks("blog"), ...blogIds, ks("blog-db"), CLAIM],
    },
  },
  "removed-orphan": {
    about: "deletionPolicy: Orphan stops the cascade",
    base: withBlog({ deletionPolicy: "Orphan" }),
    change: dropBlog,
    expect: orphaned,
  },
  "removed-prune-off": {
    about: "The default policy mirrors prune: false",
    base: withBlog({ prune: false }),
    change: dropBlog,
    expect: orphaned,
  },
  "removed-prune-off-but-delete": {
    about: "deletionPolicy: Delete wins over prune: false",
    base: withBlog({ prune: false, deletionPolicy: "Delete" }),
    change: dropBlog,
    expect: cascade,
  },
  "removed-but-shielded": {
    about: "The Kustomization itself has prune: disabled, so it stays and keeps its inventory",
    base: withBlog({}, { annotations: PRUNE_DISABLED }),
    change: { "clusters/prod/blog.yaml": null },
    expect: { verdict: "pass", rules: ["left-running"], kept: [ks("blog")] },
  },
  "shielded-but-its-files-go": {
    about: "It stays, still reads the repository, and so still prunes",
    base: { ...withBlog({}, { annotations: PRUNE_DISABLED }), "blog/README.md": "Blog\n" },
    change: { "clusters/prod/blog.yaml": null, "blog/config.yaml": null },
    expect: {
      verdict: "block",
      rules: ["emptied", "left-running", "max-deletions", "max-percentage"],
      kept: [ks("blog")],
      deleted: blogIds,
    },
  },
  "orphan-set-too-late": {
    about: "Orphan and the removal merge together",
    base: withBlog(),
    commits: [{ files: blog({ deletionPolicy: "Orphan" }) }, { files: dropBlog }],
    expect: cascade,
  },
  "orphan-but-directory-emptied": {
    about: "Orphan guards the finalizer only: the old spec can still build the emptied directory and prune",
    base: { ...withBlog({ deletionPolicy: "Orphan" }), "blog/README.md": "Blog\n" },
    change: { "clusters/prod/blog.yaml": null, "blog/config.yaml": null },
    expect: { verdict: "block", rules: ["max-deletions"], deleted: [ks("blog")], atRisk: blogIds },
  },
  renamed: {
    about: "The old finalizer races the new Kustomization for the same objects",
    base: withBlog(),
    change: blog({}, {}, "journal"),
    expect: {
      verdict: "block",
      rules: ["max-deletions"],
      deleted: [ks("blog")],
      atRisk: blogIds,
      mentions: ["stage --write"],
    },
  },
  "renamed-safely": {
    about: "With Orphan already in the cluster, the new Kustomization adopts everything",
    base: withBlog({ deletionPolicy: "Orphan" }),
    change: blog({}, {}, "journal"),
    expect: { verdict: "pass", deleted: [ks("blog")] },
  },
  "directory-moved": {
    about: "The directory and spec.path move together; the old path is gone, so the old spec cannot build",
    base: withBlog(),
    change: { blog: null, "sites/blog/config.yaml": yaml(configMaps("blog", 6)), ...blog({ path: "./sites/blog" }) },
    expect: { verdict: "pass" },
  },
  "directory-moved-with-leftovers": {
    about: "The same move leaves a README at the old path, which the old spec builds to nothing",
    base: { ...withBlog(), "blog/README.md": "Blog\n" },
    change: {
      "blog/config.yaml": null,
      "sites/blog/config.yaml": yaml(configMaps("blog", 6)),
      ...blog({ path: "./sites/blog" }),
    },
    expect: { verdict: "block", rules: ["max-deletions", "max-percentage"], atRisk: blogIds },
  },
  "cluster-renamed-with-stand-in": {
    about: "The cluster directory is renamed and only flux-system stays behind to redirect the root",
    base: { ...oneApp("prod"), ...shop },
    change: { "clusters/prod/apps.yaml": null, ...bootstrap("prod", { path: "./clusters/eu" }), ...oneApp("eu") },
    expect: { verdict: "block", rules: ["protected"], deleted: [ks("apps"), "Namespace/shop", CLAIM] },
  },
  "cluster-added": {
    about: "A new cluster removes nothing",
    base: { ...oneApp("prod"), ...shop },
    change: oneApp("eu"),
    expect: { verdict: "pass" },
  },
  "cluster-directory-deleted": {
    about: "A whole cluster directory goes: that root stops with an error and prunes nothing",
    base: { ...oneApp("prod"), ...oneApp("eu"), ...shop },
    change: { "clusters/eu": null },
    expect: {
      verdict: "pass",
      rules: ["cluster-removed"],
      mentions: ["left running there: PersistentVolumeClaim/shop/data."],
    },
  },
  "object-moved": {
    about: "A claim moves to another Kustomization, which may adopt it too late",
    base: withClaim(),
    change: moveClaim(),
    expect: { verdict: "block", rules: ["protected"], atRisk: [CLAIM] },
  },
  "object-moved-shielded": {
    about: "The same move, with prune: disabled already in the cluster",
    base: withClaim({ annotations: PRUNE_DISABLED }),
    change: moveClaim({ annotations: PRUNE_DISABLED }),
    expect: { verdict: "pass" },
  },
  "object-moved-to-a-dependency": {
    about: "The old owner waits for the new one, which has adopted the claim by then",
    base: withClaim({}, { dependsOn: [{ name: "blog" }] }),
    change: moveClaim(),
    expect: { verdict: "pass" },
  },
  "other-repository-untouched": {
    about: "A Kustomization reads ./apps of another repository; this repository's apps/ is not its content",
    base: fleet({ ...ballast, ...tenant(), "apps/old.yaml": yaml(configMaps("old", 1)) }),
    change: { "apps/old.yaml": null },
    expect: { verdict: "pass", deleted: configMapIds("old", 1) },
  },
  "other-repository-bumped": {
    about: "Its ref moves: worth a warning, never a block",
    base: fleet({ ...ballast, ...tenant() }),
    change: tenant("stable"),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "pointed-at-another-repository": {
    about: "A Kustomization that we can see is pointed at a source that we cannot; Flux prunes the difference",
    base: { ...withBlog(), ...tenant() },
    change: blog({ sourceRef: { kind: "GitRepository", name: "tenant" } }),
    expect: { verdict: "block", rules: ["unseen"] },
  },
  "other-repository-removed": {
    about: "It is removed, with an inventory that cannot be seen from here",
    base: fleet({ ...ballast, ...tenant() }),
    change: { "clusters/prod/tenant.yaml": null },
    expect: { verdict: "block", rules: ["unseen"], deleted: [ks("tenant"), "GitRepository/flux-system/tenant"] },
  },
});
