// What the gate may conclude from the live owners of a source.
import { expect, test } from "vitest";
import { receiveAlerts } from "../support/alerts.ts";
import { APPS, gatedSources } from "../support/gated.ts";
import {
  claim,
  configMap,
  dropOld,
  helmRelease,
  MARKER,
  object,
  POLICY,
  PRUNE_DISABLED,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { idsOf, rulesOf, until } from "../support/programs.ts";
import { commit, git } from "../support/repository.ts";

const gated = gatedSources();

test("a protection that the role cannot read counts only once Flux has applied it", async () => {
  const lease = (metadata) => ({
    "apps/lease.yaml": yaml(object("coordination.k8s.io/v1", "Lease", undefined, "seat", {}, metadata)),
  });
  const fleet = await gated({ files: { ...APPS, ...lease(), [POLICY]: yaml({ protect: ["Lease/*/*"] }) } });
  const protecting = fleet.push(lease({ annotations: PRUNE_DISABLED }));
  await fleet.pass();
  const removing = fleet.push({ "apps/lease.yaml": null });
  expect([(await fleet.pass()).verdict, await fleet.pin()]).toEqual(["block", protecting]);
  await fleet.apply(protecting);
  expect([idsOf(await fleet.pass(), "kept"), await fleet.pin()]).toEqual([[`Lease/${fleet.name}/seat`], removing]);
});

test("the marker of a branch that was behind does not cover what the main branch had gained", async () => {
  const fleet = await gated();
  await fleet.apply(fleet.push({ "apps/later.yaml": yaml(claim("later")) }));

  await fleet.pass();
  git(fleet.directory, "switch", "pr");
  commit(fleet.directory, { message: MARKER, files: dropOld });
  git(fleet.directory, "switch", "main");
  git(fleet.directory, "merge", "--no-ff", "-m", "Merge pull request #1 from acme/pr", "pr");
  const slip = fleet.push({ "apps/later.yaml": null });
  expect((await fleet.pass()).verdict).toBe("block");
  expect(await fleet.pin()).not.toBe(slip);
});

test("a source that nothing reads is held, and a release that reads it through a HelmChart is judged", async () => {
  const chart = (version, ...objects) => ({
    "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "db", version }),
    "chart/templates/all.yaml": yaml(configMap("a"), ...objects),
  });
  const fleet = await gated({ files: { ...APPS, ...chart("1.0.0", claim("db")) } });
  const { name } = fleet;
  await fleet.kubectl("delete", "kustomization", name);
  fleet.push(chart("1.0.1"));
  expect((await fleet.pass()).errors).toEqual([expect.stringContaining("No Kustomization or HelmRelease reads")]);

  await fleet.cluster.apply(
    yaml(
      source("HelmChart", name, { chart: "./chart", sourceRef: { kind: "GitRepository", name } }),
      helmRelease(name, { chartRef: { kind: "HelmChart", name, namespace: "flux-system" } }, { namespace: name }),
    ),
  );
  expect([idsOf(await fleet.pass()), await fleet.pin()]).toEqual([["PersistentVolumeClaim/shop/db"], fleet.start]);
});

test("the cluster has the name of its root, so the policy's overrides apply", async () => {
  const policy = yaml({ overrides: [{ cluster: "clusters/prod", forbid: ["ConfigMap/*/licence"] }] });
  const fleet = await gated({
    files: { ...APPS, "apps/licence.yaml": yaml(configMap("licence", null)), [POLICY]: policy },
  });
  await fleet.cluster.apply(yaml(sync("root", "./clusters/prod")));
  const entries = [{ id: `flux-system_${fleet.name}_kustomize.toolkit.fluxcd.io_Kustomization`, v: "v1" }];
  await fleet.kubectl(
    "patch",
    "kustomization",
    "root",
    "--subresource=status",
    "--type=merge",
    "-p",
    JSON.stringify({ status: { inventory: { entries } } }),
  );
  fleet.push({ "apps/licence.yaml": null });
  expect(rulesOf(await fleet.pass())).toEqual(["forbidden"]);
});

test("a hold that notification-controller refuses is told again", async () => {
  const { flag, posts } = await receiveAlerts(3);
  const fleet = await gated();
  fleet.push(dropOld);
  const { lines } = fleet.launch("--interval=200ms", flag);
  await until(() => lines.length === 2, "the second try");
  expect([posts.length, lines[0]]).toEqual([4, expect.stringContaining("could not be announced")]);
});
