import { setSecret } from "@actions/core";
import { messageOf } from "./errors.ts";
import { auditStep } from "./github/audit-step.ts";
import { checkStep, publicationOf } from "./github/check-step.ts";
import { runOf } from "./github/event.ts";
import { readInputs, sarifFile, switchOf } from "./github/inputs.ts";
import { actionsPipeline } from "./github/pipeline.ts";
import { type Publication, publish, warnInLog } from "./github/publish.ts";
import { keepHeapSmall } from "./memory.ts";
import { errorReport } from "./policy/verdict.ts";
import { cleanUpOnExit, exitWhenFlushed } from "./shutdown.ts";

let warnOnly = false;

async function step(): Promise<Publication> {
  // Read first, so that it holds for a mistake in any other input.
  warnOnly = switchOf("warn-only", false);
  const run = runOf(process.env);
  const inputs = readInputs(run);
  const pipeline = actionsPipeline(run, inputs.token, warnInLog);
  if (pipeline.login) setSecret(pipeline.login);
  return inputs.command === "audit" ? auditStep(pipeline, inputs) : checkStep(pipeline, inputs);
}

cleanUpOnExit();
keepHeapSmall();
const result = await step().catch((error: unknown) => publicationOf(errorReport(messageOf(error))));
process.exitCode = (await publish(result, warnOnly, sarifFile())) ? 1 : 0;
exitWhenFlushed();
