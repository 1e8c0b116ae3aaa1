import { setTimeout as sleep } from "node:timers/promises";
import { ApiServer } from "../../system/cluster/api-server.ts";
import { collectGarbage } from "../../system/memory.ts";
import type { Options } from "../options.ts";
import type { Judging } from "./gate.ts";
import { Gate } from "./gate.ts";
import { judgeFor } from "./judge.ts";
import type { GateSettings } from "./settings.ts";
import { type PassResult, Status } from "./status.ts";

const API_SECONDS = 30;

function gatesFor(options: Options, settings: GateSettings): Gate[] {
  const api = new ApiServer(options.context, Math.min(options.seconds, API_SECONDS));
  const judging: Judging = {
    seconds: options.seconds,
    judgeFor: (...revisions) => judgeFor(options, api, ...revisions),
  };
  return settings.sources.map((ref) => new Gate(judging, settings, api, ref));
}

/** One pass over each source. */
export const gateOnce = (options: Options, settings: GateSettings): Promise<PassResult[]> =>
  Promise.all(gatesFor(options, settings).map((gate) => gate.pass()));

/** Passes over each source for ever. `tell` hears of each result that differs from the last. */
export async function gateForever(
  options: Options,
  settings: GateSettings,
  tell: (result: PassResult) => void,
): Promise<never> {
  const gates = gatesFor(options, settings);
  const status = new Status();
  if (settings.listen) await status.serve(settings.listen, 3 * settings.seconds + 3600);
  return Promise.race(
    gates.map(async (gate): Promise<never> => {
      for (let last = ""; ; ) {
        const due = sleep(settings.seconds * 1000);
        const result = await gate.pass();
        status.record(result);
        if (result.message !== last) tell(result);
        if (result.message !== last) await collectGarbage();
        last = result.message;
        await due;
      }
    }),
  );
}
