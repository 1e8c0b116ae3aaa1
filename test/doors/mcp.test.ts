import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { apps, claim, dropOld, range, withOld, yaml } from "../support/manifests.ts";
import { CLI, isRunning, json, until, wrapped } from "../support/programs.ts";
import { createRepository, fingerprint, temporary, write } from "../support/repository.ts";

const base = withOld(6, { "apps/db.yaml": yaml(claim("db")) });

/** The SDK's client also holds each result to the tool's output schema, and fails on anything else on stdout. */
async function connect(cwd, env) {
  const client = new Client({ name: "test", version: "1.0.0" });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  const args = [CLI, "mcp", "--no-network"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env: { ...process.env, ...env } }),
  );
  const { tools } = await client.listTools();
  onTestFinished(async () => {
    await client.close();
    expect(errors).toEqual([]);
  });
  return { tools, call: (name, input = {}, options) => client.callTool({ name, arguments: input }, options) };
}

test("the tools are read-only, have schemas, and leave the marker to the human", async () => {
  const { tools } = await connect(temporary());
  expect(tools).toMatchObject(
    ["check", "audit", "protect", "stage"].map((name) => ({
      name,
      annotations: { readOnlyHint: true },
      inputSchema: { type: "object" },
      outputSchema: { type: "object" },
    })),
  );
  expect(tools[0].description).toContain("is the human's to give");
});

test.for([
  ["check", {}, [], "block"],
  ["audit", {}, [], "pass"],
  ["protect", { patterns: ["PersistentVolumeClaim/shop/db"] }, ["PersistentVolumeClaim/shop/db"], "pass"],
])(
  "%s gives the command's report on the work tree, with progress, and writes nothing",
  async ([name, input, args, verdict]) => {
    const cwd = write(createRepository({ base }), dropOld);
    const [before, steps] = [fingerprint(cwd), []];
    const { call } = await connect(cwd);
    const { structuredContent } = await call(name, input, { onprogress: ({ message }) => steps.push(message) });

    expect(structuredContent).toEqual(JSON.parse((await json(cwd, [name, ...args, "--no-network"])).stdout));
    expect(structuredContent.verdict).toBe(verdict);
    expect(steps).toContainEqual(expect.stringMatching(/^flux build of /));
    expect(fingerprint(cwd)).toEqual(before);
  },
);

test("a huge removal is short, keeps its totals, and says what was left out", async () => {
  const claims = yaml(range(800).map((n) => claim(`data-${n}`)));
  const { call } = await connect(createRepository({ base: withOld(1, { "apps/old.yaml": claims }), change: dropOld }));
  const { content, structuredContent: report } = await call("check");

  expect(JSON.stringify(report).length).toBeLessThan(24_000);
  expect([report.counts.deleted, report.removals.length + report.omitted.removals]).toEqual([800, 800]);
  expect(content[0].text).toContain(`${report.omitted.removals} removals`);
});

test("a cancelled call stops its build and leaves no file, and the server goes on", async () => {
  const [TMPDIR, pidFile] = [temporary(), join(temporary(), "pid")];
  const hangsOnce = `[ $1 = build ] && mkdir ${pidFile}.lock 2>/dev/null && echo $$ >${pidFile} && exec sleep 600`;
  const { call } = await connect(createRepository({ base, change: dropOld }), {
    TMPDIR,
    ...wrapped("flux", `${hangsOnce}\nexec "$REAL" "$@"`),
  });
  const controller = new AbortController();
  const pending = call("check", {}, { signal: controller.signal });
  await until(() => existsSync(pidFile) && readFileSync(pidFile, "utf8"), "flux to start");
  controller.abort();

  await expect(pending).rejects.toThrow();
  await until(async () => !(await isRunning(pidFile)) && readdirSync(TMPDIR).length === 0, "the clean-up");
  expect((await call("check")).structuredContent.verdict).toBe("block");
});

test("nothing outside the server's directory is read, by a path, a link, or the repository above it", async () => {
  const outside = createRepository({ base, change: dropOld });
  const beside = await connect(write(temporary(), { link: { symlink: outside } }));
  const within = await connect(join(outside, "apps"));
  const results = [
    await beside.call("check", { directory: outside }),
    await beside.call("audit", { directory: "link" }),
    await within.call("check"),
  ];
  for (const { isError, content } of results)
    expect([isError, JSON.stringify(content)]).toEqual([true, expect.stringContaining("lies outside")]);
});

test("an input that no tool has, such as write, is refused", async () => {
  const { call } = await connect(createRepository({ base }));
  expect(await call("protect", { irreplaceable: true, write: true })).toMatchObject({ isError: true });
});

test("stage gives its plan, and makes no branch", async () => {
  const cwd = createRepository({ base, change: apps({}, { name: "shop" }) });
  const before = fingerprint(cwd);
  const { call } = await connect(cwd);
  const { structuredContent } = await call("stage");
  expect(structuredContent).toMatchObject({ verdict: "pass", written: false });
  expect(structuredContent.steps[0]).toMatchObject({ branch: "pr-1-protect", files: ["clusters/prod/apps.yaml"] });
  expect(await call("stage", { write: true })).toMatchObject({ isError: true });
  expect(fingerprint(cwd)).toEqual(before);
});

test("stage says that a removal has to be committed first", async () => {
  const cwd = write(createRepository({ base }), apps({}, { name: "shop" }));
  const { call } = await connect(cwd);
  const { isError, content } = await call("stage", { keep: ["PersistentVolumeClaim/*/*"] });
  expect(isError).toBe(true);
  expect(content[0].text).toContain("not committed");
});
