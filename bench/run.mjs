// Usage: npm run bench -- [--only replay|check|gate] [--size APPS] [REPOSITORY [COMMIT...]]
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { useTools } from "../scripts/tools.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, size: { type: "string", default: "1000" } },
});
await useTools(["flux", "helm"]);
const { benchCommit, benchFleets } = await import("./check.mjs");
const { generateHistory } = await import("./fleet.mjs");
const { scratch } = await import("./measure.mjs");
const { benchReplay } = await import("./replay.mjs");

const [given, ...commits] = positionals;
const repository = given && resolve(process.env.INIT_CWD ?? ".", given);
console.log(`Node ${process.version}, ${availableParallelism()} cores`);

if (values.only === "gate") {
  await useTools(["kubectl", "kube-apiserver", "etcd"]);
  await (await import("./gate.mjs")).benchGate(500);
  process.exit();
}
if (values.only !== "check") await benchReplay(repository ?? generateHistory(join(scratch, "history"), 50, 200));
if (values.only !== "replay" && !repository) await benchFleets(Number(values.size));
if (values.only !== "replay" && repository) {
  for (const commit of commits.length > 0 ? commits : ["HEAD"])
    await benchCommit(commit, repository, `${commit}^`, commit);
}
