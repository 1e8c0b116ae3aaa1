import { uniqBy } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { versionNote } from "../../model/flux-versions.ts";
import { idOf, specOf } from "../../model/objects.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { cleanPath, isWithin, POLICY_FILE, topsWith } from "../../model/paths.ts";
import { sample } from "../../model/text.ts";
import { misreadIgnoreFiles } from "../../render/sources/ignore-files.ts";
import { describeInference } from "../../render/sources/inferred.ts";
import type { Inference } from "../../render/sources/source.ts";
import { normalizeUrl } from "../../system/git/repository.ts";
import { directoriesIn } from "../../system/git/trees.ts";
import type { Cluster } from "../cluster/state.ts";
import { pathsReadBy } from "../cluster/state.ts";

export const inferencesIn = ({ owners }: Cluster): Inference[] =>
  [...owners.values()].flatMap(({ job }) => job.inferred ?? []);

/** Notes for the report: what we had to infer to build this cluster, and what could not be fetched. */
export const assumptionsIn = (state: Cluster): string[] => [
  ...(state.start.inferred ? [`${state.start.cluster} is checked as a cluster: ${state.start.inferred}.`] : []),
  ...versionNote(state.start.cluster, state.flux),
  ...misreadIgnoreFiles(state.tree).map(({ message }) => message),
  ...uniqBy(inferencesIn(state), ({ source }) => source).map(describeInference),
  ...[...state.owners.values()].flatMap(({ job }) => job.unfetched ?? []),
];

export const readsThisRepository = ({ owners }: Cluster): boolean =>
  [...owners.values()].some((owner) => pathsReadBy(owner).length > 0);

export function noReaderError(states: readonly Cluster[]): GuardError {
  const urls = states[0]?.tree.reader.repository.urls ?? [];
  const ours =
    urls.length > 0 ? `this repository (${sample(urls.map(normalizeUrl))})` : "this repository, which has no remote";
  return new GuardError(
    `No Kustomization of the platform's ${sample(states.map(({ root }) => root.cluster))} reads ${ours}. ` +
      "If its source has another URL, map it with --local-sources Kind/namespace/name=.",
  );
}

/**
 * A root's `path` may be missing because it is relative to a subfolder, which is published as a repository of its own.
 * This gives the source mapping that would mend that.
 */
export function subfolderOf({ start, root, tree, owners, rootKey }: Cluster): Inference | undefined {
  const path = cleanPath(textAt(specOf(root.object), "path"));
  const tops = owners.get(rootKey)?.job.pathMissing ? topsWith(path, directoriesIn(tree)) : [];
  const directory = tops.find((top) => top !== "" && isWithin(top, start.cluster));
  return directory
    ? { source: idOf(sourceRefOf(root.object)), directory, evidence: `the root's path ${path} starts there` }
    : undefined;
}

/** What to do about a root that does not build. */
export function rootAdvice(state: Cluster): string {
  const mapping = subfolderOf(state);
  return mapping
    ? `If ${mapping.directory} is published as a repository of its own, add this to ${POLICY_FILE}:\nsources: { ${mapping.source}: ${mapping.directory} }`
    : `Mend it, or say where its files are with entries or sources in ${POLICY_FILE}.`;
}
