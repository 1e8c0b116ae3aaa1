import { info, setSecret } from "@actions/core";
import { auditStep } from "./doors/action/audit-step.ts";
import { checkStep, publicationOf } from "./doors/action/check-step.ts";
import { readInputs, sarifFile, switchOf } from "./doors/action/inputs.ts";
import { type Publication, publish, warnInLog } from "./doors/action/publish.ts";
import { watchProgress } from "./doors/progress.ts";
import { runOf } from "./forges/github/event.ts";
import { actionsPipeline } from "./forges/github/pipeline.ts";
import { keepHeapSmall } from "./system/memory.ts";
import { messageOf } from "./system/secrets.ts";
import { cleanUpOnExit, exitWhenFlushed } from "./system/shutdown.ts";
import { errorReport } from "./verdict/verdict.ts";

let warnOnly = false;

async function step(): Promise<Publication> {
  // Read warn-only first, so that the step still passes when another input is invalid.
  warnOnly = switchOf("warn-only", false);
  const run = runOf(process.env);
  const inputs = readInputs(run);
  const pipeline = actionsPipeline(run, inputs.token, warnInLog);
  if (pipeline.login) setSecret(pipeline.login);
  return inputs.command === "audit" ? auditStep(pipeline, inputs) : checkStep(pipeline, inputs, warnOnly);
}

cleanUpOnExit();
keepHeapSmall();
const stopProgress = watchProgress(10, info);
const result = await step().catch((error: unknown) => publicationOf(errorReport(messageOf(error)), warnOnly));
stopProgress();
process.exitCode = (await publish(result, warnOnly, sarifFile())) ? 1 : 0;
exitWhenFlushed();
