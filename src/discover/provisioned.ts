// Roots that Terraform, OpenTofu, Bicep or a command makes. Their files are read as text, for the paths alone.

import { directoriesIn, isLoaded, loadFiles, mayHold, type Tree, textOf } from "../git/trees.ts";
import { inputsOf } from "../kustomize/inputs.ts";
import { directoriesMatching, isWithin, parentOf } from "../model/paths.ts";
import { artifactOfTree } from "../sources/tree-source.ts";
import { namedBy } from "./reach.ts";
import { clusterAt, type Root, rootObject, type Search } from "./root.ts";

interface Sighting {
  readonly expression: string;
  readonly name?: string;
  readonly prune: boolean;
}

const PROVISIONING = /\.(tf|tofu|tfvars|bicep|bicepparam)$/;
const SCRIPTS = /(^|\/)(makefile|justfile|readme\.md|taskfile\.ya?ml)$|\.(sh|ps1|azcli)$/i;
const COMMAND = /\bflux (?:bootstrap|create kustomization) .*|--kustomization (?:\w+=\S+ *)+/g;
const EXPRESSION = String.raw`("(?:\$\{[^}\n]*\}|[^"\n])*"|'[^'\n]*'|[\w.]+)`;

const attribute = (block: string, names: string): string | undefined =>
  new RegExp(String.raw`\b(?:${names})"?\s*[:=]\s*${EXPRESSION}`).exec(block)?.[1];

/** The text between the braces that open at the end of each match, with the match's first group. */
function blocksAfter(text: string, opening: RegExp): { label?: string; body: string }[] {
  const found: { label?: string; body: string }[] = [];
  let end = 0;
  for (const { index, 0: whole, 1: label } of text.matchAll(opening)) {
    if (index < end) continue;
    let depth = 1;
    for (end = index + whole.length; end < text.length && depth > 0; end++)
      depth += { "{": 1, "}": -1 }[text.charAt(end)] ?? 0;
    found.push({ label, body: text.slice(index + whole.length, end - 1) });
  }
  return found;
}

function sightingsIn(text: string): Sighting[] {
  const bootstraps = [
    ...blocksAfter(text, /"flux_(?:bootstrap_git|sync)"\s+"[^"]*"\s*\{|\bsync\s*=\s*\{/g).map(({ body }) =>
      attribute(body, "path|target_path"),
    ),
    ...[...text.matchAll(/"instance\.sync\.path"/g)].map(({ index }) =>
      attribute(text.slice(index, index + 300), "value"),
    ),
  ];
  // Azure's extension makes a Kustomization of each entry, and prunes only where it is told to.
  const azure = [
    ...blocksAfter(text, /\bkustomizations\s*\{/g),
    ...blocksAfter(text, /\bkustomizations\s*[:=]\s*\{/g).flatMap(({ body }) =>
      blocksAfter(body, /([\w-]+)["']?\s*[:=]\s*\{/g),
    ),
  ];
  return [
    ...bootstraps.flatMap((expression) => (expression ? [{ expression, prune: true }] : [])),
    ...azure.flatMap(({ label, body }) => {
      const expression = attribute(body, "path");
      const name = label ?? /^"([\w-]+)"$/.exec(attribute(body, "name") ?? "")?.[1];
      const prune = (attribute(body, "prune|garbage_collection_enabled") ?? "false") !== "false";
      return expression ? [{ expression, name, prune }] : [];
    }),
  ];
}

/** The texts that an expression can stand for: itself, or the values that its module, or else any file, gives that name. */
function pathsOf(expression: string, file: string, texts: ReadonlyMap<string, string>): string[] {
  if (/^["']/.test(expression)) return [expression.slice(1, -1)];
  const name = expression.split(".").at(-1);
  const value = new RegExp(
    String.raw`(?:variable "${name}"\s*\{[^}]*?default|^[ \t]*(?:param |var )?${name}(?: string)?)\s*=\s*["'](.*)["']`,
    "gm",
  );
  const all = [...texts].flatMap(([place, text]) =>
    [...text.matchAll(value)].map(([, path = ""]) => ({ place, path })),
  );
  const near = all.filter(({ place }) => isWithin(parentOf(file), place));
  return (near.length > 0 ? near : all).map(({ path }) => path);
}

async function textsOf(tree: Tree, names: RegExp): Promise<Map<string, string>> {
  const files = [...tree.files.values()].filter(({ path, type }) => type === "file" && names.test(path));
  await loadFiles(files);
  return new Map(files.filter(isLoaded).map((file) => [file.path, textOf(file).replace(/^[ \t]*(#|\/\/).*/gm, "")]));
}

function rootsAt({ tree, known }: Search, sightings: readonly (Sighting & { readonly file: string })[]): Root[] {
  const found = sightings
    // The top, or a path that is all variables, could be that of any repository.
    .filter(({ expression }) => /\w/.test(expression.replace(/\$\{[^}]*\}/g, "")))
    .flatMap((sighting) =>
      directoriesMatching(sighting.expression, directoriesIn(tree)).map((directory) => {
        const { manifests, directories } = inputsOf(artifactOfTree(tree), directory);
        return { ...sighting, directory, manifests, reaches: [...directories, ...namedBy(manifests, tree)] };
      }),
    );
  const isPartOfAnother = (directory: string): boolean =>
    known.some(({ cluster }) => isWithin(directory, cluster)) ||
    found.some((other) => other.directory !== directory && other.reaches.includes(directory));
  return found
    .filter(
      ({ directory, manifests }) =>
        manifests.some((file) => mayHold(file, "apiVersion")) && !isPartOfAnother(directory),
    )
    .sort((a, b) => Number(b.prune) - Number(a.prune))
    .map(({ file, directory, name, prune }) => ({
      cluster: clusterAt(directory),
      object: rootObject(directory, { prune, sourceRef: { kind: "GitRepository", name: "flux-system" } }, name),
      inferred: `${file} points Flux at it`,
    }));
}

export async function provisionedRoots(search: Search): Promise<Root[]> {
  const texts = await textsOf(search.tree, PROVISIONING);
  const sightings = [...texts].flatMap(([file, text]) =>
    (/flux/i.test(text) ? sightingsIn(text) : []).flatMap((sighting) =>
      pathsOf(sighting.expression, file, texts).map((expression) => ({ ...sighting, expression, file })),
    ),
  );
  return rootsAt(search, sightings);
}

/** The last resort: a command in a script or a README that makes a Kustomization. */
export async function commandedRoots(search: Search): Promise<Root[]> {
  const texts = search.known.length === 0 ? await textsOf(search.tree, SCRIPTS) : [];
  const sightings = [...texts].flatMap(([file, text]) =>
    [...text.replace(/[\\`]\r?\n/g, " ").matchAll(COMMAND)].flatMap(([command]) => {
      const expression = /\bpath[= ]["']?([^\s"']+)/.exec(command)?.[1]?.replace(/\$(\w+)/g, "$${$1}");
      const name = /(?:\bname=|create kustomization +)([\w-]+)/.exec(command)?.[1];
      return expression ? [{ file, expression, name, prune: /bootstrap|prune(?![= ]false)/.test(command) }] : [];
    }),
  );
  return rootsAt(search, sightings);
}
