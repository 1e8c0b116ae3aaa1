// Finds the Kustomizations and HelmReleases in the cluster that read a source. We call them its readers.

import { GuardError } from "../../model/errors.ts";
import { at, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import {
  GENERATOR_GROUP,
  HELM_GROUP,
  idOf,
  isKustomization,
  isOwner,
  isResourceSet,
  KUSTOMIZE_GROUP,
  type KubeObject,
  keyOf,
  labelOf,
  OPERATOR_GROUP,
  referenceFrom,
  SOURCE_GROUP,
  specOf,
} from "../../model/objects.ts";
import { addressOf } from "../../model/owners.ts";
import { needs } from "../../model/references.ts";
import { clusterAt, type Root } from "../../render/discover/root.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { inventoryOf } from "../../system/cluster/reader.ts";

export interface Readers {
  /** The readers to start building from: those that no other reader of this source declares. */
  readonly roots: readonly Root[];
  /** Every reader of the source. */
  readonly owners: readonly KubeObject[];
  /** Every HelmRelease in the cluster, whichever source it reads. */
  readonly releases: readonly KubeObject[];
  readonly fluxVersion?: string;
}

const sourceIdIn = (holder: KubeObject, reference: unknown): string =>
  idOf(referenceFrom(holder, reference, SOURCE_GROUP));

export async function readersOf(api: ApiServer, source: KubeObject): Promise<Readers> {
  const [kustomizations, releases, sets, generators, repositories, charts, controller] = await Promise.all([
    api.list(KUSTOMIZE_GROUP, "Kustomization"),
    api.list(HELM_GROUP, "HelmRelease"),
    api.list(OPERATOR_GROUP, "ResourceSet"),
    api.list(GENERATOR_GROUP, "ArtifactGenerator"),
    api.list(SOURCE_GROUP, "GitRepository", source.namespace),
    api.list(SOURCE_GROUP, "HelmChart", source.namespace),
    api.read({ group: "apps", kind: "Deployment", namespace: "flux-system", name: "kustomize-controller" }),
  ]);
  // An owner can also read the source through an ArtifactGenerator, through a GitRepository that includes it, or
  // through a HelmChart that is built from it or from such a GitRepository.
  const feeding = generators.filter((each) =>
    listAt(specOf(each), "sources").some((entry) => sourceIdIn(each, entry) === idOf(source)),
  );
  const including = repositories.filter((each) => source.kind === "GitRepository" && needs(each, source));
  const packaging = charts.filter((chart) => [source, ...including].some((each) => needs(chart, each)));
  const served = new Set([source, ...including, ...packaging].map(idOf));
  const reads = (owner: KubeObject): boolean => {
    const spec = specOf(owner);
    const ref = referenceFrom(
      owner,
      spec.sourceRef ?? spec.chartRef ?? at(spec, "chart", "spec", "sourceRef"),
      SOURCE_GROUP,
    );
    return (
      served.has(idOf(ref)) ||
      (ref.kind === "ExternalArtifact" && feeding.some(({ namespace }) => namespace === ref.namespace))
    );
  };
  const owners = [...kustomizations, ...releases].filter(reads);

  // Each owner's parent, by the live inventories. The inventory of an owner with a kubeConfig is about another cluster.
  const parents = new Map(
    [...kustomizations, ...sets].flatMap((owner) =>
      (specOf(owner).kubeConfig ? [] : (inventoryOf(owner) ?? []))
        .filter((entry) => isOwner(entry) && keyOf(entry) !== keyOf(owner))
        .map((entry) => [keyOf(entry), owner] as const),
    ),
  );
  // A child is found by building its parent, and we build only parents that read this source, or ResourceSets on the
  // way. So a reader whose parent reads another source must be a root itself.
  const isBelowAnother = (owner: KubeObject): boolean => {
    const lineage = new Set([owner]);
    for (const each of lineage) {
      const parent = parents.get(keyOf(each));
      if (parent && (isResourceSet(parent) || reads(parent))) lineage.add(parent);
    }
    const top = [...lineage].findLast(reads) as KubeObject;
    // Readers can declare each other. Then none is at the top, and each has to be a root.
    const isCycle = lineage.has(parents.get(keyOf(top)) as KubeObject) && parents.get(keyOf(top)) === owner;
    return top !== owner && !isCycle;
  };
  // Name the cluster after the topmost Kustomization's path, as a check in CI does, so that the same overrides and
  // trailers match.
  const clusterOf = (owner: KubeObject): string => {
    const lineage = new Set([owner]);
    for (const each of lineage) lineage.add(parents.get(keyOf(each)) ?? each);
    const top = [...lineage].findLast(isKustomization);
    return top ? clusterAt(textAt(specOf(top), "path")) : idOf(owner);
  };
  const live = new Map(
    [source, ...feeding, ...including, ...packaging].map((object) => [addressOf("", object), object]),
  );
  const roots = owners
    .filter((owner) => !isBelowAnother(owner))
    .map((object) => ({
      cluster: clusterOf(object),
      object,
      source,
      live,
    }));
  return {
    roots,
    owners,
    releases,
    fluxVersion: /^v(2\.\d+\.\d+)/.exec(controller ? labelOf(controller, "app.kubernetes.io/version") : "")?.[1],
  };
}

/**
 * An ImageUpdateAutomation without spec.git.checkout.ref uses the source's ref. It would commit on top of the pinned
 * commit instead of the branch's tip, so refuse to gate such a source.
 */
export async function refuseAutomation(api: ApiServer, source: KubeObject): Promise<void> {
  const automations = await api.list("image.toolkit.fluxcd.io", "ImageUpdateAutomation");
  const found = automations.find(
    (each) =>
      sourceIdIn(each, { kind: "GitRepository", ...fieldsAt(specOf(each), "sourceRef") }) === idOf(source) &&
      !at(specOf(each), "git", "checkout", "ref"),
  );
  if (found)
    throw new GuardError(
      `${idOf(found)} would check out the pinned commit in place of the branch. Give it spec.git.checkout.ref first.`,
    );
}
