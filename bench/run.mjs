// Usage: npm run bench -- [--only replay|check|gate] [--size APPS] [--case NAME] [--against DIST] [REPOSITORY [COMMIT...]]
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { useTools } from "../scripts/tools.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    size: { type: "string", default: "1000" },
    case: { type: "string", multiple: true },
    against: { type: "string" },
  },
});
await useTools(["flux", "helm"]);
const { benchAgainst } = await import("./against.mjs");
const { benchCommit, benchFleets, CASES } = await import("./check.mjs");
const { generateHistory } = await import("./fleet.mjs");
const { scratch } = await import("./measure.mjs");
const { benchReplay } = await import("./replay.mjs");

const [given, ...commits] = positionals;
const [repository, against] = [given, values.against].map((path) => path && resolve(process.env.INIT_CWD ?? ".", path));
const only = values.only ?? (against || values.case ? "check" : undefined);
const cases = values.case ?? Object.keys(CASES);
if (cases.some((name) => !CASES[name])) {
  console.error(`--case takes ${Object.keys(CASES).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores`);

if (only === "gate") {
  await useTools(["kubectl", "kube-apiserver", "etcd"]);
  await (await import("./gate.mjs")).benchGate(500);
  process.exit();
}
if (only !== "check") await benchReplay(repository ?? generateHistory(join(scratch, "history"), 50, 200));
if (only !== "replay" && !repository) await benchFleets(Number(values.size), cases, against);
if (only !== "replay" && repository) {
  for (const commit of commits.length > 0 ? commits : ["HEAD"]) {
    const change = [commit, repository, `${commit}^`, commit];
    await (against ? benchAgainst(against, ...change) : benchCommit(...change));
  }
}
