import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startCluster } from "./cluster.ts";
import { ballast, claim, configMaps, database, fleet, PRUNE_DISABLED, secret, sync, yaml } from "./manifests.ts";
import { ROOT } from "./programs.ts";
import { temporary, write } from "./repository.ts";

export const LIVE_FLEET = fleet({
  ...ballast,
  "apps/old.yaml": yaml(configMaps("old", 6)),
  "apps/few.yaml": yaml(configMaps("few", 2)),
  "apps/data.yaml": yaml(claim("data")),
  "apps/safe.yaml": yaml(claim("safe", { annotations: PRUNE_DISABLED })),
  "apps/orders.yaml": yaml(database("orders")),
  "apps/login.yaml": yaml(secret("login", { password: "correct-horse-battery" })),
  "apps/blog.yaml": yaml(sync("blog", "./blog")),
  "blog/config.yaml": yaml(configMaps("blog", 6)),
  "blog/more.yaml": yaml(configMaps("more", 4)),
});

/** A cluster that has applied that fleet, and has the role that we ship. */
export async function startLiveFleet() {
  const cluster = await startCluster();
  const directory = write(temporary(), LIVE_FLEET);
  try {
    await cluster.apply(yaml(sync("flux-system", "./clusters/prod")));
    await cluster.reconcile("flux-system", directory, "./clusters/prod");
    await cluster.reconcile("infra", directory, "./infra");
    await cluster.kubectl(["wait", "--for=condition=Established", "crd", "--all"]);
    for (const name of ["apps", "blog"]) await cluster.reconcile(name, directory, `./${name}`);
    await cluster.apply(readFileSync(join(ROOT, "deploy/live-inventory-rbac.yaml"), "utf8"));
    return { ...cluster, reader: await cluster.as("flux-prune-guard") };
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}
