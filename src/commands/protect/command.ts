import { uniq } from "es-toolkit";
import { idOf } from "../../model/objects.ts";
import { sample } from "../../model/text.ts";
import { inert, type Paint, sections } from "../../verdict/formats/terminal.ts";
import { EXIT_CODES } from "../../verdict/verdict.ts";
import type { Command } from "../command.ts";
import { protect } from "./protect.ts";
import type { ProtectedObject, ProtectResult } from "./types.ts";

const namesOf = (objects: readonly ProtectedObject[]): string => sample(uniq(objects.map(idOf)), 20);

/** Comments, and then the diff, so that `git apply` takes the whole output. */
function renderProtectText(
  { rule, failures, matches, others, files, diff, written, undo, notes }: ProtectResult,
  paint: Paint,
): string {
  if (rule) return rule;
  if (failures.length > 0)
    return sections([...failures.map((line) => paint("red", inert(line))), "Nothing was written."]);
  const state = undo ? "unprotected" : "protected";
  const next = undo ? "Commit it." : "Merge it on its own, and let Flux apply it before any removal.";
  const lines =
    files.length === 0
      ? [matches.length > 0 ? `Already ${state}: ${namesOf(matches)}.` : "No irreplaceable object was found."]
      : [
          `In a build with this edit, these are ${state}: ${namesOf(matches)}.`,
          others.length > 0 ? `The edit also reaches ${namesOf(others)}.` : "It reaches no other object.",
          written ? `Wrote ${sample(files, 20)}. ${next}` : `Make it with --write, or with git apply. ${next}`,
        ];
  return [...lines, ...notes].map((line) => `${paint("dim", `# ${inert(line)}`)}\n`).join("") + diff;
}

export const run: Command = async (options, flags) => {
  const result = await protect(options, flags);
  return { exitCode: EXIT_CODES[result.verdict], json: result, text: (paint) => renderProtectText(result, paint) };
};
