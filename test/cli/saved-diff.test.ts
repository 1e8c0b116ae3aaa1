// Saved diffs: real captures of flux diff, damaged copies of them, and JSON.
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDiffJson } from "../../src/engine/diff/json.ts";
import { parseDiffText } from "../../src/engine/diff/text.ts";
import { GuardError } from "../../src/model/errors.ts";
import captures from "../fixtures/flux-diff.json";
import { claim, dropOld, MARKER, POLICY, withOld, yaml } from "../support/manifests.ts";
import { check, cli, idOf, idsOf, json, PR, rulesOf } from "../support/programs.ts";
import { createRepository, git, temporary, write } from "../support/repository.ts";

const SEEDED = { seed: 20, numRuns: 3000 };
const all = Object.entries(captures).map(([name, capture]) => ({ name, ...capture }));
const complete = all.filter(({ deleted }) => deleted);
const deletedIn = ({ entries }) => entries.filter(({ action }) => action === "deleted").map(idOf);
const judged = (input, ...args) => json(temporary(), ["check", "--diff=-", ...args], { input });

/** The removals, or undefined if the text is refused or can no longer pass. Any other exception fails the test. */
function read(text, exitCode) {
  try {
    const diff = parseDiffText(text, exitCode);
    return diff.unconfirmed ? undefined : deletedIn(diff);
  } catch (error) {
    if (error instanceof GuardError) return undefined;
    throw error;
  }
}

test.for(complete)("$name is read whole", ({ output, exitCode, deleted }) => {
  expect(deletedIn(parseDiffText(output, exitCode)).sort()).toEqual(deleted.toSorted());
});

test.for(all.filter(({ deleted }) => !deleted))("$name is refused", ({ output, exitCode }) => {
  expect(() => parseDiffText(output, exitCode)).toThrow(GuardError);
});

describe("properties", () => {
  const capture = fc.constantFrom(...complete.filter(({ deleted }) => deleted.length > 0));
  const knownCode = fc.constantFrom(1, undefined);

  test("no text crashes a parser", () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("► ", "ConfigMap/a/b", " deleted", " drifted", "\n", "\r", "✗ ", "📁 ", "\x1b[31m"),
    );
    fc.assert(
      fc.property(fc.array(piece), fc.option(fc.nat(3), { nil: undefined }), (pieces, code) =>
        Array.isArray(read(pieces.join(""), code) ?? []),
      ),
      SEEDED,
    );
    fc.assert(
      fc.property(fc.json(), (text) => {
        try {
          return parseDiffJson(text).entries.length === 0;
        } catch (error) {
          return error instanceof GuardError;
        }
      }),
      SEEDED,
    );
  });

  test("no cut diff passes with fewer removals", () => {
    const cut = ({ output, deleted }, at, code) =>
      (read(output.slice(0, at % output.length), code) ?? deleted).length === deleted.length;
    fc.assert(fc.property(capture, fc.nat(), knownCode, cut), SEEDED);
  });

  test("no diff with a damaged character passes with fewer removals", () => {
    const damaged = ({ output, deleted }, at, length, character, code) => {
      const text = output.slice(0, at % output.length) + character + output.slice((at % output.length) + length);
      return (read(text, code) ?? deleted).length >= deleted.length;
    };
    fc.assert(
      fc.property(
        capture,
        fc.nat(),
        fc.nat(1),
        fc.constantFrom("", " ", "\n", "\r", "x", "-", "\uFFFD", "\x1b"),
        knownCode,
        damaged,
      ),
      { ...SEEDED, numRuns: 20_000 },
    );
  });
});

