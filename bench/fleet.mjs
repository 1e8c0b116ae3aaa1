// Generates a repository in which one root declares every app, the shape that is hardest on a root's build.
import { execFileSync } from "node:child_process";

export const OBJECTS_PER_APP = 50;
export const SOURCE_URL = "https://git.example.com/acme/fleet";
const FILES_PER_APP = 5;

const range = (count) => Array.from({ length: count }, (_, index) => index);

const kustomization = (name, path, more = "") => `---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ${name}
  namespace: flux-system
spec:
  interval: 10m
  path: ./${path}
  prune: true
  sourceRef:
    kind: GitRepository
    name: flux-system
${more}`;

const appSpec = (app) => `  patches:
    - target: { kind: ConfigMap, name: app-${app}-2-.* }
      patch: '[{ "op": "add", "path": "/data/tier", "value": "prod" }]'
  postBuild:
    substitute:
      APP: app-${app}
    substituteFrom:
      - { kind: ConfigMap, name: cluster-settings }
`;

const configMap = (name, data) => `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n${data}`;

const settings = configMap("cluster-settings\n  namespace: flux-system", "  DOMAIN: example.com\n");
const host = `  host: \${APP}.\${DOMAIN}\n`;

const component = `apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - alerts.yaml
labels:
  - pairs: { team: platform }
`;

const source = `---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: flux-system
  namespace: flux-system
spec:
  interval: 1m
  url: ${SOURCE_URL}
  ref:
    branch: main
`;

/** The component adds one object, so the first file has one fewer. */
const part = (app, file, value) =>
  range(OBJECTS_PER_APP / FILES_PER_APP - (file === 0 ? 1 : 0))
    .map((n) => configMap(`app-${app}-${file}-${n}`, `  image: ${value}\n${n === 0 ? host : ""}`))
    .join("");

const list = (app) => `apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: app-${app}
components:
  - ../../components/common
patches:
  - path: patch.yaml
resources:
${range(FILES_PER_APP)
  .map((file) => `  - part-${file}.yaml\n`)
  .join("")}`;

const write = (path, text) => `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;

const commit = (branch, lines) =>
  `commit refs/heads/${branch}\ncommitter Bench <bench@example.com> 1700000000 +0000\ndata 0\n` +
  `${branch === "main" ? "" : "from refs/heads/main\n"}${lines.join("")}\n`;

const bump = (app, value = "v2") => write(`apps/app-${app}/part-0.yaml`, part(app, 0, value));

function create(directory, size, commits) {
  const fleet = commit("main", [
    write("README.md", "# Fleet\n"),
    write("clusters/prod/flux-system/gotk-sync.yaml", source + kustomization("flux-system", "clusters/prod")),
    write("clusters/prod/settings.yaml", settings),
    write("components/common/kustomization.yaml", component),
    write("components/common/alerts.yaml", configMap("alerts", host)),
    ...range(size).flatMap((app) => [
      write(`clusters/prod/apps/app-${app}.yaml`, kustomization(`app-${app}`, `apps/app-${app}`, appSpec(app))),
      write(`apps/app-${app}/patch.yaml`, configMap(`app-${app}-0-0`, "  size: large\n")),
      write(`apps/app-${app}/kustomization.yaml`, list(app)),
      ...range(FILES_PER_APP).map((file) => write(`apps/app-${app}/part-${file}.yaml`, part(app, file, "v1"))),
    ]),
  ]);
  execFileSync("git", ["init", "--quiet", "--initial-branch=main", directory]);
  execFileSync("git", ["fast-import", "--quiet"], { cwd: directory, input: [fleet, ...commits].join("") });
  return directory;
}

/** `main` has the fleet. Each other branch is one commit on top of it. */
export const generateFleet = (directory, size) =>
  create(directory, size, [
    commit("docs", [write("README.md", "# The fleet\n")]),
    commit("one-app", [bump(0)]),
    commit(
      "every-app",
      range(size).map((app) => bump(app)),
    ),
    commit("nothing-left", ["D clusters/prod/apps\n", "D apps\n"]),
  ]);

/** Version bumps on `main`, of which every twentieth empties a file instead. */
export const generateHistory = (directory, size, length) =>
  create(
    directory,
    size,
    range(length).map((n) =>
      commit("main", [n % 20 === 19 ? write(`apps/app-${n % size}/part-1.yaml`, "") : bump(n % size, `v${n + 2}`)]),
    ),
  );
