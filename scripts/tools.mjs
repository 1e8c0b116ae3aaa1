// Finds the programs that tests, the demo and the benchmark run. What is not on PATH goes into .tools/.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { which } from "@actions/io";
import { build } from "esbuild";
import { publishedRelease } from "./releases.mjs";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TOOLS = join(ROOT, ".tools");
export const BIN = join(TOOLS, "bin");

/** Each program's conda-forge package, and its name there. Versions that would clash have a prefix of their own. */
const CONDA = {
  flux: ["flux=2.8.8"],
  helm: ["kubernetes-helm=4.2.0"],
  kubectl: ["kubernetes-client=1.34.3"],
  "kube-apiserver": ["kubernetes-server=1.34.3"],
  etcd: ["etcd=3.4.16"],
  act: ["act=0.2.87"],
  actionlint: ["actionlint=1.7.12"],
  conftest: ["conftest"],
  sops: ["go-sops=3.13.1"],
  gitea: ["gitea=1.25.5"],
  helm3: ["kubernetes-helm=3", "helm"],
  node20: ["nodejs=20", "node"],
  node24: ["nodejs=24", "node"],
};

/** The version of each program that comes from npm. Only the slow tests run them, so they stay out of package.json. */
const NPM = { "gitlab-ci-local": "4.75.1" };

const run = (program, args, env) =>
  execFileSync(program, args, { env, stdio: ["ignore", process.stderr, process.stderr] });

function fromConda(name) {
  const [spec, program = name] = CONDA[name];
  const prefix = join(TOOLS, "conda", name);
  rmSync(prefix, { recursive: true, force: true });
  run("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    spec,
  ]);
  return join(prefix, "bin", program);
}

function fromNpm(name) {
  const directory = join(TOOLS, "npm", name);
  mkdirSync(directory, { recursive: true });
  // Without a package.json here, npm would look upwards and install into the project.
  writeFileSync(join(directory, "package.json"), JSON.stringify({ dependencies: { [name]: NPM[name] } }));
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd: directory,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  return join(directory, "node_modules/.bin", name);
}

/** Unpacked rather than installed, with package lists of its own, so that it needs no root and starts no service. */
function fromDebian(name) {
  const directory = join(TOOLS, "debian");
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(join(directory, "lists/partial"), { recursive: true });
  const apt = `apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)"`;
  run("sh", [
    "-ec",
    `cd "$1"; ${apt} update || true; ${apt} download ${name}; dpkg -x ./*.deb .; rm -r lists`,
    "sh",
    directory,
  ]);
  return join(directory, "usr/bin", name);
}

/** The product's own installer, which checks a download against its checksum. */
async function fromMakers(name) {
  const outfile = join(TOOLS, "installer.mjs");
  await build({
    stdin: {
      contents: 'export * from "./install.ts"; export * from "./releases.ts";',
      resolveDir: join(ROOT, "src/system/programs"),
    },
    banner: { js: 'import{createRequire as r}from"node:module";const require=r(import.meta.url);' },
    bundle: true,
    platform: "node",
    format: "esm",
    outfile,
  });
  const { install, FLUX, HELM, FLUX_OPERATOR } = await import(pathToFileURL(outfile));
  const release = { flux: FLUX, helm: HELM, "flux-operator": FLUX_OPERATOR }[name] ?? (await publishedRelease(name));
  return install(release, join(TOOLS, "releases"));
}

/** It has no package. The product downloads its release, and tests build it where Go is at hand. */
function operatorFromSource() {
  const directory = join(TOOLS, "go");
  const env = { ...process.env, GOBIN: directory, CGO_ENABLED: "0" };
  const source = "github.com/controlplaneio-fluxcd/flux-operator/cmd/cli@v0.58.1";
  // Without optimisation it builds in about half the time.
  run("go", ["install", "-gcflags=all=-N -l", source], env);
  return join(directory, "cli");
}

async function locate(name) {
  if (name === `node${Number.parseInt(process.versions.node, 10)}`) return process.execPath;
  // The tests run an npm program with a Node of their choice, which a compiled build on PATH would not allow.
  const found = !NPM[name] && (await which(name));
  if (found) return found;
  console.error(`Installing ${name} into .tools/`);
  if (NPM[name]) return fromNpm(name);
  if (name === "flux-operator" && (await which("go"))) return operatorFromSource();
  if (CONDA[name] && (await which("micromamba"))) return fromConda(name);
  return name === "docker-registry" && (await which("apt-get")) ? fromDebian(name) : fromMakers(name);
}

/** Puts these programs on this process's PATH. */
export async function useTools(names) {
  mkdirSync(BIN, { recursive: true });
  for (const name of names.filter((each) => !existsSync(join(BIN, each)))) {
    rmSync(join(BIN, name), { force: true });
    symlinkSync(await locate(name), join(BIN, name));
  }
  process.env.PATH = `${BIN}${delimiter}${process.env.PATH}`;
}
