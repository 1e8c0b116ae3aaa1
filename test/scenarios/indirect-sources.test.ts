// Deletions that reach a Kustomization through a source that is made from another.
import {
  generator,
  lost,
  lostLater,
  lostOnResuming,
  ORDERS,
  ordersGone,
  quiet,
  reconciling,
  tenant,
  withTenant,
} from "../support/detours.ts";
import { claim, configMap, gitRepository, kustomize, sync, yaml } from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const WHOLE = { from: "@repo/tenant/**", to: "@artifact/tenant/" };
const DIRECTORY = { from: "@repo/tenant", to: "@artifact/" };
const generated = (copies = [WHOLE], options = {}) => ({
  "infra/generator.yaml": yaml(generator("tenant", copies, options)),
  "clusters/prod/tenant.yaml": yaml(tenant({ sourceRef: { kind: "ExternalArtifact", name: "tenant" } })),
});
const inSubdirectory = {
  ...ordersGone,
  "tenant/storage/orders.yaml": yaml(claim("orders")),
  "tenant/storage/quota.yaml": yaml(configMap("quota")),
};
const storageLost = { ...lost, deleted: [ORDERS, "ConfigMap/shop/quota"] };

const tenants = (spec) => ({ "infra/tenants.yaml": yaml(gitRepository("tenants", spec)) });
const behindGenerator = { ...tenants(), ...generated([WHOLE], { from: { kind: "GitRepository", name: "tenants" } }) };
const included = {
  ...tenants(),
  "infra/bundle.yaml": yaml(
    gitRepository("bundle", { include: [{ repository: { name: "tenants" }, fromPath: "tenant", toPath: "vendor" }] }),
  ),
  "clusters/prod/tenant.yaml": yaml(tenant({ path: "./vendor", sourceRef: { kind: "GitRepository", name: "bundle" } })),
};

const claims = (...names) =>
  JSON.stringify({ apiVersion: "v1", kind: "List", items: names.map((name) => claim(name)) });
const volumes = (extension) =>
  withTenant({
    ...ordersGone,
    "tenant/kustomization.yaml": kustomize({ resources: ["settings.yaml", "volumes.json"] }),
    [`volumes/prod${extension}`]: claims("orders", "invoices"),
    [`volumes/test${extension}`]: claims("orders", "invoices"),
    "clusters/prod/infra.yaml": yaml(sync("infra", "./infra", { postBuild: { substitute: { STAGE: "prod" } } })),
    ...generated([WHOLE, { from: `@repo/volumes/\${STAGE}${extension}`, to: "@artifact/tenant/volumes.json" }]),
  });

scenarios({
  "glob-takes-directories": {
    about: "A generator's tenant/* copies each directory that it matches whole, and a claim leaves one",
    base: withTenant({ ...inSubdirectory, ...generated([{ from: "@repo/tenant/*", to: "@artifact/" }]) }),
    change: { "tenant/storage/orders.yaml": null },
    expect: lost,
  },
  "glob-matches-only-a-directory": {
    about: "The glob matches no file at all, and the claim is two levels below what it does match",
    base: withTenant({ ...inSubdirectory, ...generated([{ from: "@repo/ten*", to: "@artifact/" }]) }),
    change: { "tenant/storage/orders.yaml": null },
    expect: lost,
  },
  "glob-takes-only-files": {
    about: "tenant/*.yaml never copied the directory that the claim leaves",
    base: withTenant({ ...inSubdirectory, ...generated([{ from: "@repo/tenant/*.yaml", to: "@artifact/" }]) }),
    change: { "tenant/storage/orders.yaml": null },
    expect: quiet,
  },
  "exclude-names-a-directory": {
    about: "A generator's new exclude names a directory, which leaves out all below it",
    base: withTenant({ ...inSubdirectory, ...generated() }),
    change: generated([{ ...WHOLE, exclude: ["storage"] }]),
    expect: storageLost,
  },
  "exclude-matches-a-directory": {
    about: "The copy is of a plain directory, and the exclude is a glob",
    base: withTenant({ ...inSubdirectory, ...generated([DIRECTORY]) }),
    change: generated([{ ...DIRECTORY, exclude: ["stor*"] }]),
    expect: storageLost,
  },
  "exclude-from-the-source": {
    about: "An exclude can also start at the top of the source",
    base: withTenant({ ...inSubdirectory, ...generated() }),
    change: generated([{ ...WHOLE, exclude: [WHOLE.from.replace(/^@\w+\/(.*)\*\*$/, "$1storage/**")] }]),
    expect: storageLost,
  },
  "exclude-matches-nothing": {
    about: "The exclude is only the start of the directory's name",
    base: withTenant({ ...inSubdirectory, ...generated() }),
    change: generated([{ ...WHOLE, exclude: ["stor"] }]),
    expect: quiet,
  },
  "generator-thawed": {
    about: "A claim left Git while the generator's reconciliation was disabled, and the annotation is lifted",
    base: withTenant(generated()),
    history: [{ files: generated([WHOLE], reconciling("disabled")) }, { files: ordersGone }],
    change: generated([WHOLE], { annotations: { "reconcile.fluxcd.io/requestedAt": "thaw" } }),
    expect: { ...lost, rules: ["protected", "resumed"] },
  },
  "generator-thawed-in-capitals": {
    about: "The annotation said Disabled, and now says Enabled",
    base: withTenant(generated()),
    history: [{ files: generated([WHOLE], reconciling("Disabled")) }, { files: ordersGone }],
    change: generated([WHOLE], reconciling("Enabled")),
    expect: { ...lost, rules: ["protected", "resumed"] },
  },
  "source-behind-a-generator-resumed": {
    about: "A claim left Git while the source that the generator copies from was suspended, and that is resumed",
    base: withTenant(behindGenerator),
    history: [{ files: tenants({ suspend: true }) }, { files: ordersGone }],
    change: tenants(),
    expect: lostOnResuming,
  },
  "included-source-resumed": {
    about: "A claim left Git while the source that another includes it from was suspended, and that is resumed",
    base: withTenant(included),
    history: [{ files: tenants({ suspend: true }) }, { files: ordersGone }],
    change: tenants(),
    expect: lostOnResuming,
  },
  "included-source-stays-suspended": {
    about: "The claim leaves Git while the included source is suspended",
    base: withTenant({ ...included, ...tenants({ suspend: true }) }),
    change: ordersGone,
    expect: lostLater,
  },
  "unnamed-json-file": {
    about: "The only changed file is not YAML and no manifest spells its name, yet a variable makes it an input",
    base: volumes(".json"),
    change: { "volumes/prod.json": claims("invoices") },
    expect: lost,
  },
  "unnamed-text-file": {
    about: "The same file has a name that looks like documentation",
    base: volumes(".txt"),
    change: { "volumes/prod.txt": claims("invoices") },
    expect: lost,
  },
  "file-of-another-stage": {
    about: "The file that the variable does not name changes",
    base: volumes(".json"),
    change: { "volumes/test.json": claims("invoices") },
    expect: quiet,
  },
});
