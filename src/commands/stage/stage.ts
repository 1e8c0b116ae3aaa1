import { uniqBy } from "es-toolkit";
import { GuardError } from "../../model/errors.ts";
import { refOf } from "../../model/objects.ts";
import { keyInCluster } from "../../model/owners.ts";
import { branchNamed, resolveRevisions } from "../../system/git/change.ts";
import { openRepository, type Repository, resolveCommits } from "../../system/git/repository.ts";
import { changedPaths, TreeReader } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { headline } from "../../verdict/formats/summary.ts";
import { neededBy } from "../check/proof.ts";
import { workspaceFor } from "../git-planner.ts";
import type { Options } from "../options.ts";
import { withRealPlaces } from "../places.ts";
import { loadPolicy, policyAt } from "../policy-file.ts";
import { confirmationFor, instructionsFor, routeOf } from "./instructions.ts";
import { outlineOf, outlineOfTidying } from "./outline.ts";
import { progressOf } from "./progress.ts";
import { branchOf, STEPS, stepOn } from "./record.ts";
import { followersOf, releasedRefs } from "./releases.ts";
import type { StageRequest, StageResult, StageStep } from "./types.ts";
import { commitSteps } from "./write.ts";

const UNCOMMITTED = "Edits that are not committed are left out. If they belong to the change, commit them first.";
const SPELLING = "Write Kind/namespace/name, as check lists it.";

/** The name of the user's branch. If there is none, or it would look like a flag, the short commit id stands in. */
async function nameOf(repository: Repository, revision: string, head: string): Promise<string> {
  const checkedOut = revision === "HEAD" && (await repository.git.text(["branch", "--show-current"]));
  const name = checkedOut || (await branchNamed(repository, revision));
  if (!name || name.startsWith("-")) return head.slice(0, 8);
  const step = STEPS.find((each) => name.endsWith(`-${each}`));
  const own = step && name.slice(0, -step.length - 1);
  if (own && (await stepOn(repository, own, step)))
    throw new GuardError(`${name} is a step that stage wrote. Switch to ${own}, and run this again.`);
  return name;
}

async function hasUncommittedEdits(repository: Repository, head: string): Promise<boolean> {
  const [checkedOut] = await resolveCommits(repository, ["HEAD"]);
  return checkedOut === head && (await repository.git.lines(["status", "--porcelain"])).length > 0;
}

/**
 * Splits the user's branch into merges that lose nothing: add protections, make the change, and take the protections
 * off. Steps that the base already has are left out.
 */
async function staged(options: Options, request: StageRequest): Promise<StageResult> {
  const repository = await openRepository(options.directory);
  const revision = request.head ?? "HEAD";
  const { base, head, branch } = await resolveRevisions(repository, { ...request, head: revision });
  const name = await nameOf(repository, revision, head);
  const staging = { repository, name, base, head };
  const [progress, isDirty] = await Promise.all([progressOf(staging), hasUncommittedEdits(repository, head)]);
  const { landed, bare, end, hasChange } = progress;
  const reader = new TreeReader(repository);
  const [tree, last] = await Promise.all([reader.tree(base), reader.tree(end)]);
  if (isDirty && landed.length === 0 && changedPaths(tree, last).length === 0)
    throw new GuardError(
      "The change is not committed, and stage reads only commits. Commit it on a branch, and run this again.",
    );

  const loaded = await (options.config ? policyAt(tree, options.config) : loadPolicy(tree, last));
  const { policy } = loaded;
  const isReleasedTo = await releasedRefs(repository, bare, end);
  const workspace = await workspaceFor(options, reader, withRealPlaces(loaded, options, [tree, last]), {
    branch,
    isReleasedTo,
  });
  const prover = { workspace, policy };
  const outline = hasChange
    ? await outlineOfTidying(prover, base, progress)
    : await outlineOf(prover, base, progress, request.keep ?? [], isDirty ? UNCOMMITTED : SPELLING);

  const followers = followersOf(outline.states, new Set(outline.steps.flatMap(({ files }) => files)));
  const route = await routeOf(staging, options, request, followers);
  const confirmations = await Promise.all(
    outline.steps.map(({ reliance, report }) =>
      confirmationFor(reliance ? neededBy(reliance, policy) : [], report.clusters.length > 1, route),
    ),
  );
  const commits = await commitSteps(staging, landed, outline.steps, request.write === true);
  const steps = outline.steps.map(({ step, files, report, byHand }, index): StageStep => {
    const described = {
      branch: branchOf(name, step),
      commit: commits[index] as string,
      files,
      verdict: report.verdict,
      headline: headline(report),
      ...confirmations[index],
      declareCommand: report.declareCommand,
      byHand,
    };
    return { ...described, instructions: instructionsFor(described, index === commits.length - 1, route) };
  });
  return {
    schemaVersion: 1,
    verdict: outline.failures.length > 0 ? "block" : "pass",
    steps,
    merged: uniqBy(landed, ({ step }) => step).map(({ step }) => branchOf(name, step)),
    kept: uniqBy(outline.kept, keyInCluster).map((each) => ({ ...refOf(each), cluster: each.cluster })),
    failures: outline.failures,
    written: request.write === true && steps.length > 0,
    notes: [...(isDirty ? [UNCOMMITTED] : []), ...progress.notes, ...outline.notes],
  };
}

export const stage: typeof staged = async (...given) => withoutSecrets(await staged(...given));
