// Each option is declared here, once. The flags, the Action's inputs, the library's keys and MCP's arguments are derived.

import { LIMITS } from "../model/limits.ts";

/** What a caller of the library gives for each type of option. */
export interface Values {
  text: string;
  list: readonly string[];
  switch: boolean;
  number: number;
  count: number | "all";
}

export interface Flag<Type extends keyof Values = keyof Values> {
  readonly type: Type;
  /** The placeholder for the value in the help, such as `dir` in `--entry <dir>`. */
  readonly value?: string;
  readonly help: string;
  /** The Action's input, where it is not named as the flag is. `false` if it has none. */
  readonly input?: string | false;
  /** The description for a coding agent. MCP offers only the options that have one. */
  readonly agent?: string;
}

export type Table = Readonly<Record<string, Flag>>;
export type Given<T extends Table> = { readonly [Key in keyof T]?: Values[T[Key]["type"]] };
/** As it was typed: a number is still text. */
export type Typed<T extends Table> = {
  readonly [Key in keyof T]?: T[Key]["type"] extends "list" | "switch" ? Values[T[Key]["type"]] : string;
};

type More = Pick<Flag, "input" | "agent">;
const taking =
  <Type extends keyof Values>(type: Type) =>
  (value: string, help: string, more?: More): Flag<Type> => ({ type, value, help, ...more });
const [text, list, number, count] = [taking("text"), taking("list"), taking("number"), taking("count")];
const toggle = (help: string, more?: More): Flag<"switch"> => ({ type: "switch", help, ...more });

const head = (what: string): Flag<"text"> =>
  text("rev", `${what} (default: the work tree, with uncommitted edits)`, {
    agent: "A Git revision. Default: the work tree as it stands, with uncommitted edits.",
  });
const timeout = (help: string): Flag<"number"> => number("seconds", `${help} (default: ${LIMITS.buildSeconds})`);
const noNetwork = toggle("do not download charts, other sources or remote bases", {
  agent: "Fetch no chart, source or remote base.",
});
const context = text("name", "the kubeconfig context to use");
const buildAll = toggle(
  "build every Kustomization, HelmRelease and ResourceSet, even those that the change does not affect (slower)",
);

export const INIT = {
  directory: text("dir", "run in this directory of the repository (default: the current one)", {
    input: "working-directory",
    agent: "A repository below the server's directory. Default: that directory.",
  }),
  entry: list("dir", "a cluster's bootstrap path, such as clusters/prod (default: found automatically)", {
    agent: "The directories that clusters are bootstrapped to. Default: discovered.",
  }),
  noNetwork,
};

export const BUILDING = {
  ...INIT,
  branch: text(
    "name",
    "the branch that the commits land on; a GitRepository that follows another branch does not get them",
    {
      agent: "The branch that the change lands on, if base does not name it.",
    },
  ),
  config: text("file", "use this policy file instead of the repository's", { input: false }),
  platform: text(
    "dir",
    "if another repository defines the clusters that deploy this one, the path to a checkout of it",
  ),
  localSources: list("mapping", "read a Flux source from a directory, given as Kind/namespace/name=path"),
  chartCache: text(
    "dir",
    "keep downloaded sources, and charts with an exact version, in this directory for later runs",
  ),
  timeout: timeout("the time limit for each run of flux or helm"),
};

export const MAXIMA = {
  maxDeletions: number("n", "block when one Kustomization, HelmRelease or ResourceSet loses more objects than this"),
  maxDeletionPercentage: number(
    "n",
    "block when a Kustomization or other owner stays, but loses more than this percentage of its objects, and at least 3",
  ),
  maxTotalDeletions: number("n", "block when one cluster loses more objects than this"),
};

export const JUDGING = { ...BUILDING, buildAll, ...MAXIMA };

export const CLUSTER = {
  liveInventory: toggle(
    "compare with what the cluster holds now instead of with the base commit; read-only access is enough",
  ),
  context,
  kustomization: list(
    "name",
    "check the output of flux diff for this Kustomization; its dry run needs write permissions in the cluster",
  ),
  path: list("dir", "the local directory of each --kustomization, in the same order"),
  kustomizationFile: list("file", "read the Kustomization from this file instead of from the cluster"),
  namespace: text("name", "the Kustomization's namespace (default: flux-system)"),
  recursive: toggle("also diff the Kustomizations that it declares"),
};

