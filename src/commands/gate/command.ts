import manifest from "../../../package.json" with { type: "json" };
import { EMPTY_PLAN } from "../../engine/plan/types.ts";
import { parseDocuments } from "../../model/yaml.ts";
import { renderText } from "../../verdict/formats/text.ts";
import { EXIT_CODES, errorReport, judge, type Report } from "../../verdict/verdict.ts";
import { type Command, outputOf } from "../command.ts";
import { gateManifests } from "./manifests.ts";
import { gateSettingsOf } from "./settings.ts";
import type { PassResult } from "./status.ts";

/** The report of a pass. One that judged nothing has an empty one. */
function reportOf({ source, state, message, report }: PassResult): Report {
  // While a step waits for Flux, the tip has not been judged, and has not passed.
  if (state === "failing" || (state === "stepping" && !report)) return errorReport(message);
  const own = report ?? judge(EMPTY_PLAN, {}, { declarations: [] });
  return { ...own, notes: [...own.notes, `${source}: ${message}`] };
}

function logLine({ state, message, ...rest }: PassResult): void {
  const level = { held: "warn", failing: "error" }[state as string] ?? "info";
  process.stdout.write(`${JSON.stringify({ level, ts: new Date().toISOString(), msg: message, state, ...rest })}\n`);
}

export const run: Command = async (options, flags) => {
  const settings = gateSettingsOf(flags);
  if (flags.manifests) {
    const passedOn = [
      `--interval=${flags.interval ?? "1m"}`,

      `--events-addr=${flags.eventsAddr ?? "http://notification-controller.flux-system.svc/"}`,
      ...(options.network ? [] : ["--no-network"]),
      ...(flags.timeout ? [`--timeout=${flags.timeout}`] : []),
    ];
    const text = gateManifests(settings.sources, passedOn, flags.image ?? `flux-prune-guard:${manifest.version}`);
    return { exitCode: 0, json: parseDocuments(text, "the manifests"), text: () => text };
  }
  const { gateOnce, gateForever } = await import("./run.ts");
  if (!flags.once && !flags.release) return gateForever(options, settings, logLine);

  const results = await gateOnce(options, settings);
  const reports = results.map(reportOf).sort((a, b) => EXIT_CODES[b.verdict] - EXIT_CODES[a.verdict]);
  const worst = { ...(reports[0] as Report), notes: reports.flatMap(({ notes }) => notes) };
  const released = results.every(({ state }) => state === "released");
  return {
    ...outputOf(worst),
    text: (paint) =>
      released ? `${worst.notes.join("\n")}\n` : reports.map((each) => renderText(each, paint)).join("\n"),
  };
};
