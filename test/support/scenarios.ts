import { test } from "vitest";
import { apartFromNotes, check, checkBothWays, idsOf, lacking, rulesOf } from "./programs.ts";
import { createRepository, fingerprint } from "./repository.ts";

const EXIT_CODES = { pass: 0, declared: 0, block: 1, error: 2 };
const FATES = { deleted: "deleted", atRisk: "at-risk", deferred: "deferred", kept: "kept" };

const withoutHash = (id) => id.replace(/-[245-9bcdfghkmt]{10}$/, "-*");

/**
 * One test for each small repository, checked `without` the programs that it names. `expect` has the verdict, every
 * removal by its fate, all the `rules` that fire, and text that the report `mentions` or `omits`. A list of removals
 * or rules that is left out is empty. TEST_BOTH=1 also demands the same report from `--build-all`.
 */
export function scenarios(cases) {
  for (const [name, { about, expect: wanted, args, without, ...repository }] of Object.entries(cases)) {
    test.concurrent(`${name}: ${about}`, async ({ expect }) => {
      const directory = createRepository(repository);
      const before = fingerprint(directory);
      const options = { env: without && lacking(without) };
      const [report, whole] =
        process.env.TEST_BOTH === "1"
          ? await checkBothWays(directory, args, options)
          : [await check(directory, args, options)];

      expect(report.verdict, report.stdout.slice(0, 2000)).toBe(wanted.verdict);
      expect(report.exitCode).toBe(EXIT_CODES[wanted.verdict]);
      for (const text of wanted.mentions ?? []) expect(report.stdout).toContain(text);
      for (const text of wanted.omits ?? []) expect(report.stdout + report.stderr).not.toContain(text);
      expect(fingerprint(directory)).toEqual(before);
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