describe("the CLI", () => {
  const six = captures["deleted-6"].output;

  test("blocks six, protects by kind, and says which rules could not run", async () => {
    const report = await judged(six);
    expect(report).toMatchObject({ verdict: "block", exitCode: 1, notes: [expect.stringContaining("max-percentage")] });
    expect(rulesOf(report)).toEqual(["protected", "max-deletions"]);
  });

  test("does not count a rotated hash", async () => {
    expect(await judged(captures["configmap-generator-rotation"].output)).toMatchObject({
      verdict: "pass",
      removals: [],
    });
  });

  test("takes a removed Kustomization for unseen", async () => {
    expect(rulesOf(await judged(captures["recursive-child-removed"].output))).toContain("unseen");
  });

  test("wants the exit code of text with no closing line", async () => {
    expect((await judged("")).errors[0]).toContain("--diff-exit-code");
    expect((await judged("", "--diff-exit-code=0")).verdict).toBe("pass");
    expect((await judged("► ConfigMap/a/b deleted\n", "--diff-exit-code=1")).verdict).toBe("error");
  });

  test("reads UTF-16 with CRLF, as PowerShell saves it", async () => {
    expect((await judged(Buffer.from(`\uFEFF${six.replaceAll("\n", "\r\n")}`, "utf16le"))).counts.total).toBe(6);
  });

  test("reads lines that a terminal padded with spaces", async () => {
    expect((await judged(six.replaceAll("\n", "  \n"))).counts.total).toBe(6);
  });

  test("names a file that is not there", async () => {
    const { exitCode, stderr } = await cli(temporary(), ["check", "--diff=diff.txt"]);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/diff\.txt: The diff cannot be read/)]);
  });

  test("takes the marker and the base's policy from the repository", async () => {
    const file = join(write(temporary(), { "diff.txt": six }), "diff.txt");
    const verdictOf = async (repository) =>
      (await json(createRepository({ base: withOld(1), ...repository }), ["check", ...PR, `--diff=${file}`])).verdict;
    expect(await verdictOf({ commits: [{ message: MARKER }, {}] })).toBe("declared");
    expect(await verdictOf({ change: { [POLICY]: 'ignore: ["*/*/*"]\n' } })).toBe("block");
  });

  test("reads both kinds of change entry, and refuses other shapes and actions", async () => {
    const entries = [
      { subject: "Namespace/shop", action: "deleted" },
      { kind: "Service", namespace: "a", name: "b", action: "deleted" },
      { subject: "Service/a/c", action: "unchanged" },
    ];
    expect(idsOf(await judged(JSON.stringify(entries)))).toEqual(["Namespace/shop", "Service/a/b"]);
    for (const bad of [
      '[{"subject": "Service/a/b", "action": "pruned"}]',
      '{"items": []}',
      '{"entries": [], "error": "dry-run failed"}',
      '[{"action": "deleted"}]',
      "[{",
    ]) {
      expect((await judged(bad)).verdict, bad).toBe("error");
    }
  });

  test("refuses an empty list from a run that failed", async () => {
    expect((await judged("[]", "--diff-exit-code=1")).verdict).toBe("error");
  });

  test("masks what a failed run quotes of a manifest", async () => {
    const { verdict, stdout } = await judged("✗ yaml: unknown anchor 'hunter2' referenced\n", "--diff-exit-code=1");
    expect([verdict, stdout.includes("hunter2")]).toEqual(["error", false]);
  });

  test("does not take the change's own policy where there is no main branch", async () => {
    const directory = createRepository({ base: withOld(1), change: { [POLICY]: 'ignore: ["*/*/*"]\n' } });
    git(directory, "branch", "--move", "main", "trunk");
    expect((await json(directory, ["check", "--diff=-"], { input: six })).errors[0]).toContain("--base");
  });

  test("judges its own report again, but not that of a failed check", async () => {
    const report = await check(
      createRepository({
        base: withOld(6, { "apps/data.yaml": yaml(claim("data")) }),
        change: { ...dropOld, "apps/data.yaml": null },
      }),
    );
    const again = await judged(report.stdout);
    expect([again.removals, again.findings]).toEqual([report.removals, report.findings]);
    expect(rulesOf(await judged(report.stdout, "--max-deletions=7"))).toEqual(["protected"]);
    expect((await judged((await judged("")).stdout)).verdict).toBe("error");
  });
});
