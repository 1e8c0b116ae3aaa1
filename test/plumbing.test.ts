import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsIn } from "../src/model/words.ts";
import { runChild } from "../src/system/child.ts";
import { storeOnce } from "../src/system/disk.ts";
import { Git } from "../src/system/git/command.ts";
import { isRunning } from "./support/programs.ts";
import { temporary, write } from "./support/repository.ts";

test.for(["", undefined])("git comes to the end of the input %j", async (input) => {
  expect(await new Git(temporary()).text(["stripspace"], { input })).toBe("");
});

test("a program that is stopped takes its children with it", async () => {
  const pidFile = join(temporary(), "pid");
  const script = `sleep 600 & echo $! >${pidFile}; wait`;
  const stopped = runChild("sh", ["-c", script], { label: "It", seconds: 2, env: process.env });
  await expect(stopped).rejects.toThrow("It did not finish in 2 seconds.");
  await expect.poll(() => isRunning(pidFile), { timeout: 60_000 }).toBe(false);
});

test("a cache that cannot be written is named, with its flag", () => {
  const file = join(write(temporary(), { file: "" }), "file");
  expect(() => storeOnce(join(file, "cache/chart"), () => {})).toThrow(/file\/cache cannot be written.*--chart-cache/);
});

test("a search for many words finds what a search for each does", () => {
  const strings = fc.array(fc.string({ unit: fc.constantFrom("a", "b", ".", "é"), minLength: 1 }));
  const same = fc.property(strings, strings, (texts, words) => {
    expect(wordsIn(texts, words)).toEqual(new Set(words.filter((word) => texts.some((text) => text.includes(word)))));
  });
  fc.assert(same, { seed: 1 });
});
