// Files that Flux reads otherwise than an editor, or our parser, does.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { ballast, claim, configMap, fleet, helmRelease, localChart, yaml } from "../support/manifests.ts";
import { check, idsOf } from "../support/programs.ts";
import { commit, createRepository, git, temporary, write } from "../support/repository.ts";
import { scenarios } from "../support/scenarios.ts";

const withClaim = (files) => fleet({ ...ballast, "apps/db.yaml": yaml(claim("db")), ...files });
const dropClaim = { "apps/db.yaml": null };
const lost = { verdict: "block", rules: ["protected"], deleted: ["PersistentVolumeClaim/shop/db"] };
const lostWith = (warning) => ({ ...lost, rules: ["protected", "configuration"], mentions: [warning] });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const LITERALS = "configMapGenerator:\n- name: urls\n  namespace: shop\n  literals:\n  - API=https://api.example.com\n";
const chartFile = (name, fields) => ({
  [`charts/${name}/Chart.yaml`]: yaml({ apiVersion: "v2", name, version: "1.0.0", ...fields }),
});
const release = (values) => ({ "apps/web.yaml": yaml(helmRelease("web", { ...localChart("./charts/web"), values })) });
const goOnly = (resources, note = "it\\'s ours") => ({
  "apps/kustomization.yaml": `commonAnnotations:\n  note: "${note}"\n  docs: https://docs.example.com/shop\nresources: [${resources}]\n${LITERALS}`,
});

scenarios({
  "ignore-file-with-a-mark": {
    about: "the mark is part of the first pattern, so the claim was never ignored",
    base: withClaim({ ".sourceignore": "\ufeffdb.yaml\n" }),
    change: dropClaim,
    expect: lostWith("byte-order mark"),
  },
  "ignore-file-with-a-mark-second-line": {
    about: "the other lines match, and a routine change gets only a note",
    base: withClaim({ ".sourceignore": "\ufeff# Notes\r\ndb.yaml\r\n" }),
    change: dropClaim,
    expect: { verdict: "pass", mentions: ["byte-order mark"] },
  },
  "ignore-file-in-utf-16": {
    about: "no line matches",
    base: withClaim({ "apps/.sourceignore": utf16("notes/\ndb.yaml\n") }),
    change: dropClaim,
    expect: lostWith("apps/.sourceignore is in UTF-16"),
  },
  "ignore-file-saved-as-utf-8": {
    about: "its lines start to match",
    base: withClaim({ ".sourceignore": utf16("db.yaml\n") }),
    change: { ".sourceignore": "db.yaml\n" },
    expect: lost,
  },
  "ignore-file-is-a-link": {
    about: "Flux follows it, also through a linked directory",
    base: withClaim({
      "notes/ignore.txt": "notes/\n",
      shared: { symlink: "notes" },
      "apps/.sourceignore": { symlink: "../shared/ignore.txt" },
    }),
    change: { "notes/ignore.txt": "notes/\ndb.yaml\n" },
    expect: lost,
  },
  "ignore-file-is-a-dead-link": {
    about: "it ignores nothing",
    base: withClaim({ ".sourceignore": { symlink: "db.yaml" } }),
    change: dropClaim,
    expect: lost,
  },
  "yaml-that-only-go-reads": {
    about: "Flux builds the kustomization file, so it is not broken",
    base: withClaim(goOnly("ballast.yaml, db.yaml")),
    change: goOnly("ballast.yaml"),
    expect: lost,
  },
  "yaml-that-only-go-reads-lists-a-changed-file": {
    about: "any file can be its input",
    base: fleet({ ...ballast, "data/db.txt": yaml(claim("db")), ...goOnly("ballast.yaml, ../data/db.txt") }),
    change: { "data/db.txt": "# Nothing\n" },
    expect: lost,
  },
  "yaml-that-nobody-reads": {
    about: "the error names the file and the line",
    base: withClaim(goOnly("ballast.yaml, db.yaml")),
    change: goOnly("ballast.yaml, db.yaml", '"'),
    expect: { verdict: "error", mentions: ["apps/kustomization.yaml:2 is not valid YAML"] },
  },
  "chart-output-that-only-go-reads": {
    about: "the release is seen all the same",
    base: fleet({
      ...ballast,
      "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
      "chart/templates/a.yaml":
        'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  note: "it\\\'s ours"\n',
      "apps/db.yaml": yaml(helmRelease("db", localChart("./chart"))),
    }),
    change: dropClaim,
    expect: { verdict: "pass", deleted: ["ConfigMap/shop/a", "HelmRelease/shop/db"] },
  },
  ...Object.fromEntries(
    Object.entries({
      escape: (list) => `\ufeff# Ours\r\n---\r\ncommonAnnotations: { note: "it\\'s" }\r\nresources: [${list}]\r\n`,
      "flow-list": (list) => `commonAnnotations: { note: "it\\'s" }\nresources: [\n\t${list}\n]\n`,
      "quoted-lines": (list) => `commonAnnotations:\n  note: "it\\'s\nours"\nresources: []\nresources: [${list}]\n`,
    }).map(([form, write]) => {
      const nested = (list) => ({ "apps/shop/kustomization.yaml": write(`"https://git.example.com/base", ${list}`) });
      return [
        `yaml-that-only-go-reads-beside-a-remote-base-${form}`,
        {
          about: "flux reads one such file, and then the one that it leads to",
          base: fleet({
            ...ballast,
            ...goOnly("ballast.yaml, shop"),
            ...nested("db.yaml"),
            "apps/shop/db.yaml": yaml(claim("db")),
          }),
          change: nested(""),
          expect: { ...lost, rules: ["protected", "unseen-change"] },
        },
      ];
    }),
  ),
  "yaml-that-nobody-reads-loses-an-entry": {
    about: "what cannot be judged does not pass",
    base: withClaim(goOnly("ballast.yaml, db.yaml", '"')),
    change: goOnly("ballast.yaml", '"'),
    expect: { verdict: "block", rules: ["unseen"] },
  },
  "documents-that-flux-drops": {
    about: "a build that has fewer objects than its files is not taken for cut output",
    base: withClaim({ "apps/several.yaml": utf16(yaml(configMap("a"), configMap("b"), configMap("c"))) }),
    change: dropClaim,
    expect: lost,
  },
  "helmignore-of-the-parent": {
    about: "it applies to the chart's own files, and not to a dependency's",
    base: fleet({
      ...ballast,
      ...chartFile("web", { dependencies: [{ name: "db", version: "1.0.0", repository: "file://../db" }] }),
      ...chartFile("db"),
      ...release({ global: { data: true } }),
      "charts/web/.helmignore": "# Not packaged\r\nbackup/\r\nflux-*.yaml\r\n",
      "charts/web/templates/a.yaml": yaml(configMap("a")),
      "charts/web/templates/backup/b.yaml": `{{ if .Values.global.data }}\n${yaml(claim("ignored"))}{{ end }}`,
      "charts/db/templates/backup/b.yaml": `{{ if .Values.global.data }}\n${yaml(claim("db"))}{{ end }}`,
    }),
    change: release({ global: { data: false } }),
    expect: lost,
  },
  "a-chart-speaks-of-memory": {
    about: "its own words are no fault of the machine",
    base: fleet({
      ...ballast,
      ...chartFile("web"),
      ...release({}),
      "charts/web/templates/a.yaml": '{{ fail "out of memory" }}',
    }),
    change: release({ size: 1 }),
    expect: { verdict: "pass", rules: ["unseen-change"] },
  },
  "a-patch-deletes-everything": {
    about: "an empty build is not taken for cut output",
    base: fleet({ "apps/db.yaml": yaml(claim("db")) }),
    change: {
      "apps/kustomization.yaml": yaml({
        resources: ["db.yaml"],
        patches: [{ patch: yaml({ ...claim("db"), $patch: "delete" }) }],
      }),
    },
    expect: { ...lost, rules: ["emptied", "protected"] },
  },
});

