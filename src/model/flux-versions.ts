import { memoize, range } from "es-toolkit";
import type { Fields } from "./fields.ts";
import { newestIn } from "./semver.ts";

/** What differs between releases of Flux, apart from new fields. */
export interface Behaviour {
  /** A variable with neither a value nor a default fails the build. */
  readonly strictSubstitution: boolean;
  /** Post-renderers get a chart's hooks too. */
  readonly postRendersHooks: boolean;
  /** If a delete fails, the object stays in the inventory and Flux tries again. Older releases leave it behind. */
  readonly retriesPrune: boolean;
  /**
   * A bug of Flux 2.7.0 to 2.8.6. Kustomize puts a namespace on a cluster-scoped custom resource, and the inventory
   * lists it without one. Once the apply skips the object, as under `ssa: IfNotPresent`, the two ids no longer match
   * and Flux prunes it although it is still in Git.
   */
  readonly prunesSkipped: boolean;
}

export const FLUX_VERSIONS = { oldest: "2.3", assumed: "2.8", newest: "2.10" } as const;

export interface Installation extends Behaviour {
  /** `2.9` or `2.9.4`. Absent where Git does not show it. */
  readonly version?: string;
}

/** A version without a patch number is its newest patch. */
function rankOf(version: string): number {
  const [major = 0, minor = 0, patch = 999] = version.split(".").map(Number);
  return (major * 1000 + minor) * 1000 + patch;
}

const LAST_PATCH = 30;

/** The release that flux-operator installs for a version or a range. An open patch number is left out. */
export const releaseFor = memoize((wanted: string): string | undefined => {
  const minors = range(Number(FLUX_VERSIONS.newest.split(".")[1]) + 1);
  const releases = minors.flatMap((minor) => range(LAST_PATCH + 1).map((patch) => `2.${minor}.${patch}`));
  const newest = wanted ? newestIn(wanted, releases) : undefined;
  return newest?.replace(new RegExp(`\\.${LAST_PATCH}$`), "") ?? /^[v~^>= ]*(\d+\.\d+(?:\.\d+)?)/.exec(wanted)?.[1];
});

/** Flux 2.10 deletes as 2.9 does. */
export function installationAt(version: string | undefined, gates: Readonly<Record<string, boolean>>): Installation {
  const rank = Math.max(rankOf(version ?? FLUX_VERSIONS.assumed), rankOf(FLUX_VERSIONS.oldest));
  const since = (first: string): boolean => rank >= rankOf(first);
  return {
    version,
    strictSubstitution: gates.StrictPostBuildSubstitutions ?? since("2.9.0"),
    postRendersHooks: since("2.9.0") ? !gates.UseHelm3Defaults : since("2.8.0") && !since("2.8.6"),
    retriesPrune: since("2.9.0"),
    prunesSkipped: since("2.7.0") && !since("2.8.7"),
  };
}

/** The release that brought each field of a Kustomization's spec. */
const NEW_FIELDS = {
  deletionPolicy: "2.5.0",
  healthCheckExprs: "2.5.0",
  ignoreMissingComponents: "2.7.0",
  ignore: "2.9.0",
  buildMetadata: "2.9.0",
};

/** A field that the CRD of this Flux lacks. The API server then refuses the Kustomization, which stalls its parent. */
export const fieldTooNewFor = ({ version }: Pick<Installation, "version">, spec: Fields): string | undefined =>
  Object.entries(NEW_FIELDS).find(([field, since]) => version && field in spec && rankOf(version) < rankOf(since))?.[0];

/** Says so if the version is outside the range that we know. */
export function versionNote(cluster: string, { version }: Installation): string[] {
  const { oldest, newest } = FLUX_VERSIONS;
  if (!version || (rankOf(version) >= rankOf(`${oldest}.0`) && rankOf(version) <= rankOf(newest))) return [];
  const nearest = rankOf(version) > rankOf(newest) ? `${newest}, the newest` : `${oldest}, the oldest`;
  return [`${cluster} runs Flux ${version}, and is judged as ${nearest} that the guard knows.`];
}
