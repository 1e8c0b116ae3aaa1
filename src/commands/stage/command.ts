import { uniq } from "es-toolkit";
import { idOf } from "../../model/objects.ts";
import { plural, sample } from "../../model/text.ts";
import { inert, type Paint } from "../../verdict/formats/terminal.ts";
import { EXIT_CODES } from "../../verdict/verdict.ts";
import type { Command } from "../command.ts";
import { stage } from "./stage.ts";
import type { StageResult, StageStep } from "./types.ts";

export function stageHeadline({ failures, steps, kept, merged }: StageResult): string {
  if (failures.length > 0) return `No order is safe. ${failures.slice(0, 20).join(" ")}`;
  if (merged.length > 0) {
    const rest =
      steps.length > 0 ? `Still to merge: ${sample(steps.map(({ branch }) => branch))}.` : "No step is left.";
    return `The base has ${sample(merged)}. ${rest}`;
  }
  if (steps.length === 0) return "The change needs no steps: merge it as it is.";
  return `${plural(steps.length, "merge")} keep ${sample(uniq(kept.map(idOf)))}.`;
}

function linesOf({ branch, files, headline, instructions }: StageStep): string[] {
  // A step keeps the number in its branch's name when those before it have merged.
  const number = branch.split("-").at(-2);
  return [
    "",
    `${number}. Merge ${branch}`,
    `   It changes ${sample(files)}.`,
    `   ${headline}.`,
    // A command is not indented, since its lines can be part of a commit message.
    ...instructions.flatMap(({ text, command }) => ["", `   ${text}`, ...(command?.split("\n") ?? [])]),
  ];
}

function renderStageText(result: StageResult, paint: Paint): string {
  const { verdict, steps, written, notes } = result;
  const next = written
    ? "These branches take the place of your own, which you do not merge. Keep them all until the last has merged."
    : "Nothing was written. Make these branches with --write.";
  const lines = [...notes, ...steps.flatMap(linesOf), ...(steps.length > 0 ? ["", next] : [])];
  return `${[paint(verdict === "pass" ? "green" : "red", inert(stageHeadline(result))), ...lines.map((line) => inert(line))].join("\n")}\n`;
}

export const run: Command = async (options, flags) => {
  const result = await stage(options, flags);
  return { exitCode: EXIT_CODES[result.verdict], json: result, text: (paint) => renderStageText(result, paint) };
};
