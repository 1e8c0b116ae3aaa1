/** What differs between releases of Flux, apart from new fields: an older API server refuses those, so they delete nothing. */
export interface Behaviour {
  /** A variable with neither a value nor a default fails the build. */
  readonly strictSubstitution: boolean;
  /** Post-renderers get a chart's hooks too. */
  readonly postRendersHooks: boolean;
  /** An object that cannot be deleted stays in the inventory, where it was left behind before. */
  readonly retriesPrune: boolean;
}

/** Each row holds from its version until the next row's. */
const BY_VERSION: readonly (Behaviour & { readonly since: string })[] = [
  { since: "2.3.0", strictSubstitution: false, postRendersHooks: false, retriesPrune: false },
  { since: "2.8.0", strictSubstitution: false, postRendersHooks: true, retriesPrune: false },
  { since: "2.8.6", strictSubstitution: false, postRendersHooks: false, retriesPrune: false },
  { since: "2.9.0", strictSubstitution: true, postRendersHooks: true, retriesPrune: true },
];

export const FLUX_VERSIONS = { oldest: "2.3", assumed: "2.8", newest: "2.9" } as const;

export interface Installation extends Behaviour {
  /** `2.9` or `2.9.4`. Absent where Git does not show it. */
  readonly version?: string;
}

/** A version without a patch number is its newest patch. */
function rankOf(version: string): number {
  const [major = 0, minor = 0, patch = 999] = version.split(".").map(Number);
  return (major * 1000 + minor) * 1000 + patch;
}

export function installationAt(version: string | undefined, gates: Readonly<Record<string, boolean>>): Installation {
  const rank = Math.max(rankOf(version ?? FLUX_VERSIONS.assumed), rankOf(FLUX_VERSIONS.oldest));
  const row = BY_VERSION.findLast(({ since }) => rankOf(since) <= rank) as (typeof BY_VERSION)[number];
  return {
    version,
    strictSubstitution: gates.StrictPostBuildSubstitutions ?? row.strictSubstitution,
    postRendersHooks: row.postRendersHooks && !(gates.UseHelm3Defaults && row.since !== "2.8.0"),
    retriesPrune: row.retriesPrune,
  };
}

/** Says so if the version is outside the range that we know. */
export function versionNote(cluster: string, { version }: Installation): string[] {
  const { oldest, newest } = FLUX_VERSIONS;
  if (!version || (rankOf(version) >= rankOf(`${oldest}.0`) && rankOf(version) <= rankOf(newest))) return [];
  const nearest = rankOf(version) > rankOf(newest) ? `${newest}, the newest` : `${oldest}, the oldest`;
  return [`${cluster} runs Flux ${version}, and is judged as ${nearest} that the guard knows.`];
}
