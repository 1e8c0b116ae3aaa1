// esbuild names a chunk after its hash, so each build would add most of the bundle to the repository again. These names
// say what a chunk holds, and stay the same from build to build, which lets Git store a small change as a small delta.
import { basename, relative } from "node:path";

/** `src/commands/gate/command.ts` is `commands-gate-command`, and a package's file has the package's name. */
const labelOf = (input) =>
  (/.*node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(input)?.[1] ?? input.replace(/^src\/|\.ts$/g, "")).replace(
    /\W+/g,
    "-",
  );

/** A chunk that is loaded on demand is named for its entry, and one that several share for its last module. */
function nameOf({ entryPoint, inputs }) {
  if (entryPoint) return labelOf(entryPoint);
  return `shared-${labelOf(Object.keys(inputs).at(-1) ?? "helpers")}`;
}

/** The files of a build, with each chunk renamed, and every import of it too. */
export function withStableNames({ metafile, outputFiles }) {
  const chunks = Object.entries(metafile.outputs).filter(([path]) => path.startsWith("dist/chunks/"));
  const firstInput = ([, { inputs }]) => Object.keys(inputs)[0] ?? "";
  const [names, counts] = [new Map(), new Map()];
  for (const [path, chunk] of chunks.sort((a, b) => (firstInput(a) < firstInput(b) ? -1 : 1))) {
    const name = nameOf(chunk);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    names.set(basename(path), `${name}${count > 1 ? `-${count}` : ""}.js`);
  }
  const renamed = (text) => text.replace(/[\w-]+-[A-Z\d]{8}\.js/g, (name) => names.get(name) ?? name);
  return outputFiles.map(({ path, text }) => ({ path: renamed(relative(".", path)), text: renamed(text) }));
}
