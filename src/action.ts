import { messageOf } from "./errors.ts";
import { auditStep } from "./github/audit-step.ts";
import { checkStep, publicationOf } from "./github/check-step.ts";
import { runOf } from "./github/event.ts";
import { readInputs, switchOf } from "./github/inputs.ts";
import { type Publication, publish } from "./github/publish.ts";
import { errorReport } from "./policy/verdict.ts";
import { cleanUpOnExit, exitWhenFlushed } from "./shutdown.ts";

let warnOnly = false;

async function step(): Promise<Publication> {
  // Read first, so that it holds for a mistake in any other input.
  warnOnly = switchOf("warn-only", false);
  const run = runOf(process.env);
  const inputs = readInputs(run);
  return inputs.command === "audit" ? auditStep(run, inputs) : checkStep(run, inputs);
}

cleanUpOnExit();
const result = await step().catch((error: unknown) => publicationOf(errorReport(messageOf(error))));
process.exitCode = (await publish(result, warnOnly)) ? 1 : 0;
exitWhenFlushed();
