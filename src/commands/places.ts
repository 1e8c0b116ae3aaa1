import { GuardError } from "../model/errors.ts";
import { cleanPath, POLICY_FILE, resolvePath } from "../model/paths.ts";
import { isCheckout } from "../render/sources/mapping.ts";
import { directoriesIn, type Tree } from "../system/git/trees.ts";
import type { Options } from "./options.ts";
import type { LoadedPolicy } from "./policy-file.ts";

/**
 * Rejects an entry or a source mapping whose directory is in none of the trees, since nothing under it would be
 * checked. If the bad path is in the base's policy and the change corrects it, the path is dropped instead, so that the
 * correction can merge.
 */
export function withRealPlaces(loaded: LoadedPolicy, options: Options, trees: readonly Tree[]): LoadedPolicy {
  const { policy, proposed, edited } = loaded;
  const isMissing = (path: string | undefined): boolean =>
    path !== undefined && !trees.some((tree) => directoriesIn(tree).has(path));
  const isLostEntry = (entry: string): boolean =>
    !options.platform && isMissing(cleanPath(entry)) && !trees.some(({ files }) => files.has(cleanPath(entry)));
  const isLostSource = ([, path]: readonly string[]): boolean =>
    path !== undefined && isMissing(resolvePath("", path)) && !isCheckout(options.directory, path);

  const { entries = [], sources = {} } = edited ? proposed : policy;
  const flags = options.localSources.map((mapping) => mapping.split("=", 2));
  const [id, path] =
    Object.entries({ ...sources, ...Object.fromEntries(flags) } as Record<string, string>).find(isLostSource) ?? [];
  if (id)
    throw new GuardError(
      `${id} is mapped to ${path}, which is not a directory of this repository. Correct the path under sources in ${POLICY_FILE}, or in local-sources.`,
    );
  const entry = options.entries.length === 0 ? entries.find(isLostEntry) : undefined;
  if (entry !== undefined)
    throw new GuardError(
      `The entry ${entry} is not a directory of this repository. Write it as a path from the top of the repository, under entries in ${POLICY_FILE}.`,
    );

  const real = Object.fromEntries(Object.entries(policy.sources ?? {}).filter((mapping) => !isLostSource(mapping)));
  return {
    ...loaded,
    policy: {
      ...policy,
      sources: policy.sources && real,
      entries: policy.entries?.filter((each) => !isLostEntry(each)),
    },
  };
}
