// Usage: node examples/history.mjs NEW-DIRECTORY
// Gives the example fleet a made-up half year: version bumps, previews that come and go, two slips and a retirement.
import { exampleRepository } from "./repository.mjs";

const at = (day, minutes = 0) => new Date(Date.UTC(2026, 0, 5 + day, 10, minutes));
const { read, commit } = exampleRepository(process.argv[2], at(0));

const configMaps = (prefix, count) =>
  Array.from(
    { length: count },
    (_, n) => `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${prefix}-${n}\n  namespace: shop\n`,
  ).join("");
const owner = (name) => read("clusters/prod/apps.yaml").replaceAll("apps", name);

function slip(day, message, path, text, minutes) {
  const before = read(path);
  commit(message, { [path]: text }, at(day, 30));
  commit(`Revert "${message}"`, { [path]: before }, at(day, 30 + minutes));
}

commit(
  "Add previews and monitoring",
  {
    "clusters/prod/previews.yaml": owner("previews"),
    "previews/current.yaml": configMaps("preview-0", 2),
    "previews/shared.yaml": configMaps("preview-shared", 60),
    "clusters/prod/monitoring.yaml": owner("monitoring"),
    "monitoring/dashboards.yaml": configMaps("dashboard", 24),
    "monitoring/legacy.yaml": configMaps("legacy", 15),
    "monitoring/alerts.yaml": configMaps("alert", 40),
  },
  at(0, 5),
);

for (let day = 1; day <= 180; day++) {
  commit(
    `Bump web to 1.4.${day}`,
    { "apps/web/web.yaml": read("apps/web/web.yaml").replace(/:1\.4\.\d+/, `:1.4.${day}`) },
    at(day),
  );
  const size = [1, 2, 8, 1, 3, 2, 4, 1, 11, 2][(day / 6) % 10];
  if (size) commit("Rotate previews", { "previews/current.yaml": configMaps(`preview-${day}`, size) }, at(day, 10));
  if (day === 47)
    slip(
      day,
      "Sort the list of apps",
      "apps/kustomization.yaml",
      read("apps/kustomization.yaml").replace("  - orders.yaml\n", ""),
      12,
    );
  if (day === 121) slip(day, "Move dashboards to a new folder", "monitoring/dashboards.yaml", null, 95);
  if (day === 149)
    commit(
      "Retire the legacy dashboards\n\nflux: intentional removal",
      { "monitoring/legacy.yaml": null },
      at(day, 30),
    );
}