export const SAVED_DIFF = {
  diff: text(
    "file",
    "check this file: saved output of flux diff, a JSON report, or a JSON list of changes; - reads stdin",
    {
      input: "diff-file",
    },
  ),
  diffExitCode: number("n", "the exit code of the flux diff that wrote the file, which shows whether it finished"),
};

export const CHECK = {
  base: text(
    "rev",
    "the branch or commit that the change merges into (default: origin's main branch, or else the local one)",
    {
      agent: "What the change merges into. Default: the main branch.",
    },
  ),
  head: head("the branch or commit to check"),
  ...JUDGING,
  ...CLUSTER,
  ...SAVED_DIFF,
};

export const AUDIT = {
  head: head("the commit to audit"),
  failOn: list(
    "rules",
    "exit with 1 on findings of these kinds: unprotected, ineffective, dead-pattern, paused, unseen, stalled, left-behind, no-backup, or any for all of them",
  ),
  baseline: text("file", "the JSON output of an earlier audit; --fail-on ignores the findings that it already has"),
  minCoverage: number(
    "percent",
    "exit with 1 if less than this percentage of the Kustomizations, HelmReleases and ResourceSets can be built in full",
  ),
  ...BUILDING,
};

export const REPLAY = {
  head: text("rev", "the newest commit to replay (default: HEAD)"),
  since: text("when", 'start after a revision, or at a date such as 2026-01-31 or "6 months ago"'),
  last: count("n", "replay this many commits, or all (default: 500, unless --since is given)"),
  removalsOnly: toggle(
    "replay only commits that edit a list, or a key such as name, path or enabled; faster, but misses what a version bump or another Helm value deletes",
  ),
  ...JUDGING,
};

export const PROTECT = {
  write: toggle("edit the files (default: only print the diff)"),
  cluster: text("dir", "protect only the objects of this cluster, such as clusters/prod", {
    agent: "Only the objects of this cluster.",
  }),
  irreplaceable: toggle("protect every irreplaceable object, such as claims and Namespaces, except Flux's own", {
    agent: "Every irreplaceable object.",
  }),
  orphan: toggle(
    "set deletionPolicy: Orphan on the named Kustomizations, so that their objects stay when they are removed",
    {
      agent: "The patterns name Kustomizations, whose objects are to stay when they are removed.",
    },
  ),
  undo: toggle("remove the protection instead of adding it", { agent: "Take the protection off." }),
  as: text(
    "form",
    "with --irreplaceable, print one rule for all objects of those kinds instead of editing files: patch, admission-policy or kyverno",
  ),
  ...BUILDING,
};

export const STAGE = {
  base: CHECK.base,
  head: text("rev", "the branch to stage (default: the one that is checked out)", {
    agent: "The branch to stage. Default: the one that is checked out, without uncommitted edits.",
  }),
  keep: list(
    "pattern",
    "an object that the branch removes but that should stay in the cluster, as Kind/namespace/name",
    {
      agent: "Data that the branch retires and that is to stay, as Kind/namespace/name, with * for any part.",
    },
  ),
  write: toggle("create the branches (default: only list them)"),
  ...BUILDING,
};

export const GATE = {
  source: list("source", "the source to gate, as GitRepository/namespace/name or OCIRepository/namespace/name"),
  interval: text("duration", "how often to look for a new revision (default: the source's own interval)"),
  once: toggle("check the source and update its pin once, print the report, and exit with the same codes as check"),
  release: toggle("remove the gate's pin and annotations, so that Flux follows the source again"),
  manifests: toggle("print the Deployment, RBAC and admission policy that install the gate"),
  image: text("name", "the container image to use in --manifests"),
  listen: text("address", "serve /metrics, /healthz and /readyz at [HOST]:PORT"),
  eventsAddr: text("url", "the URL of notification-controller, so that a held revision triggers your Flux alerts"),
  context,
  timeout: timeout("the time limit for each fetch or build"),
  noNetwork,
};

export const AWAIT_BRANCH = { timeout: timeout("fail if the branch's jobs have waited this long for a runner") };

export const MCP = {
  directory: text("dir", "the agent may read only repositories under this directory (default: the current one)"),
  noNetwork,
};

// These print or write somewhere, which the library never does.
export const COMMENT = {
  comment: toggle(
    "in CI, post the report as a comment on the pull request or merge request, and update it on later runs",
  ),
};
export const TREE = {
  tree: toggle(
    "also print the tree of Kustomizations, HelmReleases and ResourceSets, with how much removing each would delete",
  ),
};
export const PAGE = { html: text("file", "also write the result to this file, as an HTML page with charts") };
