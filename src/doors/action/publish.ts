import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { error, info, setOutput, summary, warning } from "@actions/core";
import { countBy, partition } from "es-toolkit";
import type { Location } from "../../model/paths.ts";
import { clip, oneLine } from "../../model/text.ts";
import { writeFiles } from "../../system/scratch.ts";
import { messageOf } from "../../system/secrets.ts";
import { inert, renderJson } from "../../verdict/formats/terminal.ts";
import type { Verdict } from "../../verdict/verdict.ts";

export interface Annotation {
  readonly failing: boolean;
  readonly title: string;
  readonly message: string;
  readonly at?: Location;
}

/** A command's result, rendered for each place that shows it. */
export interface Publication {
  readonly verdict: Verdict;
  readonly headline: string;
  readonly json: unknown;
  readonly sarif?: () => unknown;
  readonly text: string;
  readonly markdown: string;
  readonly outputs: Readonly<Record<string, number>>;
  readonly annotations: readonly Annotation[];
}

/** GitHub shows ten errors and ten warnings for a step. One is kept for the headline. */
const MOST_ANNOTATIONS = 9;

const safe = (text: string): string => inert(clip(oneLine(text), 2000));

/** If there are too many annotations, the last one shown counts the rest by rule. */
function capped(all: readonly Annotation[]): readonly Pick<Annotation, "title" | "message" | "at">[] {
  if (all.length <= MOST_ANNOTATIONS) return all;
  const rest = all.slice(MOST_ANNOTATIONS - 1);
  const counts = Object.entries(countBy(rest, ({ title }) => title.replace(/^.*: /, ""))).map(
    ([rule, count]) => `${count} ${rule}`,
  );
  const message = `${rest.length} more findings: ${counts.join(", ")}. The job summary and the log have them.`;
  return [...all.slice(0, MOST_ANNOTATIONS - 1), { title: "flux-prune-guard", message }];
}

function annotate(write: typeof warning, annotations: readonly Annotation[]): void {
  for (const { title, message, at } of capped(annotations))
    write(safe(message), { title, file: at && inert(at.file), startLine: at?.line });
}

export const warnInLog = (message: string): void => warning(safe(message));

/** A report file or job summary that cannot be written is only a warning. It must not change the step's result. */
async function bestEffort(what: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (failure) {
    warnInLog(`${what} was not written. ${messageOf(failure)}`);
  }
}

function saveReport(json: unknown): void {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "prune-report-")), "report.json");
  writeFileSync(file, renderJson(json));
  setOutput("report-file", file);
}

/** Writes the log, the annotations, the outputs and the job summary. Tells whether the step fails. */
export async function publish(result: Publication, warnOnly: boolean, sarifFile?: string): Promise<boolean> {
  const { verdict, annotations } = result;
  const failing = verdict === "block" || verdict === "error";
  info(result.text);
  // GitHub drops what comes after the tenth of a level, so the headline goes first.
  if (failing && warnOnly) warning(`${safe(result.headline)}. The step passes, as warn-only is set.`);
  else if (failing) error(safe(result.headline));
  const [blocking, others] = partition(annotations, (each) => each.failing);
  const [errors, warnings] = warnOnly ? [[], [...blocking, ...others]] : [blocking, others];
  annotate(error, errors);
  annotate(warning, warnings);

  await bestEffort("The report file", () => saveReport(result.json));
  const { sarif } = result;
  if (sarif && sarifFile)
    await bestEffort("The SARIF file", () =>
      writeFiles(dirname(sarifFile), [[basename(sarifFile), renderJson(sarif())]]),
    );
  await bestEffort("The job summary", () => summary.addRaw(result.markdown).write());
  for (const [name, value] of Object.entries({ verdict, ...result.outputs })) setOutput(name, value);
  return failing && !warnOnly;
}
