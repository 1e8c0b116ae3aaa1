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
  /** What stands for the value in the help. */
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
  text("rev", `${what} (default: the work tree as it stands)`, {
    agent: "A Git revision. Default: the work tree as it stands, with uncommitted edits.",
  });
const timeout = (what: string): Flag<"number"> =>
  number("seconds", `the longest that one ${what} may take (default: ${LIMITS.buildSeconds})`);
const noNetwork = toggle("fetch no chart, source or remote base", { agent: "Fetch no chart, source or remote base." });
const context = text("name", "the kubeconfig context");
const buildAll = toggle("build every owner, changed or not: slower, with the same report");

export const INIT = {
  directory: text("dir", "a directory of the repository (default: the current one)", {
    input: "working-directory",
    agent: "A repository below the server's directory. Default: that directory.",
  }),
  entry: list("dir", "a directory that a cluster is bootstrapped to, in place of discovery", {
    agent: "The directories that clusters are bootstrapped to. Default: discovered.",
  }),
  noNetwork,
};

export const BUILDING = {
  ...INIT,
  branch: text("name", "the branch that the commits land on, which decides the sources that follow them", {
    agent: "The branch that the change lands on, if base does not name it.",
  }),
  config: text("file", "a policy file to use in place of the repository's", { input: false }),
  platform: text("dir", "a checkout of the repository that declares the clusters which read this one"),
  localSources: list("mapping", "Kind/namespace/name=path: where a source's content is"),
  chartCache: text("dir", "keep charts of exact versions, and fetched sources, here"),
  timeout: timeout("flux or helm run"),
};

export const MAXIMA = {
  maxDeletions: number("n", "block when one owner loses more objects than this"),
  maxDeletionPercentage: number("n", "block when an owner that stays loses more than this share"),
  maxTotalDeletions: number("n", "block when one cluster loses more objects than this"),
};

export const JUDGING = { ...BUILDING, buildAll, ...MAXIMA };

export const CLUSTER = {
  liveInventory: toggle("take the base from the cluster; a read-only token is enough"),
  context,
  kustomization: list("name", "run flux diff for this Kustomization, which needs write verbs"),
  path: list("dir", "its directory"),
  kustomizationFile: list("file", "its manifest, in place of the live one"),
  namespace: text("name", "its namespace (default: flux-system)"),
  recursive: toggle("also diff the Kustomizations that it declares"),
};

export const SAVED_DIFF = {
  diff: text("file", "the output of flux diff, a report, or a JSON list of changes; - for stdin", {
    input: "diff-file",
  }),
  diffExitCode: number("n", "the exit code of that flux diff"),
};

export const CHECK = {
  base: text("rev", "what the change merges into (default: origin's main branch, or else your own)", {
    agent: "What the change merges into. Default: the main branch.",
  }),
  head: head("the change"),
  ...JUDGING,
  ...CLUSTER,
  ...SAVED_DIFF,
};

export const AUDIT = {
  head: head("the commit to audit"),
  failOn: list(
    "rules",
    "exit with 1 on: unprotected, ineffective, dead-pattern, paused, unseen, any (of those), stalled, left-behind or no-backup",
  ),
  baseline: text("file", "an earlier audit as JSON, whose findings do not count for --fail-on"),
  minCoverage: number("percent", "exit with 1 if less than this share of the owners can be seen"),
  ...BUILDING,
};

export const REPLAY = {
  head: text("rev", "the newest commit to replay (default: HEAD)"),
  since: text("when", 'start after a revision, or at a date such as 2026-01-31 or "6 months ago"'),
  last: count("n", "replay this many commits, or all (default: 500, unless --since is given)"),
  removalsOnly: toggle("skip the commits that cannot have removed anything by their text, such as version bumps"),
  ...JUDGING,
};

export const PROTECT = {
  write: toggle("make the edit, in place of only printing it"),
  cluster: text("dir", "only the objects of this cluster", { agent: "Only the objects of this cluster." }),
  irreplaceable: toggle("every irreplaceable object but Flux's own", { agent: "Every irreplaceable object." }),
  orphan: toggle("keep all that these Kustomizations hold when they are removed: deletionPolicy: Orphan", {
    agent: "The patterns name Kustomizations, whose objects are to stay when they are removed.",
  }),
  undo: toggle("take the protection off", { agent: "Take the protection off." }),
  as: text("form", "with --irreplaceable, print one rule for the cluster: patch, admission-policy or kyverno"),
  ...BUILDING,
};

export const STAGE = {
  base: CHECK.base,
  head: text("rev", "the branch to stage (default: the one that is checked out)", {
    agent: "The branch to stage. Default: the one that is checked out, without uncommitted edits.",
  }),
  keep: list("pattern", "also keep this Kind/namespace/name, which the branch retires", {
    agent: "Data that the branch retires and that is to stay, as Kind/namespace/name, with * for any part.",
  }),
  write: toggle("make the branches, in place of only listing them"),
  ...BUILDING,
};

export const GATE = {
  source: list("source", "GitRepository/namespace/name or OCIRepository/namespace/name"),
  interval: text("duration", "how often to look for a new revision (default: as the source does)"),
  once: toggle("make one pass, print its report, and exit as check does"),
  release: toggle("take the pin off, and leave nothing behind"),
  manifests: toggle("print the Deployment and RBAC that run the gate"),
  image: text("name", "the image for --manifests"),
  listen: text("address", "serve /metrics, /healthz and /readyz at [HOST]:PORT"),
  eventsAddr: text("url", "where notification-controller takes events"),
  context,
  timeout: timeout("fetch or build"),
  noNetwork,
};

export const AWAIT_BRANCH = { timeout: timeout("wait of the branch's jobs for a runner") };

export const MCP = { directory: text("dir", "the directory to read under (default: the current one)"), noNetwork };

// These print or write somewhere, which the library never does.
export const COMMENT = { comment: toggle("in CI, keep one comment on the pull request or merge request") };
export const TREE = { tree: toggle("also print each owner, with what removing it would delete") };
export const PAGE = { html: text("file", "also write a page with charts") };
