// flux and helm quote their input when they fail. No output of ours may hold a Secret's value.
import { test } from "vitest";
import {
  apps,
  ballast,
  claim,
  configMap,
  fleet,
  helmRelease,
  localChart,
  POLICY,
  secret,
  sync,
  yaml,
} from "../support/manifests.ts";
import { cli, PR, succeed } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";

const VALUE = "correct-horse-battery";
const SPELLINGS = ["correct-horse", btoa(VALUE).slice(0, 16), [...Buffer.from(VALUE)].slice(0, 6).join(" ")];

const list = (text) => ({ "apps/kustomization.yaml": `resources: [ballast.yaml]\n${text}\n` });
const generator = (fields) => list(`secretGenerator:\n  - {name: db, namespace: shop, ${fields}}`);
const patch = (text, target) => list(yaml({ patches: [{ patch: text, target }] }).slice(4));
const HEAD = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n";
const substituting = (value) => ({
  "infra/variables.yaml": yaml(secret("variables", { PASSWORD: value }, "flux-system")),
  ...apps({ postBuild: { substituteFrom: [{ kind: "Secret", name: "variables" }] } }),
});

const CASES = {
  "literals in flow style": generator(`literals: [password=${VALUE}, oops]`),
  "a literal with no key": generator(`literals: [${VALUE}]`),
  "a literal that is repeated, with quotes in it": generator(`literals: ['a=x"${VALUE}', 'a=x"${VALUE}', oops]`),
  "an env file with a bad key": {
    ...generator("envs: [db.env]"),
    "apps/db.env": `export my pass=${VALUE}\nexport my pass=${VALUE}\n`,
  },
  "an env file that is not UTF-8": {
    ...generator("envs: [db.env]"),
    "apps/db.env": Buffer.from(`password=${VALUE}\xff\n`, "latin1"),
  },
  "an inline patch that does not parse": patch(`${HEAD}stringData:\n    user: shop\n  password: ${VALUE}\n`),
  "an inline patch with no target": patch(`${HEAD}data: { password: ${btoa(VALUE)} }\n---\nnonsense`),
  "a JSON patch with no target": patch(JSON.stringify([{ op: "add", path: "/stringData/password", value: VALUE }])),
  "a patch file that does not parse": {
    ...list("patches: [{ path: db.yaml }]"),
    "apps/db.yaml": `${HEAD}stringData:\n    user: shop\n  password: ${VALUE}\n`,
  },
  "a patch in the Flux spec": apps({
    patches: [{ patch: `${HEAD}stringData:\n    user: shop\n  password: ${VALUE}\n` }],
  }),
  "a substituted value that breaks the YAML": {
    ...substituting(`{${VALUE}: [a]}: b`),
    "apps/a.yaml": yaml(configMap("a", "shop", {}, { key: "${PASSWORD}" })),
  },
  "a substituted value that reads as an alias": {
    ...substituting(`*${VALUE}`),
    "apps/a.yaml": yaml(configMap("a", "shop", {}, { key: "${PASSWORD}" })),
  },
  "a value that is substituted into a child's spec": {
    ...substituting(VALUE),
    "apps/child.yaml": yaml(sync("child", "./child", { components: ["${PASSWORD}"] })),
    "child/a.yaml": yaml(configMap("a")),
  },
  "a chart that fails with a value": {
    "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version: "1.0.0" }),
    "chart/templates/a.yaml": '{{ fail (printf "%q or %s" .Values.password (b64enc .Values.password)) }}',
    "apps/db.yaml": yaml(
      secret("db", { "values.yaml": `{ password: ${VALUE} }` }),
      helmRelease("db", { ...localChart("./chart"), valuesFrom: [{ kind: "Secret", name: "db" }] }),
    ),
  },
};

test.concurrent("the diff of protect shows no value, and git still takes it", async ({ expect }) => {
  const flow = `apiVersion: v1\nkind: Secret\nmetadata: { name: flow, namespace: shop }\nstringData: { a: ${VALUE} }\n`;
  const cwd = createRepository({
    base: fleet({ "apps/db.yaml": yaml(secret("db", { password: VALUE })), "apps/flow.yaml": flow }),
  });
  const { stdout } = await cli(cwd, ["protect", "Secret/shop/*"]);
  expect(stdout).not.toContain(VALUE);
  expect(stdout).toContain("The edit to apps/flow.yaml is not shown");
  await succeed("git", ["apply"], { cwd, input: stdout });
  expect((await cli(cwd, ["protect", "Secret/shop/db"])).stdout).toContain("Already protected");
});

test.concurrent.for(Object.entries(CASES))("%s stays out of the reports", async ([, change], { expect }) => {
  const cwd = createRepository({ base: fleet(ballast), change });
  const outputs = await Promise.all([cli(cwd, ["check", ...PR, "--format=json"]), cli(cwd, ["audit"])]);
  expect(outputs[1].stdout).toMatch(/does not (build|render)/);
  for (const spelling of SPELLINGS) expect(JSON.stringify(outputs)).not.toContain(spelling);
});

test.concurrent.for(["tok9f3a7c1e55", "prod"])(
  "%s in a name shows as its variable, and the printed commands work",
  async (value, { expect }) => {
    const cwd = createRepository({
      base: fleet({
        ...ballast,
        ...substituting(value),
        [POLICY]: "requireScope: true\n",
        "apps/db.yaml": yaml(claim("db-${PASSWORD}")),
      }),
      change: { "apps/db.yaml": null },
    });
    const run = async (...args) => (await cli(cwd, [...args, "--format=json"])).stdout;
    const outputs = [await run("check", ...PR), await run("audit", "--head=main"), await run("replay", "--head=pr")];
    const { removals, declareCommand, nextSteps } = JSON.parse(outputs[0]);
    expect(removals).toMatchObject([{ name: "db-${PASSWORD}", cluster: "clusters/prod", fate: "deleted" }]);

    await succeed("git", ["checkout", "-q", "pr"], { cwd });
    await succeed("sh", ["-c", declareCommand], { cwd });
    expect(JSON.parse(await run("check", ...PR)).verdict).toBe("declared");

    await succeed("git", ["checkout", "-q", "main"], { cwd });
    const [, pattern] = /--keep '(.*)'/.exec(nextSteps.map(({ code }) => code?.text).join());
    outputs.push(await run("protect", pattern));
    expect(JSON.parse(outputs[3]).files).toEqual(["apps/db.yaml"]);
    expect(outputs.join()).not.toContain(`db-${value}`);
  },
);
