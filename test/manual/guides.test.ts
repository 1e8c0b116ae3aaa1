// Plays each guide on the example repository: its commands, its edits, and the output that it shows.
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, test } from "vitest";
import { CLI, ROOT, run, succeed } from "../support/programs.ts";
import { temporary, write } from "../support/repository.ts";

const read = (...path) => readFileSync(join(...path), "utf8");
const GUIDES = readdirSync(join(ROOT, "docs")).filter(
  (name) => name.endsWith(".md") && read(ROOT, "docs", name).includes("```console"),
);

const [example, bin] = [join(temporary(), "fleet"), temporary()];
beforeAll(async () => {
  await succeed(process.execPath, ["examples/history.mjs", example], { cwd: ROOT });
  symlinkSync(CLI, join(bin, "flux-prune-guard"));
});

/** A `diff` block names its file in its first line. */
function applyEdit(cwd, block, expect) {
  const [header, ...lines] = block.trimEnd().split("\n");
  const without = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`)).join("");
  const file = header.slice(2);
  expect(read(cwd, file)).toContain(without("+"));
  write(cwd, { [file]: read(cwd, file).replace(without("+"), without("-")) });
}

/** In a `console` block, `[...]` stands for lines that are left out. */
async function playCommands(cwd, block, expect) {
  for (const step of block.replaceAll("\\\n", "").split(/^\$ /m).slice(1)) {
    const [, command, shown] = /^(.*)\n([\s\S]*)/.exec(step);
    const { exitCode, stdout, stderr } = await run("sh", ["-c", command], {
      cwd,
      env: { PATH: `${bin}:${process.env.PATH}` },
    });
    expect(exitCode, `${command}\n${stdout}${stderr}`).toBe(shown.startsWith("Blocked:") ? 1 : 0);
    for (const part of shown.split("[...]\n")) expect(stdout, command).toContain(part);
  }
}

test.concurrent.for(GUIDES)("%s works as it is written", async (name, { expect }) => {
  const cwd = temporary();
  cpSync(example, cwd, { recursive: true });
  for (const [, language, block] of read(ROOT, "docs", name).matchAll(/^```(console|diff)\n(.*?)^```/gms))
    await (language === "diff" ? applyEdit : playCommands)(cwd, block, expect);
});
