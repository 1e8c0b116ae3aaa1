// The commands of the recovery guide that need no controller, on a real API server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startCluster } from "../support/cluster.ts";
import { object, sync, yaml } from "../support/manifests.ts";
import { ROOT, succeed } from "../support/programs.ts";

test("the recovery guide stops Flux, and reserves the volume for the claim that comes back", async () => {
  const { env, apply, kubectl, stop } = await startCluster();
  onTestFinished(stop);
  const claimRef = { namespace: "shop", name: "data" };
  const spec = {
    capacity: { storage: "1Gi" },
    accessModes: ["ReadWriteOnce"],
    hostPath: { path: "/data" },
    persistentVolumeReclaimPolicy: "Delete",
    claimRef: { ...claimRef, uid: "old", resourceVersion: "1" },
  };
  await apply(yaml(sync("apps", "./apps"), object("v1", "PersistentVolume", undefined, "pv-data", { spec })));

  const commands = readFileSync(join(ROOT, "docs/recover.md"), "utf8").match(/^(kubectl|flux (get|suspend)) .*/gm);
  await succeed("sh", ["-ec", commands.join("\n")], { env });

  const specOf = async (...args) => JSON.parse(await kubectl(["get", ...args, "--output=json"])).spec;
  expect(await specOf("kustomization", "apps", "--namespace=flux-system")).toMatchObject({ suspend: true });
  const volume = await specOf("persistentvolume", "pv-data");
  expect([volume.persistentVolumeReclaimPolicy, volume.claimRef]).toEqual(["Retain", claimRef]);
});
