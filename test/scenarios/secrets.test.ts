// Whether a value is masked follows from where it came from, and not from how it looks.
import { test } from "vitest";
import {
  apps,
  ballast,
  claim,
  fleet,
  helmRelease,
  localChart,
  object,
  POLICY,
  PRUNE_DISABLED,
  secret,
  yaml,
} from "../support/manifests.ts";
import { createRepository, daysAgo } from "../support/repository.ts";
import { checkHere } from "../support/scenarios.ts";

const WORDS = ["hunter2", "correcthorse", "cat"];
const reportOn = (repository) => checkHere(createRepository(repository));

const substituting = (KEY) => ({
  "infra/variables.yaml": yaml(secret("variables", { KEY }, "flux-system")),
  ...apps({ postBuild: { substituteFrom: [{ kind: "Secret", name: "variables" }] } }),
});

/** A release that makes a ConfigMap of each name, until the change switches them off. */
function droppingFromChart(values, ...names) {
  const release = (on) => ({
    "apps/db.yaml": yaml(
      secret("db", { "values.yaml": JSON.stringify(values) }),
      helmRelease("db", {
        ...localChart("./chart"),
        values: { on_: on },
        valuesFrom: [{ kind: "Secret", name: "db" }],
      }),
    ),
  });
  const manifests = names.map((name) => `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`);
  const chart = {
    "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
    "chart/templates/all.yaml": `{{ if .Values.on_ }}\n${manifests.join("")}{{ end }}\n`,
  };
  return { base: fleet({ ...ballast, ...chart, ...release(true) }), change: release(false) };
}

test.concurrent.for([...WORDS, 4711])("%s from valuesFrom shows in a name as its key", async (token, { expect }) => {
  const report = await reportOn(droppingFromChart({ auth: [{ token }] }, "hook-{{ (index .Values.auth 0).token }}"));
  expect(report.removals).toMatchObject([{ name: "hook-${token}" }]);
});

test.concurrent("a value that the chart cuts short is masked too", async ({ expect }) => {
  const report = await reportOn(droppingFromChart({ token: "CorrectHorse" }, "a-{{ lower .Values.token | trunc 7 }}"));
  expect(report.removals).toMatchObject([{ name: "a-${token}" }]);
});

test.concurrent("a name that has the value by chance is shown as it is", async ({ expect }) => {
  const report = await reportOn(droppingFromChart({ user: "postgres", replicas: 1 }, "postgres-settings", "db-1"));
  expect(report.removals.map(({ name }) => name)).toEqual(["db-1", "postgres-settings"]);
});

const vault = (when, value) => ({
  base: fleet({
    ...ballast,
    ...substituting("opensesame"),
    "apps/vault.yaml": yaml(object("acme.io/v1", "Vault", "shop", "main", { spec: { word: "${KEY}", keys: {} } })),
    [POLICY]: yaml({ hazards: [{ match: "Vault/*/*", when, reason: "it starts empty" }] }),
  }),
  change: substituting(value),
});

test.concurrent.for([...WORDS, "shop"])("%s is masked where a finding quotes an edit", async (value, { expect }) => {
  const { findings } = await reportOn(vault("object != null && object.spec.word != oldObject.spec.word", value));
  expect(findings[0].message).toBe(
    "Vault/shop/main stays, but this edit deletes data: it starts empty (spec.word: ${KEY} to ${KEY}).",
  );
});

test.concurrent.for(WORDS)("%s is masked in an error of CEL", async (value, { expect }) => {
  const { findings } = await reportOn(vault("object != null && object.spec.keys[object.spec.word] == 1", value));
  expect(findings[0].message).toMatch(/its condition fails: .*\$\{KEY\}/);
});

test.concurrent.for(WORDS)("%s is masked in what the report says of data", async (value, { expect }) => {
  const { removals } = await reportOn({
    base: fleet({ ...ballast, ...substituting(value), "apps/db.yaml": yaml(claim("db", {}, "${KEY}")) }),
    change: { "apps/db.yaml": null },
  });
  expect(removals).toMatchObject([{ data: { storageClass: "${KEY}" } }]);
});

test.concurrent("a namespace from a Secret is masked in restsOn and in the confirming command", async ({ expect }) => {
  const data = (metadata) => ({ "apps/db.yaml": yaml(claim("db", metadata, "standard", "${KEY}")) });
  const report = await reportOn({
    base: fleet({ ...ballast, ...substituting("correcthorse"), ...data() }),
    history: [{ date: daysAgo(9) }, { date: daysAgo(2), files: data({ annotations: PRUNE_DISABLED }) }],
    change: { "apps/db.yaml": null },
  });
  expect(report.restsOn).toMatchObject([{ object: { namespace: "${KEY}" } }]);
  expect(report.stdout).toContain("--namespace '${KEY}'");
  expect(report.stdout).not.toContain("correcthorse");
});

test.concurrent("a plain word is not looked for in the guard's own sentences", async ({ expect }) => {
  const { findings } = await reportOn(vault("object != null && object.spec.word != oldObject.spec.word", "data"));
  expect(findings[0].message).toContain("this edit deletes data: ");
});
