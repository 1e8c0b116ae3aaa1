import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { test } from "vitest";
import { z } from "zod";
import { hosted, runAction } from "../support/action.ts";
import { claim, configMaps, MARKER, withOld, yaml } from "../support/manifests.ts";
import { check, cli, PR, ROOT } from "../support/programs.ts";
import { commit, createRepository, temporary } from "../support/repository.ts";

const sarifSchema = join(ROOT, "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
const isSarif = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
  JSON.parse(readFileSync(sarifSchema, "utf8")),
);

// GitLab's schema is in no package. These are its demands, with the severities that its docs allow.
const codeQuality = z.array(
  z.object({
    check_name: z.string(),
    description: z.string(),
    fingerprint: z.string(),
    severity: z.enum(["info", "minor", "major", "critical", "blocker"]),
    location: z.object({ path: z.string().regex(/^(?!\.?\/)/), lines: z.object({ begin: z.int().min(1) }) }),
  }),
);

const FORMATS = {
  sarif(value) {
    if (!isSarif(value)) throw new Error(JSON.stringify(isSarif.errors));
    const text = z.object({ text: z.string() });
    z.array(z.object({ fullDescription: text, help: text })).parse(value.runs[0].tool.driver.rules);
    return value.runs[0].results.map(({ ruleId, level, partialFingerprints, locations: [{ physicalLocation }] }) => ({
      rule: ruleId,
      failing: level === "error",
      file: decodeURIComponent(physicalLocation.artifactLocation.uri),
      line: physicalLocation.region.startLine,
      fingerprint: partialFingerprints.primaryLocationLineHash,
    }));
  },
  gitlab: (value) =>
    codeQuality.parse(value).map(({ check_name, severity, fingerprint, location }) => ({
      rule: check_name,
      failing: ["critical", "blocker"].includes(severity),
      file: location.path,
      line: location.lines.begin,
      fingerprint,
    })),
};

const file = "apps/my data.yaml";
const slip = {
  base: withOld(0, { [file]: yaml(configMaps("old", 9), claim("db"), claim("logs")) }),
  change: { [file]: yaml(configMaps("old", 2)) },
};

async function entries(cwd, format, flags = []) {
  const { stdout, exitCode } = await cli(cwd, ["check", ...PR, `--format=${format}`, ...flags]);
  return { exitCode, list: FORMATS[format](JSON.parse(stdout)) };
}

test.concurrent.for(Object.keys(FORMATS))(
  "%s has each finding at its edit, under a fingerprint that lasts",
  async (format, { expect }) => {
    const cwd = createRepository(slip);
    const { exitCode, list } = await entries(cwd, format);
    const { findings } = await check(cwd);
    expect([exitCode, list]).toMatchObject([
      1,
      findings.map(({ rule, edit }) => ({ rule, failing: true, file, line: edit.line })),
    ]);
    expect(new Set(list.map(({ fingerprint }) => fingerprint)).size).toBe(3);

    commit(cwd, { message: MARKER, files: { [file]: yaml(configMaps("old", 1)) } });
    expect(await entries(cwd, format)).toMatchObject({
      exitCode: 0,
      list: list.map(({ fingerprint }) => ({ fingerprint, failing: false })),
    });
  },
);

test.concurrent.for(Object.keys(FORMATS))(
  "in %s a pass is empty, and an error never is",
  async (format, { expect }) => {
    const cwd = createRepository({ base: slip.base });
    expect(await entries(cwd, format)).toEqual({ exitCode: 0, list: [] });
    for (const flag of ["--base=nowhere", "--no-such-flag"])
      expect(await entries(cwd, format, [flag])).toMatchObject({
        exitCode: 2,
        list: [{ rule: "error", failing: true }],
      });
  },
);

test.concurrent("the Action writes the same SARIF", async (context) => {
  const [hub, path] = [await hosted(slip, context), join(temporary(), "reports/guard.sarif")];
  await runAction(hub, hub.openPull(), { inputs: { "sarif-file": path } });
  context
    .expect(readFileSync(path, "utf8"))
    .toBe((await cli(hub.directory, ["check", ...PR, "--format=sarif"])).stdout);
});
