import { type Cluster, pathsReadBy } from "../../engine/cluster/state.ts";
import { textAt } from "../../model/fields.ts";
import { blindSpot } from "../../model/inventory.ts";
import { type KubeObject, refOf, specOf } from "../../model/objects.ts";
import { POLICY_FILE } from "../../model/paths.ts";
import { declaringFiles } from "../../render/discover/reach.ts";
import { clusterAt, kustomizationsIn } from "../../render/discover/root.ts";
import type { Tree } from "../../system/git/trees.ts";
import type { Coverage } from "../../verdict/verdict.ts";
import type { Audit } from "./types.ts";

/** Advice for an owner whose objects cannot be seen, chosen by the text of the reason. The first match wins. */
const STEPS: readonly (readonly [RegExp, string])[] = [
  [
    /flux-operator.* is not on PATH/,
    "Put flux-operator on PATH, or run without --no-network so that it is downloaded.",
  ],
  [/network is off/, "Run without --no-network."],
  [/has a variable that only the cluster knows/, `Give the variable a value under variables in ${POLICY_FILE}.`],
  [/clone does not have|shallow clone/, "Fetch all branches and tags, with their history."],
  [
    /source, Git.*not fetched/,
    `Give git a login for that host, or map the source to a checkout under sources in ${POLICY_FILE}.`,
  ],
  [
    /source, OCI.*not fetched/,
    `Run docker login for that registry, or map the source under sources in ${POLICY_FILE}.`,
  ],
  [/is not (declared in Git|mapped)/, `Commit the source's manifest, or map it under sources in ${POLICY_FILE}.`],
  [/remote base/, "Run without --no-network, with a login for that host, or copy the base into this repository."],
  [/cannot be pulled|did not deliver/, "Run helm registry login or helm repo add for that host."],
  [/encrypted|SOPS/, "Encrypt only the secret values, and keep the names and switches in plain text."],
  [/values from .* not in Git/, "Commit that object, or take each secret from it with a targetPath."],
  [/does not (build|render)|post-renderer fails/, "Mend the error."],
  [/provider that only the cluster/, "Commit a Static provider, or check against the cluster with --live-inventory."],
  [/submodule/, "Give the submodule a GitRepository of its own, and include that."],
];

export const stepToSee = (reason: string): string =>
  STEPS.find(([evidence]) => evidence.test(reason))?.[1] ?? "Check against the cluster, with check --live-inventory.";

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
