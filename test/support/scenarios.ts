import { inject, test } from "vitest";
import { outputOf } from "../../src/commands/command.ts";
import { programFor } from "../../src/doors/cli/program.ts";
import { messageOf } from "../../src/system/secrets.ts";
import { inSession } from "../../src/system/session.ts";
import { errorReport } from "../../src/verdict/verdict.ts";
import { apartFromNotes, check, idsOf, lacking, PR, rulesOf } from "./programs.ts";
import { createRepository } from "./repository.ts";

const EXIT_CODES = { pass: 0, declared: 0, block: 1, error: 2 };
const FATES = { deleted: "deleted", atRisk: "at-risk", deferred: "deferred", kept: "kept" };

const withoutHash = (id) => id.replace(/-[245-9bcdfghkmt]{10}$/, "-*");

/** The CLI's `check`, in this process, which spares each scenario the start of Node. */
export const checkHere = (directory, args = []) =>
  inSession({}, async () => {
    let output;
    await programFor(async (printed) => {
      output = printed;
    })
      .parseAsync(["check", "-C", directory, ...PR, "--no-network", ...args], { from: "user" })
      .catch((error) => {
        output = outputOf(errorReport(messageOf(error)));
      });
    const stdout = JSON.stringify(output.json, null, 2);
    return { exitCode: output.exitCode, stdout, stderr: "", ...JSON.parse(stdout) };
  });

/** Whether this tier of tests has the program. */
export const has = (program) => inject("tools").includes(program);

/**
 * One test for each small repository, checked `without` the programs that it names. One that `needs` a program besides
 * flux and helm runs in the slow tier, which also demands the same report from `--build-all`. `expect` has the verdict,
 * every removal by its fate, all the `rules` that fire, and text that the report `mentions` or `omits`. A list of
 * removals or rules that is left out is empty.
 */
export function scenarios(cases, shared = {}) {
  for (const [name, scenario] of Object.entries(cases)) {
    const { about, expect: wanted, args = [], needs, without, ...repository } = { ...shared, ...scenario };
    if (needs && !has(needs) && !without?.includes(needs)) continue;
    test.concurrent(`${name}: ${about}`, async ({ expect }) => {
      const directory = createRepository(repository);
      // PATH belongs to a process, and only a process shows what goes to stderr.
      const run = (flags) =>
        without || wanted.omits
          ? check(directory, flags, { env: without && lacking(without) })
          : checkHere(directory, flags);
      const report = await run(args);
      const whole = inject("bothWays") && (await run([...args, "--build-all"]));

      expect(report.verdict, report.stdout.slice(0, 2000)).toBe(wanted.verdict);
      expect(report.exitCode).toBe(EXIT_CODES[wanted.verdict]);
      for (const text of wanted.mentions ?? []) expect(report.stdout).toContain(text);
      for (const text of wanted.omits ?? []) expect(report.stdout + report.stderr).not.toContain(text);
      if (whole) expect(apartFromNotes(report), "against --build-all").toEqual(apartFromNotes(whole));
      if (wanted.verdict === "error") return;

      for (const [key, fate] of Object.entries(FATES)) {
        expect(idsOf(report, fate).map(withoutHash), fate).toEqual((wanted[key] ?? []).toSorted());
      }
      expect(rulesOf(report).sort(), "rules").toEqual((wanted.rules ?? []).toSorted());
      if (wanted.clusters) expect(report.clusters).toEqual(wanted.clusters);
    });
  }
}
