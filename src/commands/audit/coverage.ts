import { type Cluster, pathsReadBy } from "../../engine/cluster/state.ts";
import type { Obstacle } from "../../model/blind-spots.ts";
import { textAt } from "../../model/fields.ts";
import { blindSpot } from "../../model/inventory.ts";
import { type KubeObject, refOf, specOf } from "../../model/objects.ts";
import { POLICY_FILE } from "../../model/paths.ts";
import { declaringFiles } from "../../render/discover/reach.ts";
import { clusterAt, kustomizationsIn } from "../../render/discover/root.ts";
import type { Tree } from "../../system/git/trees.ts";
import type { Coverage } from "../../verdict/verdict.ts";
import type { Audit } from "./types.ts";

/** What the user can do so that an owner's objects can be seen. */
const STEPS: Readonly<Record<Obstacle, string>> = {
  "no-flux-operator": "Put flux-operator on PATH, or run without --no-network so that it is downloaded.",
  "network-off": "Run without --no-network.",
  "unknown-variable": `Give the variable a value under variables in ${POLICY_FILE}.`,
  "incomplete-clone": "Fetch all branches and tags, with their history.",
  "git-not-fetched": `Give git a login for that host, or map the source to a checkout under sources in ${POLICY_FILE}.`,
  "artifact-not-fetched": `Run docker login for that registry, or map the source under sources in ${POLICY_FILE}.`,
  "unmapped-source": `Commit the source's manifest, or map it under sources in ${POLICY_FILE}.`,
  "remote-base": "Run without --no-network, with a login for that host, or copy the base into this repository.",
  "chart-not-pulled": "Run helm registry login or helm repo add for that host.",
  encrypted: "Encrypt only the secret values, and keep the names and switches in plain text.",
  "values-not-in-git": "Commit that object, or take each secret from it with a targetPath.",
  "build-error": "Mend the error.",
  "dynamic-inputs": "Commit a Static provider, or check against the cluster with --live-inventory.",
  submodule: "Give the submodule a GitRepository of its own, and include that.",
};

export const stepToSee = (obstacle: Obstacle | undefined): string =>
  obstacle ? STEPS[obstacle] : "Check against the cluster, with check --live-inventory.";

export function coverageIn(states: readonly Cluster[]): Coverage {
  const owners = states.flatMap(({ owners: all, start, rootKey }) =>
    [...all.values()].filter(({ key }) => !start.byHand || key !== rootKey),
  );
  return { owners: owners.length, seen: owners.filter(({ inventory }) => !blindSpot(inventory)).length };
}

export function unseenOwnersIn(states: readonly Cluster[]): number {
  const { owners, seen } = coverageIn(states);
  return owners - seen;
}

/** The Kustomizations in files that no owner reads, other than the roots' own. */
export function unreadIn(tree: Tree, states: readonly Cluster[]): Audit["unread"] {
  const read = new Set(states.flatMap(({ owners }) => [...owners.values()].flatMap(pathsReadBy)));
  const isRoot = (object: KubeObject): boolean =>
    states.some(
      ({ root }) => root.object.name === object.name && root.cluster === clusterAt(textAt(specOf(object), "path")),
    );
  return kustomizationsIn(declaringFiles(tree).filter(({ path }) => !read.has(path)))
    .filter(({ object }) => !isRoot(object))
    .map(({ file, object }) => ({ file, object: refOf(object) }));
}
