import { test } from "vitest";
import {
  ciphertext,
  configMap,
  fleet,
  gitRepository,
  helmRelease,
  kustomize,
  localChart,
  source,
  sync,
  yaml,
} from "../support/manifests.ts";
import { json } from "../support/programs.ts";
import { createRepository } from "../support/repository.ts";

const from = (kind, name) => ({ sourceRef: { kind, name, namespace: "flux-system" } });
const chart = (name, template) => ({
  [`charts/${name}/Chart.yaml`]: `{ apiVersion: v2, name: ${name}, version: 1.0.0 }`,
  [`charts/${name}/templates/all.yaml`]: template,
});

test("the advice for an unseen owner follows from what hides it", async ({ expect }) => {
  const plain = localChart("charts/plain");
  const directory = createRepository({
    base: fleet({
      "apps/settings.yaml": yaml(configMap("settings")),
      "clusters/prod/sources.yaml": yaml(
        gitRepository("other", { url: "https://git.example.com/acme/other" }),
        gitRepository("plain-http", { url: "http://git.example.com/acme/other" }),
        gitRepository("variable", { url: "https://git.example.com/acme/${TEAM}" }),
        gitRepository("tagged", { ref: { tag: "v9.0.0" } }),
        gitRepository("including", { include: [{ repository: { name: "tagged" }, toPath: "vendor" }] }),
        source("OCIRepository", "no-scheme", { url: "registry.example.com/team", ref: { tag: "1.0.0" } }),
        source("HelmRepository", "charts", { url: "https://charts.example.com" }),
      ),
      "clusters/prod/teams.yaml": yaml(
        sync("offline", "./team", from("GitRepository", "other")),
        sync("git", "./team", from("GitRepository", "plain-http")),
        sync("variable", "./team", from("GitRepository", "variable")),
        sync("tagged", "./team", from("GitRepository", "tagged")),
        sync("included", "./vendor", from("GitRepository", "including")),
        sync("artifact", "./team", from("OCIRepository", "no-scheme")),
        sync("bucket", "./team", from("Bucket", "team")),
        sync("remote", "./remote"),
        sync("broken", "./encrypted-volumes"),
      ),
      "remote/kustomization.yaml": kustomize({ resources: ["https://git.example.com/acme/base.git//deploy"] }),
      "apps/releases.yaml": yaml(
        helmRelease("pulled", { chart: { spec: { chart: "web", ...from("HelmRepository", "charts") } } }),
        helmRelease("undeclared", { chart: { spec: { chart: "web", ...from("HelmRepository", "missing") } } }),
        helmRelease("chart-at-tag", localChart("charts/plain", from("GitRepository", "tagged"))),
        helmRelease("absent-values", { ...plain, valuesFrom: [{ kind: "Secret", name: "encrypted-values" }] }),
        helmRelease("sealed", { ...plain, values: { enabled: ciphertext("eA==") } }),
        helmRelease("failing", localChart("charts/failing")),
        helmRelease("no-chart", localChart("charts")),
      ),
      ...chart("plain", yaml(configMap("plain"))),
      ...chart("failing", '{{ fail "no" }}'),
    }),
  });
  const { findings } = await json(directory, ["audit", "--no-network"]);
  const unseen = findings.filter(({ rule }) => rule === "unseen");
  const advice = (start) => expect.stringMatching(`^${start}`);
  expect(Object.fromEntries(unseen.map(({ object, step }) => [object.name, step]))).toEqual({
    offline: "Run without --no-network.",
    git: advice("Give git a login"),
    variable: advice("Give the variable a value"),
    tagged: advice("Fetch all branches"),
    included: advice("Fetch all branches"),
    artifact: advice("Run docker login"),
    bucket: advice("Commit the source's manifest"),
    remote: advice("Run without --no-network, with a login"),
    pulled: "Run without --no-network.",
    undeclared: advice("Commit the source's manifest"),
    "chart-at-tag": advice("Fetch all branches"),
    sealed: advice("Encrypt only the secret values"),
    failing: "Mend the error.",
    "no-chart": advice("Check against the cluster"),
    // The reasons of these two quote a name with "encrypted" in it, which must not decide the advice.
    broken: "Mend the error.",
    "absent-values": advice("Commit that object"),
  });
  expect(JSON.stringify(findings)).not.toContain("obstacle");
});
