import manifest from "../../../package.json" with { type: "json" };
import { EMPTY_PLAN } from "../../engine/plan/types.ts";
import { parseDocuments } from "../../model/yaml.ts";
import { ApiServer } from "../../system/cluster/api-server.ts";
import { collectGarbage } from "../../system/memory.ts";
import { renderText } from "../../verdict/formats/text.ts";
import { EXIT_CODES, errorReport, type Report, reportOn } from "../../verdict/verdict.ts";
import { type Command, outputOf } from "../command.ts";
import { Gate } from "./gate.ts";
import { gateManifests } from "./manifests.ts";
import { type GateSettings, gateSettingsOf } from "./settings.ts";
import { type PassResult, Status } from "./status.ts";

const API_SECONDS = 30;

/** The report for `--once`. A pass that had no new revision to judge gets an empty, passing report. */
function reportOf({ source, state, message, warning, report }: PassResult): Report {
  const text = warning ? `${message} ${warning}` : message;
  // While the gate waits for Flux to apply an intermediate commit, the newest one has not been judged. That must not
  // give the exit code 0.
  if (state === "failing" || (state === "stepping" && !report)) return errorReport(text);
  const judged = report ?? reportOn(EMPTY_PLAN, {}, { declarations: [] });
  return { ...judged, notes: [...judged.notes, `${source}: ${text}`] };
}

function logLine({ state, message, ...rest }: PassResult): void {
  const level = { held: "warn", failing: "error" }[state as string] ?? (rest.warning ? "warn" : "info");
  process.stdout.write(`${JSON.stringify({ level, ts: new Date().toISOString(), msg: message, state, ...rest })}\n`);
}

/** Checks each source in an endless loop. A result is logged only if it differs from that source's previous one. */
async function gateForever(gates: readonly Gate[], settings: GateSettings): Promise<never> {
  const status = new Status();
  // /healthz fails once no pass has ended for three of the longest interval, plus an hour for a slow check.
  const stallSeconds = (): number => Math.max(...gates.map((gate) => gate.seconds)) * 3 + 3600;
  if (settings.listen) await status.serve(settings.listen, stallSeconds);
  return Promise.race(
    gates.map(async (gate): Promise<never> => {
      let lastLogged = "";
      while (true) {
        // Read before the pass, so that a change made during the pass ends the wait below.
        const seen = await gate.signals();
        const result = await gate.pass();
        status.record(result);
        const text = `${result.message}${result.warning}`;
        if (text !== lastLogged) {
          logLine(result);
          await collectGarbage();
        }
        lastLogged = text;
        await gate.wait(seen, result);
      }
    }),
  );
}

export const run: Command = async (options, flags) => {
  const settings = gateSettingsOf(flags);
  if (flags.manifests) {
    const podFlags = [
      ...(flags.interval ? [`--interval=${flags.interval}`] : []),
      `--events-addr=${flags.eventsAddr ?? "http://notification-controller.flux-system.svc/"}`,
      ...(options.network ? [] : ["--no-network"]),
      ...(flags.timeout ? [`--timeout=${flags.timeout}`] : []),
    ];
    const text = gateManifests(settings.sources, podFlags, flags.image ?? `flux-prune-guard:${manifest.version}`);
    return { exitCode: 0, json: parseDocuments(text, "the manifests"), text: () => text };
  }
  const api = new ApiServer(options.context, Math.min(options.seconds, API_SECONDS));
  const gates = settings.sources.map((ref) => new Gate(options, settings, api, ref));
  if (!flags.once && !flags.release) return gateForever(gates, settings);

  const results = await Promise.all(gates.map((gate) => gate.pass()));
  const reports = results.map(reportOf).sort((a, b) => EXIT_CODES[b.verdict] - EXIT_CODES[a.verdict]);
  const worst = { ...(reports[0] as Report), notes: reports.flatMap(({ notes }) => notes) };
  const released = results.every(({ state }) => state === "released");
  return {
    ...outputOf(worst),
    text: (paint) =>
      released ? `${worst.notes.join("\n")}\n` : reports.map((each) => renderText(each, paint)).join("\n"),
  };
};