test.concurrent("a kustomization file that we cannot parse reaches no file outside", async ({ expect }) => {
  const outside = join(write(temporary(), { "leak.yaml": yaml(configMap("leaked")) }), "leak.yaml");
  for (const path of [outside, `${"../".repeat(20)}${outside.slice(1)}`, `"\\x2f${outside.slice(1)}"`]) {
    const report = await check(
      createRepository({ base: withClaim({}), change: goOnly(`ballast.yaml, db.yaml, ${path}`) }),
    );
    expect(report.verdict, path).toBe("error");
  }
});

// macOS refuses such names.
test.runIf(process.platform === "linux")("two names that are not UTF-8 stay two files", async ({ expect }) => {
  const cwd = createRepository({ base: fleet(ballast) });
  const named = (byte) => Buffer.concat([Buffer.from(`${cwd}/apps/caf`), Buffer.of(byte), Buffer.from(".yaml")]);
  writeFileSync(named(0xe8), yaml(claim("db")));
  writeFileSync(named(0xe9), yaml(configMap("menu")));
  commit(cwd, { files: { 'apps/"café"\t.yaml': yaml(configMap("quoted")) } });
  git(cwd, "branch", "--force", "main");
  writeFileSync(named(0xe8), "");
  commit(cwd, { files: { 'apps/"café"\t.yaml': null } });

  const report = await check(cwd);
  expect(idsOf(report)).toEqual(["ConfigMap/shop/quoted", "PersistentVolumeClaim/shop/db"]);
  expect(report.removals[1].declaredAt.file).toBe('apps/"café"\t.yaml');
});
