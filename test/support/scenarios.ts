import { test } from "vitest";
import { check, idsOf, rulesOf } from "./programs.ts";
import { createRepository, fingerprint } from "./repository.ts";

const EXIT_CODES = { pass: 0, declared: 0, block: 1, error: 2 };
const FATES = { deleted: "deleted", atRisk: "at-risk", deferred: "deferred", kept: "kept" };

const withoutHash = (id) => id.replace(/-[245-9bcdfghkmt]{10}$/, "-*");

/**
 * One test for each small repository. `expect` has the verdict, every removal by its fate, rules that must fire or
 * `quiet` for none, and text that the report `mentions` or `omits`.
 */
export function scenarios(cases) {
  for (const [name, { about, expect: wanted, args, ...repository }] of Object.entries(cases)) {
    test.concurrent(`${name}: ${about}`, async ({ expect }) => {
      const directory = createRepository(repository);
      const before = fingerprint(directory);
      const report = await check(directory, args);

      expect(report.verdict, report.stdout.slice(0, 2000)).toBe(wanted.verdict);
      expect(report.exitCode).toBe(EXIT_CODES[wanted.verdict]);
      for (const text of wanted.mentions ?? []) expect(report.stdout).toContain(text);
      for (const text of wanted.omits ?? []) expect(report.stdout + report.stderr).not.toContain(text);
      expect(fingerprint(directory)).toEqual(before);
      if (wanted.verdict === "error") return;

      for (const [key, fate] of Object.entries(FATES)) {
        expect(idsOf(report, fate).map(withoutHash), fate).toEqual((wanted[key] ?? []).toSorted());
      }
      expect(rulesOf(report)).toEqual(wanted.quiet ? [] : expect.arrayContaining(wanted.rules ?? []));
      if (wanted.clusters) expect(report.clusters).toEqual(wanted.clusters);
    });
  }
}
