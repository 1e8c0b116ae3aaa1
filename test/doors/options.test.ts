import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, onTestFinished, test, vi } from "vitest";
import { OPTION_INPUTS } from "../../src/doors/action/inputs.ts";
import { watchProgress } from "../../src/doors/progress.ts";
import { substitutionsIn } from "../../src/model/substitutions.ts";
import { keepSecret, keepSubstitutions } from "../../src/system/secrets.ts";
import { session } from "../../src/system/session.ts";
import { ROOT, run } from "../support/programs.ts";
import { temporary, write } from "../support/repository.ts";

test("action.yml has an input for each option, and no default that would override the policy", () => {
  const { inputs } = load(readFileSync(join(ROOT, "action.yml"), "utf8"));
  const own = ["command", "token", "warn-only", "comment", "sarif-file"];
  const declared = Object.keys(inputs).filter((name) => !own.includes(name));
  expect(Object.fromEntries(declared.map((name) => [name, inputs[name].default]))).toStrictEqual(
    Object.fromEntries(OPTION_INPUTS.map(({ name, type }) => [name, type === "switch" ? "false" : undefined])),
  );
});

test("the library's types need no other package", async () => {
  const cwd = temporary();
  copyFileSync(join(ROOT, "dist/index.d.ts"), join(cwd, "guard.d.ts"));
  write(cwd, {
    "use.ts": `import { audit, check, replay } from "./guard.js";
      import type { AuditOptions, AuditReport, CheckOptions, CommonOptions, Coverage, Finding, JudgingOptions, Location,
        ObjectRef, OwnerRef, Removal, ReplayOptions, ReplayReport, Report, Verdict } from "./guard.js";
      const removals: readonly Removal[] = (await check({ maxDeletions: 1, entry: ["a"], noNetwork: true })).removals;
      const counted: boolean | undefined = removals[0]?.counted;
      const reports: [AuditReport, ReplayReport] = [await audit({ failOn: ["any"] }), await replay({ last: "all" })];
      // @ts-expect-error
      check({ maxDeletions: "1" });
      // @ts-expect-error
      check({ minCoverage: 1 });`,
  });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(await run(process.execPath, [tsc, "--strict", "--noEmit", "use.ts"], { cwd })).toMatchObject({
    stdout: "",
    exitCode: 0,
  });
});

test("progress starts late, is throttled, and shows neither a secret nor a command", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const stop = watchProgress(10, (line) => lines.push(line));
  keepSecret(["hunter2hunter2"]);
  keepSubstitutions(substitutionsIn("name: app-${TEAM}", new Map([["TEAM", "moonshot"]])));
  session().progress("flux build of a/app-moonshot hunter2hunter2 \x1b[2J\n##[error]");
  vi.advanceTimersByTime(14_000);
  stop();
  vi.advanceTimersByTime(60_000);
  expect(lines.map((line) => line.split(" of ")[0])).toEqual(["[3s] flux build", "[13s] flux build"]);
  for (const word of ["moonshot", "hunter2", "\x1b", "\n", "##["]) expect(lines[0]).not.toContain(word);
});
