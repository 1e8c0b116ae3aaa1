import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { MachineError } from "../../model/errors.ts";
import type { Fields } from "../../model/fields.ts";
import { listAt } from "../../model/fields.ts";
import { KUSTOMIZE_GROUP, type KubeObject, objectsOf } from "../../model/objects.ts";
import { parseDocuments, toYaml } from "../../model/yaml.ts";
import { withScratch, writeFiles } from "../scratch.ts";
import { flux, NO_CLUSTER, onFreeCore } from "./programs.ts";
import { crashed, cutShort } from "./run.ts";

export interface Build {
  readonly name: string;
  readonly namespace: string;
  readonly spec: Fields;
  readonly path: string;
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly directories: readonly string[];
  readonly seconds: number;
  readonly strict?: boolean;
  /** A build with fewer objects than this may have been cut. */
  readonly least?: number;
}

/** The objects, or flux's own words for why it does not build. */
export type BuildResult = { readonly objects: KubeObject[] } | { readonly failure: string };

const labelOfBuild = ({ name, namespace }: Pick<Build, "name" | "namespace">): string =>
  `flux build of Kustomization/${namespace}/${name}`;

/** One `flux build` in a directory of its own: it writes into its path, and two in one tree corrupt each other. */
function runBuild({
  name,
  namespace,
  spec,
  path,
  files,
  directories,
  seconds,
  strict = false,
}: Build): Promise<BuildResult> {
  return onFreeCore(() =>
    withScratch("build", async (scratch) => {
      const cwd = join(scratch, "source");
      for (const directory of ["", ...directories]) mkdirSync(join(cwd, directory), { recursive: true });
      writeFiles(cwd, files);
      const kustomization = {
        apiVersion: `${KUSTOMIZE_GROUP}/v1`,
        kind: "Kustomization",
        metadata: { name, namespace },
        spec: { ...spec, interval: "1m", prune: true, sourceRef: { kind: "GitRepository", name: "source" } },
      };
      writeFiles(scratch, [["kustomization.json", JSON.stringify(kustomization)]]);

      const label = labelOfBuild({ name, namespace });
      const args = ["build", "kustomization", "--dry-run", `--namespace=${namespace}`, `--path=./${path}`];
      // The copy is already filtered as the source would be; `!*` turns off the CLI's own, different filter.
      const flags = [
        "--kustomization-file=../kustomization.json",
        "--ignore-paths=!*",
        `--strict-substitute=${strict}`,
        "--",
        name,
      ];
      // A build is short-lived, so collecting garbage early only costs time.
      const env = { ...NO_CLUSTER, TMPDIR: scratch, GIT_TERMINAL_PROMPT: "0", GOGC: "400", GOMEMLIMIT: "384MiB" };
      const { exitCode, stdout, stderr } = await flux([...args, ...flags], { label, seconds, cwd, env });

      if (/^Build cancelled\.\.\. exiting\./m.test(stdout))
        throw new MachineError(`${label} was interrupted. Run it again.`);
      if (exitCode === 0) {
        // flux ends each document with a separator.
        if (stdout !== "" && !stdout.endsWith("\n---\n")) throw cutShort(label);
        return { objects: objectsOf(parseDocuments(stdout, `The output of ${label}`)) };
      }
      const failure = stderr.slice(stderr.indexOf("✗") + 1);
      if (exitCode !== 1 || !stderr.includes("✗")) throw crashed(label, exitCode);
      return { failure: failure.replaceAll(`${cwd}/`, "").replaceAll(cwd, ".").replaceAll(" <nil>", "").trim() };
    }),
  );
}

/** The same Kustomization, over known objects that are more and larger than these. */
function probeFor(build: Build, objects: readonly KubeObject[]): Build {
  const manifests = [...objects.map(({ body }) => toYaml(body)), ""].map((text, index) =>
    toYaml({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: `probe-${index}` }, data: { text } }),
  );
  return { ...build, spec: {}, path: "", files: new Map([["probe.yaml", manifests.join("---\n")]]) };
}

/** Flux drops some documents, so a short build can be whole. It is believed if it comes again, and a longer one comes whole. */
export async function fluxBuild(build: Build): Promise<BuildResult> {
  const result = await runBuild(build);
  if ("failure" in result || result.objects.length >= Math.max(build.least ?? 0, 1)) return result;
  const counts = await Promise.all(
    [build, probeFor(build, result.objects)].map(async (each) => listAt(await runBuild(each), "objects").length),
  );
  if (counts[0] !== result.objects.length || counts[1] !== result.objects.length + 1)
    throw cutShort(labelOfBuild(build));
  return result;
}

/** Builds YAML that is in no file. */
export const fluxBuildText = (text: string, spec: Fields, seconds: number): Promise<BuildResult> =>
  fluxBuild({
    name: "patches",
    namespace: "flux-system",
    spec,
    path: "",
    files: new Map([["objects.yaml", text]]),
    directories: [],
    seconds,
  });

/** Applies Kustomize patches and images to objects that are in no file. */
export const fluxPatch = (objects: readonly KubeObject[], spec: Fields, seconds: number): Promise<BuildResult> =>
  fluxBuildText(objects.map(({ body }) => toYaml(body)).join("---\n"), spec, seconds);
