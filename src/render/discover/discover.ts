import { uniq, uniqBy } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { fieldsAt } from "../../model/fields.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { cleanPath, POLICY_FILE } from "../../model/paths.ts";
import { compareText, sample } from "../../model/text.ts";
import { directoriesIn, type Tree } from "../../system/git/trees.ts";
import type { SourceSettings } from "../sources/source.ts";
import { bootstrapRoots } from "./bootstrap.ts";
import { instanceRoots } from "./instance.ts";
import { commandedRoots, provisionedRoots } from "./provisioned.ts";
import { clusterAt, type Root, rootObject, type Search } from "./root.ts";
import { selfManagedRoots } from "./self-managed.ts";
import { undeclaredRoots } from "./tops.ts";

export interface DiscoverySettings extends Pick<SourceSettings, "sources" | "proposedSources" | "platform"> {
  readonly entries: Entries;
  readonly seconds: number;
  readonly variablesOf: Search["variablesOf"];
}

/** Where two detectors find the same cluster, the earlier one counts. */
const DETECTORS = [instanceRoots, bootstrapRoots, selfManagedRoots, provisionedRoots, undeclaredRoots, commandedRoots];

async function discoverRoots(tree: Tree, settings: DiscoverySettings): Promise<Root[]> {
  const known: Root[] = [];
  const { seconds, variablesOf } = settings;
  const search = { tree, seconds, variablesOf, sources: { ...settings.proposedSources, ...settings.sources } };
  for (const detect of DETECTORS) known.push(...(await detect({ ...search, known: [...known] })));
  return uniqBy(known, ({ cluster }) => cluster).sort((a, b) => compareText(a.cluster, b.cluster));
}

export interface Entries {
  /** The directories to check in place of the discovered clusters, unless it is empty. */
  readonly only: readonly string[];
  /** The directories to check as well. */
  readonly also: readonly string[];
  /** Warn of discovered clusters that `only` leaves out. */
  readonly warn: boolean;
}

const NO_CLUSTER_FOUND =
  "No cluster was found: no gotk-sync.yaml, FluxInstance, Kustomization, Terraform, Bicep or script of this repository points Flux at it. " +
  `Name the directory that Flux is bootstrapped to with --entry, or under entries in ${POLICY_FILE}. ` +
  "If the clusters are declared in another repository, run check with --platform and the path of a checkout of it.";

export interface Clusters {
  readonly roots: readonly Root[];
  /** Clusters that only the head has. They have nothing to lose. */
  readonly added: readonly string[];
  readonly warnings: readonly string[];
}

/** The root for a directory that the user named. It keeps what discovery inferred about that directory, if anything. */
function namedRoot(cluster: string, inferred: Root | undefined): Root {
  const { url, ref } = fieldsAt(inferred?.source?.body, "spec");
  const object = inferred && !inferred.byHand ? inferred.object : rootObject(cluster);
  return {
    cluster,
    object,
    source: url ? { ...sourceRefOf(object), body: { spec: { url, ref } } } : undefined,
    peers: inferred?.peers,
    guessed: true,
  };
}

/** The clusters to check. Their roots are taken from the base, since the change may have removed or broken a root. */
export async function clustersOf(ourBase: Tree, ourHead: Tree, settings: DiscoverySettings): Promise<Clusters> {
  const { entries, platform } = settings;
  const [base, head] = [platform ?? ourBase, platform ?? ourHead];
  const discovered = await discoverRoots(base, settings);
  const found = discovered.map(({ cluster }) => cluster);
  const names = uniq([...(entries.only.length > 0 ? entries.only : found), ...entries.also].map(clusterAt));
  const isIn = (tree: Tree, name: string): boolean => directoriesIn(tree).has(cleanPath(name));
  const present = names.filter((name) => found.includes(name) || isIn(base, name));
  const absent = names.filter((name) => !present.includes(name));
  const missing = absent.filter((name) => !isIn(head, name));
  const arrived = names.length === 0 ? (await discoverRoots(head, settings)).map(({ cluster }) => cluster) : [];
  const added = [...absent.filter((name) => !missing.includes(name)), ...arrived];

  const notThere = `The entry ${sample(missing)} is not a directory of this repository. Entries start at its top.`;
  if (present.length + added.length === 0) throw new GuardError(missing.length > 0 ? notThere : NO_CLUSTER_FOUND);
  const skipped = discovered.flatMap(({ cluster, inferred }) =>
    entries.warn && !inferred && !names.includes(cluster) ? cluster : [],
  );
  const warnings = [
    ...(missing.length > 0 ? [notThere] : []),
    ...(skipped.length > 0 ? [`The policy's entries leave out ${sample(skipped)}, so nothing there is checked.`] : []),
  ];
  const named = [...entries.only, ...entries.also].map(clusterAt);
  const rootAt = (cluster: string): Root => {
    const root = discovered.find((each) => each.cluster === cluster);
    // If the user names an inferred root as an entry, treat it as a directory that Flux is bootstrapped to.
    const userOverrides = root?.inferred && named.includes(cluster) && isIn(base, cluster);
    return root && !userOverrides ? root : namedRoot(cluster, root);
  };
  return { roots: present.map(rootAt), added, warnings };
}
