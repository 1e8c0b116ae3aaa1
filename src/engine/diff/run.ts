import { cpSync, existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { GuardError } from "../../model/errors.ts";
import type { PolicyHazards } from "../../model/hazards/hazard.ts";
import { isYamlFile, resolvePath } from "../../model/paths.ts";
import { secretValuesIn, valuesOfLines } from "../../model/secret-values.ts";
import { decode } from "../../model/text.ts";
import { isDirectory } from "../../system/disk.ts";
import { flux, onFreeCore } from "../../system/programs/programs.ts";
import { withScratch } from "../../system/scratch.ts";
import { type Diff, parseDiffText, UNCONFIRMED } from "./text.ts";

export interface DiffTarget {
  readonly name: string;
  readonly namespace: string;
  readonly path: string;
  readonly file?: string;
}

export interface DiffOptions {
  /** Where relative paths start. */
  readonly directory: string;
  /** The checkout, which each run gets a copy of. */
  readonly root: string;
  readonly context?: string;
  readonly recursive: boolean;
  readonly hazards?: PolicyHazards;
  readonly localSources: readonly string[];
  readonly seconds: number;
}

/**
 * Copies what a source would ship: no Git data, and no symlink, through which flux could read or write elsewhere. It
 * collects the YAML and env files in `texts`, so that their secrets can be masked if flux's error quotes one.
 */
function copyCheckout(from: string, to: string, texts: Map<string, string>): void {
  cpSync(from, to, {
    recursive: true,
    filter: (path) => {
      if (path === from) return true;
      const stat = lstatSync(path);
      if (stat.isFile() && /\.(ya?ml|env)$/.test(path)) texts.set(path, decode(readFileSync(path)));
      // The scratch directory can lie inside the checkout.
      return basename(path) !== ".git" && !to.startsWith(`${path}/`) && (stat.isFile() || stat.isDirectory());
    },
  });
}

function requireDirectory(given: string, directory: string, what: string): string {
  const path = resolve(directory, given);
  if (isDirectory(path)) return realpathSync(path);
  throw new GuardError(
    `The ${what} ${given} is not a directory. If the change removes it, Flux will stop with an error.`,
  );
}

/** Runs the real `flux diff` in a private copy, since flux writes into the path that it builds. */
export function runDiff(target: DiffTarget, options: DiffOptions): Promise<Diff> {
  const { directory, context, seconds } = options;
  const root = realpathSync(options.root);
  return onFreeCore(() =>
    withScratch("diff", async (scratch) => {
      const texts = new Map<string, string>();
      const cwd = join(scratch, "checkout");
      copyCheckout(root, cwd, texts);
      const inside = (path: string): string | undefined => resolvePath("", relative(root, path));

      const path = inside(requireDirectory(target.path, directory, "path"));
      if (path === undefined) throw new GuardError(`The path ${target.path} lies outside the checkout, ${root}.`);
      const sources = options.localSources.map((mapping, index) => {
        const [source, given = ""] = mapping.split("=");
        const local = requireDirectory(given, directory, "local source");
        const copy = inside(local) === undefined ? join(scratch, `source-${index}`) : join(cwd, inside(local) ?? "");
        if (!existsSync(copy)) copyCheckout(local, copy, texts);
        return `--local-sources=${source}=${copy}`;
      });
      const args = [
        ...["diff", "kustomization", `--namespace=${target.namespace}`, `--path=./${path}`, "--progress-bar=false"],
        ...(context ? [`--context=${context}`] : []),
        ...(target.file ? [`--kustomization-file=${resolve(directory, target.file)}`] : []),
        ...(options.recursive ? ["--recursive", ...sources] : []),
        ...["--", target.name],
      ];
      // KUBECONFIG may be relative to where the user is, and flux runs elsewhere.
      const configs = process.env.KUBECONFIG?.split(":").filter(Boolean) ?? [];
      const env = { KUBECACHEDIR: join(scratch, "cache"), KUBECONFIG: configs.map((file) => resolve(file)).join(":") };
      const label = `flux diff of ${target.name}`;
      const { exitCode, stdout, stderr } = await flux(args, { label, seconds, cwd, env });
      // Client libraries log to stderr too, so keep only flux's own errors and warnings.
      const verdictLines = stderr.split("\n").filter((line) => /^(✗|⚠)/.test(line));
      const secrets = (): string[] =>
        [...texts].flatMap(([file, text]) => (isYamlFile(file) ? secretValuesIn(text) : valuesOfLines(text)));
      const said = verdictLines.map((line) => line.replaceAll(`${cwd}/`, ""));
      const diff = parseDiffText([stdout, ...said].join("\n"), exitCode, secrets);
      if (diff.unconfirmed) throw new GuardError(UNCONFIRMED);
      return diff;
    }),
  );
}
