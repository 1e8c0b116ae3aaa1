import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { MachineError } from "../../model/errors.ts";
import type { Fields } from "../../model/fields.ts";
import { KUSTOMIZE_GROUP } from "../../model/objects.ts";
import { withScratch, writeFiles } from "../scratch.ts";
import { flux, NO_CLUSTER } from "./programs.ts";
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

/** Flux's own words for why something does not build. */
export interface Failure {
  readonly failure: string;
}

export const labelOfBuild = ({ name, namespace }: Pick<Build, "name" | "namespace">): string =>
  `flux build of Kustomization/${namespace}/${name}`;

export const kustomizationFor = ({ name, namespace, spec, path }: Build): Fields => ({
  apiVersion: `${KUSTOMIZE_GROUP}/v1`,
  kind: "Kustomization",
  metadata: { name, namespace },
  spec: { ...spec, path: `./${path}`, interval: "1m", prune: true, sourceRef: { kind: "GitRepository", name } },
});

function writeSource(directory: string, { directories, files }: Build): void {
  for (const each of ["", ...directories]) mkdirSync(join(directory, each), { recursive: true });
  writeFiles(directory, files);
}

/**
 * What one `flux build` prints, also for the `children` that the build declares. Each gets a directory of its own:
 * flux writes into its path, and two builds in one tree corrupt each other.
 */
export function runFlux(build: Build, children: readonly Build[] = []): Promise<string | Failure> {
  const { name, namespace, path, seconds, strict = false } = build;
  return withScratch("build", async (scratch) => {
    const cwd = join(scratch, "source");
    writeSource(cwd, build);
    for (const child of children) writeSource(join(scratch, child.name), child);
    writeFiles(scratch, [["kustomization.json", JSON.stringify(kustomizationFor(build))]]);

    const sources = children.map((child) => `GitRepository/${child.namespace}/${child.name}=../${child.name}`);
    const args = [
      ...["build", "kustomization", "--dry-run", `--namespace=${namespace}`, `--path=./${path}`],
      ...(sources.length > 0 ? ["--recursive", `--local-sources=${sources.join()}`] : []),
      // The copy is already filtered as the source would be; `!*` turns off the CLI's own, different filter.
      ...["--kustomization-file=../kustomization.json", "--ignore-paths=!*", `--strict-substitute=${strict}`],
      ...["--", name],
    ];
    const label = children.length > 0 ? `flux build of ${children.length - 1} Kustomizations` : labelOfBuild(build);
    // A build is short-lived, so collecting garbage early only costs time.
    const env = { ...NO_CLUSTER, TMPDIR: scratch, GIT_TERMINAL_PROMPT: "0", GOGC: "400", GOMEMLIMIT: "384MiB" };
    const { exitCode, stdout, stderr } = await flux(args, { label, seconds, cwd, env });

    if (/^Build cancelled\.\.\. exiting\./m.test(stdout))
      throw new MachineError(`${label} was interrupted. Run it again.`);
    // flux ends each document with a separator.
    if (exitCode === 0 && stdout !== "" && !stdout.endsWith("\n---\n")) throw cutShort(label);
    if (exitCode === 0) return stdout;
    if (exitCode !== 1 || !stderr.includes("✗")) throw crashed(label, exitCode);
    const failure = stderr.slice(stderr.indexOf("✗") + 1);
    return { failure: failure.replaceAll(`${cwd}/`, "").replaceAll(cwd, ".").replaceAll(" <nil>", "").trim() };
  });
}
