// What 0.1.0 released keeps working. Its fixtures were made by that release: add to the product, and leave them be.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { beforeAll, describe, expect, test } from "vitest";
import { ACTION } from "../support/action.ts";
import { MARKER, POLICY } from "../support/manifests.ts";
import { check, cli, idOf, idsOf, json, ROOT, rulesOf } from "../support/programs.ts";
import { createRepository, temporary, write } from "../support/repository.ts";

const fixture = (name) => join(ROOT, "test/fixtures/0.1.0", name);
const read = (name) => readFileSync(fixture(name), "utf8");

const saved = JSON.parse(read("report.json"));
const names = load(read("names.yaml"));
const { base, change } = load(read("repository.yaml"));

const changed = (message) =>
  createRepository({ base: { ...base, [POLICY]: read("policy.yaml") }, commits: [{ message, files: change }] });

/** The path and type of every value, such as `.removals[].owner.kind: string`. */
function fieldsOf(value, path = "") {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((each) => fieldsOf(each, `${path}[]`))];
  if (value === null || typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, `${path}.${key}`));
}

const missing = (wanted, found) => [...new Set(wanted)].filter((each) => !found.includes(each));
const findingsOf = ({ findings }) =>
  findings.map(({ rule, level, owner, object }) => `${rule} ${level} ${idOf(object ?? owner ?? {})}`).sort();
const removalsOf = ({ removals }) =>
  removals
    .map((each) => [idOf(each), each.cluster, idOf(each.owner), each.fate, each.cause, each.counted].join(" "))
    .sort();

describe("with the policy of 0.1.0", () => {
  let fresh;

  beforeAll(async () => {
    fresh = await check(changed());
  });

  test("its limits, patterns, levels and overrides give the same findings", () => {
    expect(fresh).toMatchObject({ exitCode: 1, verdict: "block", errors: [], counts: saved.counts });
    // A later release may have more rules.
    const findings = fresh.findings.filter(({ rule }) => names.rules.includes(rule));
    expect(findingsOf({ findings })).toEqual(findingsOf(saved));
  });

  test("its sources, variables and helm settings give the same removals", () => {
    const onlyWithThem = ["ConfigMap/shop/preview-3", "ConfigMap/shop/web-eu-gold", "PersistentVolumeClaim/shop/db-31"];
    expect(missing(onlyWithThem, idsOf(fresh))).toEqual([]);
    expect(removalsOf(fresh)).toEqual(removalsOf(saved));
  });

  test("a report still has every field of that release's", () => {
    expect(fresh).toMatchObject({ schemaVersion: saved.schemaVersion, clusters: saved.clusters });
    expect(missing(fieldsOf(saved), fieldsOf(JSON.parse(fresh.stdout)))).toEqual([]);
  });

  test("requireScope refuses a bare marker, and takes the trailers that the release printed", async () => {
    const trailers = saved.declareCommand.match(/Flux-Removes: [^']+/g).join("\n");
    const verdictFor = async (message) => (await check(changed(message))).verdict;
    expect(await verdictFor(MARKER)).toBe("block");
    expect(await verdictFor(`${MARKER}\n\n${trailers}`)).toBe("declared");
  });

  test("--diff judges that release's report as it did", async () => {
    const report = await json(temporary(), [
      "check",
      `--diff=${fixture("report.json")}`,
      `--config=${fixture("policy.yaml")}`,
    ]);
    expect(report).toMatchObject({ exitCode: 1, verdict: saved.verdict, counts: saved.counts });
    expect(removalsOf(report)).toEqual(removalsOf(saved));
    expect(rulesOf(report).sort()).toEqual(rulesOf(saved).sort());
  });
});

describe("0.1.0's names still exist:", () => {
  test.for(Object.keys(names.flags))("the flags of %s", async (command) => {
    const { stdout } = await cli(temporary(), [command, "--help"]);
    const listed = [...stdout.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flat();
    expect(missing(names.flags[command], listed)).toEqual([]);
  });

  test.for(["inputs", "outputs"])("the Action's %s", (part) => {
    expect(missing(names[part], Object.keys(ACTION[part]))).toEqual([]);
  });

  test("the rules, in the policy's schema", () => {
    const schema = JSON.parse(readFileSync(join(ROOT, "policy.schema.json"), "utf8"));
    const fixedLevel = ["approval", "configuration"];
    expect(missing(names.rules, [...schema.properties.rules.propertyNames.enum, ...fixedLevel])).toEqual([]);
  });

  test("the rules, in a saved report", async () => {
    const errorsFor = async (rules) => {
      const findings = rules.map((rule) => ({ ...saved.findings[0], rule }));
      const cwd = write(temporary(), { "report.json": JSON.stringify({ ...saved, findings }) });
      return (await json(cwd, ["check", "--diff=report.json"])).errors;
    };
    expect(await errorsFor(names.rules)).toEqual([]);
    expect(await errorsFor(["no-such-rule"])).toHaveLength(1);
  });
});
