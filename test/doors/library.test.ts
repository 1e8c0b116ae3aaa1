import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { claim, dropOld, withOld, yaml } from "../support/manifests.ts";
import { isRunning, json, ROOT, run, wrapped } from "../support/programs.ts";
import { createRepository, temporary } from "../support/repository.ts";

/** Runs a program that uses the built library, and has to end by itself. It tells its result, and the files that are left. */
async function using(code, env) {
  const TMPDIR = temporary();
  const program = `import * as guard from ${JSON.stringify(join(ROOT, "dist/index.js"))};
    import { existsSync, readdirSync } from "node:fs";
    const result = await (async () => { ${code} })();
    console.log(JSON.stringify({ result, left: readdirSync(process.env.TMPDIR) }));`;
  const { stdout, stderr, exitCode } = await run(process.execPath, ["--input-type=module", "-e", program], {
    env: { TMPDIR, ...env },
  });
  return { ...JSON.parse(stdout || "{}"), stderr, exitCode, leftAtExit: readdirSync(TMPDIR) };
}
const CLEAN = { left: [], leftAtExit: [], stderr: "", exitCode: 0 };

test.concurrent("it exports three functions and no more", async ({ expect }) => {
  expect((await using("return Object.keys(guard)")).result).toEqual(["audit", "check", "replay"]);
});

test.concurrent("calls side by side give the commands' reports, print nothing and leave nothing", async ({
  expect,
}) => {
  const one = createRepository({ base: withOld(6, { "apps/db.yaml": yaml(claim("db")) }), change: dropOld });
  const other = createRepository({ base: withOld(2), change: dropOld });
  const calls = [
    ["check", { cwd: one }, []],
    ["check", { cwd: other, maxDeletions: 1 }, ["--max-deletions=1"]],
    ["audit", { cwd: one, failOn: ["any"] }, ["--fail-on=any"]],
    ["replay", { cwd: other, last: 1 }, ["--last=1"]],
  ];
  const expected = [];
  for (const [name, { cwd }, flags] of calls) expected.push(JSON.parse((await json(cwd, [name, ...flags])).stdout));

  const code = `return Promise.all(${JSON.stringify(calls)}.map(([name, options]) => guard[name](options)))`;
  expect(await using(code)).toEqual({ ...CLEAN, result: expected });
  expect(expected.slice(0, 3).map(({ verdict }) => verdict)).toEqual(["block", "block", "block"]);
});

test.concurrent("a signal stops its own call and that one's build, and no other", async ({ expect }) => {
  const [cwd, pidFile] = [createRepository({ base: withOld(6), change: dropOld }), join(temporary(), "pid")];
  const hangsOnce = `[ $1 = build ] && mkdir ${pidFile}.lock 2>/dev/null && echo $$ >${pidFile} && exec sleep 600`;
  const code = `const controller = new AbortController();
    const stopped = guard.check({ cwd: "${cwd}", signal: controller.signal }).catch((reason) => reason);
    while (!existsSync("${pidFile}")) await new Promise((done) => setTimeout(done, 50));
    const other = guard.check({ cwd: "${cwd}" });
    controller.abort("enough");
    return [await stopped, (await other).verdict];`;
  expect(await using(code, wrapped("flux", `${hangsOnce}\nexec "$REAL" "$@"`))).toEqual({
    ...CLEAN,
    result: ["enough", "block"],
  });
  expect([existsSync(pidFile), await isRunning(pidFile)]).toEqual([true, false]);
});

test.concurrent("a misspelt option is an error, and so is a directory that is no repository", async ({ expect }) => {
  const code = `return [(await guard.check({ maxDeletion: 1, minCoverage: 9 })).errors[0], await guard.audit({ cwd: "${temporary()}" }).catch(String)]`;
  expect(await using(code)).toEqual({
    ...CLEAN,
    result: [expect.stringMatching(/maxDeletion.*minCoverage/), expect.stringContaining("not in a Git work tree")],
  });
});

test.concurrent("the removed option network is an error that names noNetwork", async ({ expect }) => {
  const cwd = createRepository({ base: withOld(2), change: dropOld });
  const code = `const options = { cwd: "${cwd}", network: false };
    return [
      (await guard.check(options)).errors[0],
      (await guard.check({ ...options, network: true })).errors[0],
      await guard.audit(options).catch(String),
      await guard.replay(options).catch(String),
    ]`;
  const refusal = expect.stringMatching(/network was removed.*noNetwork: true/);
  expect(await using(code)).toEqual({ ...CLEAN, result: [refusal, refusal, refusal, refusal] });
});
