// Each step's commit has a Flux-Stage trailer that describes it. A later run of stage has no other record of an earlier
// one.

import { type Commit, log } from "../../system/git/history.ts";
import { type Repository, resolveCommits } from "../../system/git/repository.ts";

export const STEPS = ["1-protect", "2-change", "3-tidy"] as const;

export type Step = (typeof STEPS)[number];

export interface StepRecord {
  readonly step: Step;
  /** The tree as we wrote it. A commit with another tree has been amended or rebased by someone. */
  readonly written: string;
  /** The user's commit from which it was worked out. */
  readonly head: string;
  /** The commits of the steps before it. After a squash merge, and once their branches are deleted, nothing else names them. */
  readonly after: readonly string[];
}

export interface StepCommit extends Commit, StepRecord {}

// The user's own messages are not copied, since one may hold the marker.
const WORDS: { readonly [step in Step]: (name: string) => string } = {
  "1-protect": (name) => `Protect what must outlive ${name}\n\nLet Flux apply this before the change merges.`,
  "2-change": (name) => `Apply ${name}\n\nFlux must have applied the protections first.`,
  "3-tidy": (name) => `Take off the protections for ${name}\n\nFlux must have applied the change first.`,
};

export const branchOf = (name: string, step: Step): string => `${name}-${step}`;

export function messageFor(
  name: string,
  { step, written, head, after }: StepRecord,
  credits: readonly string[],
): string {
  const trailers = [`Flux-Stage: ${[step, written, head, ...after].join(" ")}`, ...credits];
  return `${WORDS[step](name)}\n\n${trailers.join("\n")}\n`;
}

export function asStep(commit: Commit): StepCommit | undefined {
  const [, name, ids = ""] = /^Flux-Stage: (\S+)((?: [0-9a-f]{40,64}){2,})$/m.exec(commit.message) ?? [];
  const step = STEPS.find((each) => each === name);
  const [written = "", head = "", ...after] = ids.trim().split(" ");
  return step && { ...commit, step, written, head, after };
}

/** The commit of a step on its branch, below any that the user has added. */
export async function stepOn(repository: Repository, name: string, step: Step): Promise<StepCommit | undefined> {
  const [tip] = await resolveCommits(repository, [`refs/heads/${branchOf(name, step)}`]);
  if (!tip) return undefined;
  const [commit] = await log(repository, ["--first-parent", "--max-count=1", `--grep=^Flux-Stage: ${step} `, tip]);
  return commit && asStep(commit);
}

/** The steps that were last written for this branch, in order. */
export async function stepsWritten(repository: Repository, name: string): Promise<StepCommit[]> {
  const last = (await Promise.all(STEPS.map((step) => stepOn(repository, name, step)))).findLast(Boolean);
  if (!last) return [];
  const commits = await log(repository, ["--no-walk=unsorted", "--ignore-missing", ...last.after, last.id]);
  return commits.flatMap((commit) => asStep(commit) ?? []);
}
