// A slip in the example fleet is blocked, and then the same removal is declared.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exampleRepository } from "../examples/repository.mjs";
import { ROOT, useTools } from "./tools.mjs";

await useTools(["flux"]);
const scratch = mkdtempSync(join(tmpdir(), "demo-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const cwd = join(scratch, "fleet");
const { shell, read, commit } = exampleRepository(cwd);
const guard = (stdio, ...flags) =>
  spawnSync(process.execPath, [join(ROOT, "dist/cli.js"), "check", ...flags], { cwd, stdio });

function check(expected) {
  console.log("$ flux-prune-guard check");
  const { status } = guard("inherit");
  console.log(`(exit code ${status})\n`);
  if (status !== expected) process.exit(1);
}

console.log(
  "# A branch of examples/fleet bumps the web image, and drops one line of apps/kustomization.yaml by mistake.\n",
);
shell("git switch --quiet --create bump-web");
commit("Bump web to 1.5.0", {
  "apps/web/web.yaml": read("apps/web/web.yaml").replace("1.4.0", "1.5.0"),
  "apps/kustomization.yaml": read("apps/kustomization.yaml").replace("  - orders.yaml\n", ""),
});
check(1);

console.log("# Had the author meant it, they would run that command.\n");
shell(JSON.parse(guard("pipe", "--format=json").stdout).declareCommand);
check(0);
