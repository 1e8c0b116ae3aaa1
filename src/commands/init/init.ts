import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { uniq, uniqBy } from "es-toolkit";
import type { Cluster } from "../../engine/cluster/state.ts";
import { inferencesIn, subfolderOf } from "../../engine/compare/inferences.ts";
import { groupBy } from "../../model/collections.ts";
import { GuardError, ignoreGuardError, writingTo } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { idOf, specOf } from "../../model/objects.ts";
import { sourceRefOf } from "../../model/owners.ts";
import { POLICY_FILE } from "../../model/paths.ts";
import { isVersion } from "../../model/semver.ts";
import { gitRefOf } from "../../render/sources/git-ref.ts";
import { resolveRevisions } from "../../system/git/change.ts";
import { isUrlOf, normalizeUrl } from "../../system/git/repository.ts";
import type { Tree } from "../../system/git/trees.ts";
import { audit } from "../audit/audit.ts";
import { fleetAt } from "../fleet.ts";
import type { Options } from "../options.ts";
import { openAt } from "../subject.ts";
import { type ForgeName, type Initialised, policyTemplate, workflowFileOf, workflowFor } from "./templates.ts";

function createIfAbsent(top: string, path: string, text: string): Initialised["files"][number] {
  const existing = [path, path.replace(/yaml$/, "yml")].find((each) => existsSync(join(top, each)));
  if (existing) return { path: existing, written: false };
  writingTo(path, "Check its directory, and run this again.", () => {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text, { flag: "wx" });
  });
  return { path, written: true };
}

/** Guesses the forge from the remotes' hosts and from the CI files in the repository. */
function forgeOf({ files, reader }: Tree): ForgeName {
  const hosts = reader.repository.urls.map((url) => normalizeUrl(url).split("/")[0] ?? "");
  const hasPath = (prefix: string): boolean => [...files.keys()].some((path) => path.startsWith(prefix));
  const shows = (prefix: string, host: RegExp): boolean => hasPath(prefix) || hosts.some((each) => host.test(each));
  if (hosts.includes("github.com")) return "github";
  if (shows(".gitlab-ci.yml", /gitlab/) && !shows(".github/workflows/", /^$/)) return "gitlab";
  if (shows(".forgejo/", /codeberg|forgejo/)) return "forgejo";
  return shows(".gitea/", /gitea/) ? "gitea" : "github";
}

/**
 * Whether a pushed tag can reach the cluster by itself: through a range, or a tag that moves, such as `production`.
 * A pinned version changes only in a pull request, which is checked anyway.
 */
function followsTags({ owners, rootSource, tree }: Cluster): boolean {
  const jobs = [...owners.values()].map(({ job }) => job);
  const urls = [...tree.reader.repository.urls, textAt(specOf(rootSource), "url")];
  const sources = [rootSource, ...jobs.flatMap(({ lookups }) => lookups.flatMap(({ found }) => found?.object ?? []))];
  const refs = sources
    .filter((source) => source.kind === "GitRepository" && isUrlOf({ urls }, textAt(specOf(source), "url")))
    .map((source) => gitRefOf(specOf(source)));
  return (
    jobs.some(({ version }) => version) ||
    refs.some(({ type, value }) => type === "semver" || (type === "tag" && !isVersion(value)))
  );
}

/** Finds the clusters, writes the workflow and the policy file where there is none, and audits the result. */
export async function init(options: Options): Promise<Initialised> {
  const [repository, commit] = await openAt(options, undefined);
  // If a cluster's source turns out to be a subfolder of this repository, read the clusters again with that mapping.
  const first = await fleetAt(options, repository, commit);
  const subfolders = uniqBy(
    first.states.flatMap((state) => subfolderOf(state) ?? []),
    ({ source }) => source,
  );
  const localSources = subfolders.map(({ source, directory }) => `${source}=${directory}`);
  const fleet = subfolders.length > 0 ? await fleetAt({ ...options, localSources }, repository, commit) : first;
  const { states, tree } = fleet;

  // An entry under `sources` applies to every cluster. If clusters map one source to different directories, write no
  // entry, and let each check infer it.
  const guesses = [...groupBy([...subfolders, ...states.flatMap(inferencesIn)], ({ source }) => source).values()];
  const setup = {
    clusters: states.map(({ root }) => root.cluster),
    named: options.entries.length > 0,
    inferred: guesses.filter((same) => uniqBy(same, ({ directory }) => directory).length === 1).map(([guess]) => guess),
    remarks: states.flatMap(({ start }) => (start.inferred ? `${start.cluster}: ${start.inferred}.` : [])),
    unmapped: uniq(
      states.flatMap(({ owners, rootKey, root }) =>
        owners.get(rootKey)?.job.unmapped ? idOf(sourceRefOf(root.object)) : [],
      ),
    ),
  };
  const forge = forgeOf(tree);
  const top = repository.workTree ?? options.directory;
  const audited = await audit(options, fleet).catch((error: unknown) => {
    if (error instanceof GuardError) return error.message;
    throw error;
  });
  const { branch = "main" } = (await resolveRevisions(repository, { head: commit }).catch(ignoreGuardError)) ?? {};
  const workflow = workflowFor(forge, branch, states.some(followsTags));
  const files = [
    createIfAbsent(top, workflowFileOf(forge), workflow),
    createIfAbsent(top, POLICY_FILE, policyTemplate(setup)),
  ];
  return { ...setup, forge, files, audit: audited };
}
