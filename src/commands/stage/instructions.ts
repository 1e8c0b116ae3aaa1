// The commands that take the user from the first step to the last.

import { filterAsync } from "es-toolkit";
import type { Relied } from "../../engine/proof/reliance.ts";
import { shellQuote } from "../../model/text.ts";
import { branchNamed, defaultBase } from "../../system/git/change.ts";
import { resolveCommits } from "../../system/git/repository.ts";
import { confirmCommand, contextAdvice, needsContexts } from "../../verdict/confirm.ts";
import { unconfirmedOf } from "../check/proof.ts";
import type { Options } from "../options.ts";
import type { Staging } from "./progress.ts";
import type { Instruction, StageRequest, StageStep } from "./types.ts";

/** How the user's clone reaches the base. */
export interface Route {
  /**
   * A branch name for the base where there is one, so that the printed commands still work after the base has moved on.
   */
  readonly baseName: string;
  readonly remote?: string;
  /** Updates the base, and runs `stage` again as it was run now. */
  readonly resume: string;
  /** The clusters that follow a tag or another branch, in words. Each step has to be released to them. */
  readonly followers: readonly string[];
}

const commandOf = (...words: readonly string[]): string =>
  words.map((word) => (/^\w[\w./-]*$|^--[a-z-]+$/.test(word) ? word : shellQuote(word))).join(" ");

function flagsOf(options: Options, request: StageRequest): string[] {
  const given = {
    keep: request.keep,
    branch: request.branch,
    entry: options.entries,
    config: options.config,
    platform: options.platform,
    "local-sources": options.localSources,
  };
  return [
    ...Object.entries(given).flatMap(([flag, values]) =>
      [values ?? []].flat().flatMap((value) => [`--${flag}`, value]),
    ),
    ...(options.network ? [] : ["--no-network"]),
  ];
}

export async function routeOf(
  { repository, name, base, head }: Staging,
  options: Options,
  request: StageRequest,
  followers: readonly string[],
): Promise<Route> {
  const { git } = repository;
  const given = request.base && (await branchNamed(repository, request.base)) ? request.base : undefined;
  const baseName = given ?? (await defaultBase(repository)) ?? base;
  const ref = await git.text(["rev-parse", "--symbolic-full-name", baseName]);
  const remotes = await git.lines(["remote"]);
  const remote =
    remotes.find((each) => ref.startsWith(`refs/remotes/${each}/`)) ??
    (remotes.includes("origin") ? "origin" : remotes[0]);
  const local = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const fetch = [...(followers.length > 0 ? ["--tags"] : []), remote ?? "", ...(local ? [`${local}:${local}`] : [])];
  const isLocal = (await resolveCommits(repository, [`refs/heads/${name}`]))[0] === head;
  const revisions = [...(given ? ["--base", given] : []), ...(isLocal ? [] : ["--head", request.head ?? head])];
  const resume = [
    // Leave the step's branch or the base first: git will not fetch into a checked-out branch, and stage will not
    // rewrite one.
    commandOf("git", "switch", isLocal ? name : "--detach"),
    ...(remote ? [commandOf("git", "fetch", ...fetch)] : []),
    commandOf("flux-prune-guard", "stage", "--write", ...revisions, ...flagsOf(options, request)),
  ];
  return { baseName, remote, resume: resume.join(" &&\n"), followers };
}

/**
 * The command that confirms a step's protections are in the cluster. The previous step may get a new commit id in a
 * squash merge, so the command looks up the base's commit when it is run.
 */
export async function confirmationFor(
  needed: readonly Relied[],
  isFleet: boolean,
  { baseName }: Route,
): Promise<Pick<StageStep, "confirmCommand" | "confirmAdvice">> {
  const unproven = await filterAsync(needed, async (each) => !["born", "old"].includes((await each.origin()).standing));
  if (unproven.length === 0) return {};
  const all = await Promise.all(unproven.map(unconfirmedOf));
  const byContext = needsContexts(all, isFleet);
  return {
    confirmCommand: confirmCommand(all, [`$(git rev-parse ${shellQuote(baseName)})`], byContext),
    confirmAdvice: byContext ? contextAdvice(all) : undefined,
  };
}

export function instructionsFor(
  step: Omit<StageStep, "instructions">,
  isLast: boolean,
  { remote, resume, followers }: Route,
): Instruction[] {
  const { branch, confirmAdvice = "Point kubectl at the cluster.", byHand } = step;
  const onTheBranch = (text: string, command: string | undefined): Instruction[] =>
    command ? [{ text, command: `${commandOf("git", "switch", branch)} &&\n${command}` }] : [];
  // A step that stage has rewritten needs a force push. The lease stops that from overwriting a commit that someone
  // else has pushed.
  const push = remote && commandOf("git", "push", "--force-with-lease", "--force-if-includes", remote, branch);
  const applied = "flux get kustomizations --all-namespaces shows the revision that each has applied";
  return [
    ...onTheBranch(
      `Confirm that Flux has applied the protections. ${confirmAdvice} If this fails, wait and run it again.`,
      step.confirmCommand,
    ),
    ...onTheBranch("If you mean the rest to go, declare it:", step.declareCommand),
    push
      ? { text: "Push the branch, and merge it in the way that you usually do:", command: push }
      : { text: "Merge the branch in the way that you usually do." },
    ...followers.map((follower) => ({
      text: `Release this merge to ${follower}.${isLast ? "" : " Confirm that it has arrived there before you merge the next step."}`,
    })),
    ...byHand.map((chore) => ({ text: `By hand, once Flux has applied it: ${chore}` })),
    ...(isLast
      ? []
      : [
          {
            text: `Wait until Flux has applied it (${applied}). Then write the remaining steps anew, on the merged base:`,
            command: resume,
          },
        ]),
  ];
}
