import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { WORKFLOW } from "../../src/commands/init/templates.ts";
import { parseDiffJson } from "../../src/engine/diff/json.ts";
import { LIMITS, mebibytes } from "../../src/model/limits.ts";
import { FLUX, FLUX_OPERATOR, HELM } from "../../src/system/programs/releases.ts";
import { policySchema, validatePolicy } from "../../src/verdict/schema.ts";
import { DEFAULT_LEVELS, DEFAULT_LIMITS } from "../../src/verdict/settings.ts";
import { dropOld, withOld } from "../support/manifests.ts";
import { CLI, check, cli, ROOT, run, succeed } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const section = (path, heading) => read(path).split(`\n## ${heading}\n`)[1].split("\n## ")[0];
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
const bare = (cell) => cell.replace(/^`([^`]*)`$/, "$1");
const table = (text) =>
  text
    .match(/^\|.*/gm)
    .slice(2)
    .map((row) => row.split("|").slice(1, -1))
    .map((cells) => cells.map((cell) => bare(cell.trim())));

describe("the reference agrees with", () => {
  const action = load(read("action.yml"));

  test("action.yml", () => {
    expect(table(section("docs/action.md", "Outputs"))).toEqual(
      Object.entries(action.outputs).map(([name, { description }]) => [name, description]),
    );
  });

  test("the policy's schema and defaults", () => {
    const keys = Object.fromEntries(table(section("docs/policy.md", "Keys")));
    expect(Object.keys(keys).sort()).toEqual(Object.keys(policySchema.shape).sort());
    for (const [key, value] of Object.entries(DEFAULT_LIMITS)) expect(keys[key]).toBe(String(value));
    expect(Object.fromEntries(table(section("docs/policy.md", "Rules")))).toEqual(DEFAULT_LEVELS);
  });

  test("the limits on input", () => {
    const worded = Object.entries(LIMITS).map(([name, value]) =>
      name.endsWith("Bytes") ? mebibytes(value) : value.toLocaleString("en") + (/Seconds/.test(name) ? " seconds" : ""),
    );
    expect(table(section("docs/trust.md", "Limits on input")).map(([, value]) => value)).toEqual(worded);
  });

  test("the pinned programs", () => {
    const pinned = table(section("docs/cli.md", "Programs")).flatMap(([name, , version]) =>
      version ? [[name, version]] : [],
    );
    expect(pinned).toEqual([FLUX, HELM, FLUX_OPERATOR].map(({ name, version }) => [name, version]));
  });

  test("the commands and their flags", async () => {
    const help = async (...command) => (await cli(ROOT, [...command, "--help"])).stdout;
    const commands = [...(await help()).matchAll(/^ {2}([\w-]+) \[options\]/gm)].map(([, name]) => name);
    expect(table(read("docs/cli.md").split("\n## ")[0]).map(([cell]) => /[\w-]+/.exec(cell)[0])).toEqual(commands);

    const prose = PAGES.map(read).join("\n").replaceAll("\\\n", "");
    for (const command of commands) {
      const uses = prose.match(new RegExp(`flux-prune-guard ${command} [^\`|#\n]*`, "g")) ?? [];
      const known = (await help(command)).match(/--[\w-]+/g);
      expect(
        uses.flatMap((use) => use.match(/ --[\w-]+/g) ?? []).filter((flag) => !known.includes(flag.trim())),
      ).toEqual([]);
    }
  });

  test("the report", async () => {
    const { exitCode, stdout, stderr, ...report } = await check(
      createRepository({ base: withOld(6), change: dropOld }),
    );
    const fields = table(read("docs/report.md").split("\n## ")[0]).map(([name]) => name);
    expect(fields).toEqual(Object.keys(report));
  });
});

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src(?:set)?=")(?!https:)([^)"#]*)(?:#([^)]*))?/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    const anchors = anchor && read(target).toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
    return anchor && !anchors.includes(`#-${anchor}\n`);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.slice(1).filter((page) => !section("README.md", "Manual").includes(`(${page})`))).toEqual([]);
});

describe("an example works as pasted:", () => {
  const examples = PAGES.flatMap((page) => blocks(read(page), "yaml"));

  test("the README's workflow is the one that init writes", () => {
    expect(blocks(read("README.md"), "yaml")).toEqual([WORKFLOW]);
  });

  test("workflows, with our own", async () => {
    const workflows = examples.filter((text) => load(text).jobs);
    expect(workflows).toHaveLength(2);
    for (const input of workflows) await succeed("actionlint", ["-"], { input });
    const own = readdirSync(join(ROOT, ".github/workflows")).map((name) => `.github/workflows/${name}`);
    await succeed("actionlint", own, { cwd: ROOT });
  });

  test("policies", () => {
    const policies = examples.map((text) => load(text)).filter((each) => Object.keys(each)[0] in policySchema.shape);
    expect(policies.length).toBeGreaterThan(3);
    expect(policies.map(validatePolicy)).toEqual(policies);
  });

  test("change entries", () => {
    expect(parseDiffJson(blocks(read("docs/cluster.md"), "json")[0]).entries).toMatchObject([
      { kind: "Deployment", action: "deleted" },
      { kind: "Service", action: "deleted" },
    ]);
  });

  test("the demo, which shows what the README does", async () => {
    const output = await succeed(process.execPath, ["scripts/demo.mjs"], { cwd: ROOT });
    expect(output).toContain(blocks(read("README.md"), "text")[0]);
    expect(output).toContain("Declared: this change retires orders, and deletes 4 objects");
  });

  const installed = (variables) => {
    const bin = temporary();
    symlinkSync(CLI, join(bin, "flux-prune-guard"));
    return { ...variables, PATH: `${bin}:${process.env.PATH}` };
  };
  const recipe = (name, language) => blocks(section("docs/report.md", name), language)[0];

  test.each([
    ["shop", {}, ""],
    ["shop", dropOld, "must stay"],
    ["other", dropOld, ""],
    ["shop", { "apps/old.yaml": "kind: [" }, "could not tell"],
  ])("the conftest rule, in %s with %j", async (namespace, change, denial) => {
    const old = `{ apiVersion: v1, kind: ConfigMap, metadata: { name: old, namespace: ${namespace} } }`;
    const cwd = createRepository({ base: withOld(1, { "apps/old.yaml": old }), change });
    write(cwd, { "policy/removals.rego": recipe("conftest", "rego") });
    const { exitCode, stdout } = await run("sh", ["-c", recipe("conftest", "sh")], { cwd, env: installed() });
    expect([exitCode, stdout]).toEqual([denial ? 1 : 0, expect.stringContaining(denial)]);
  });
});
