import { uniq } from "es-toolkit";
import { idOf } from "../../model/objects.ts";
import { plural, sample } from "../../model/text.ts";
import { inert, type Paint } from "../../verdict/formats/terminal.ts";
import { EXIT_CODES } from "../../verdict/verdict.ts";
import type { Command } from "../command.ts";
import { stage } from "./stage.ts";
import type { StageResult, StageStep } from "./types.ts";

export function stageHeadline({ failures, steps, kept }: StageResult): string {
  if (failures.length > 0) return `No order is safe. ${failures.slice(0, 20).join(" ")}`;
  if (steps.length === 0) return "The change needs no steps: merge it as it is.";
  return `${plural(steps.length, "merge")} keep ${sample(uniq(kept.map(idOf)))}.`;
}

function linesOf(step: StageStep, index: number): string[] {
  const { branch, files, headline, confirmCommand, confirmAdvice = "", declareCommand, byHand } = step;
  const when = "Once the step before has merged, update your copy of the base, and run this on that branch.";
  const confirm = confirmCommand
    ? [
        `   ${when} It checks that the cluster has the protections. ${confirmAdvice}`.trimEnd(),
        ...confirmCommand.split("\n"),
      ]
    : [];
  const declare = declareCommand
    ? ["If you mean the rest to go, run this on that branch:", ...declareCommand.split("\n")]
    : [];
  const details = [
    `It changes ${sample(files)}.`,
    `${headline}.`,
    ...byHand.map((chore) => `By hand, after this merge: ${chore}`),
  ];
  // A command is not indented, since its lines are part of a commit message.
  return ["", `${index + 1}. Merge ${branch}`, ...details.map((line) => `   ${line}`), ...confirm, ...declare];
}

function renderStageText(result: StageResult, paint: Paint): string {
  const { verdict, steps, written, notes } = result;
  const next = written
    ? "Push these branches, and merge them in order. After each, wait until Flux has applied it."
    : "Nothing was written. Make these branches with --write.";
  const lines = [...steps.flatMap(linesOf), ...(steps.length > 0 ? ["", next] : []), ...notes];
  return `${[paint(verdict === "pass" ? "green" : "red", inert(stageHeadline(result))), ...lines.map((line) => inert(line))].join("\n")}\n`;
}

export const run: Command = async (options, flags) => {
  const result = await stage(options, flags);
  return { exitCode: EXIT_CODES[result.verdict], json: result, text: (paint) => renderStageText(result, paint) };
};
