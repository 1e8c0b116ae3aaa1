import picomatch from "picomatch";
import type { TreeFile } from "../../git/trees.ts";
import { listAt, textAt, textsAt } from "../../model/fields.ts";
import { idOf, type KubeObject, type ObjectRef, referenceFrom, SOURCE_GROUP, specOf } from "../../model/objects.ts";
import { baseNameOf, childOf, cleanPath, directoriesOf, isWithin, relativeTo } from "../../model/paths.ts";
import { type Artifact, artifactOf } from "../build/artifact.ts";
import { failingSource, type SeenSource, type Source } from "./source.ts";

export const isGenerator = ({ group, kind }: ObjectRef): boolean =>
  kind === "ArtifactGenerator" && group === "source.extensions.fluxcd.io";

/** The ExternalArtifacts that a generator makes. */
export const artifactsOf = (generator: KubeObject): ObjectRef[] =>
  listAt(specOf(generator), "artifacts").map((artifact) => ({
    group: SOURCE_GROUP,
    kind: "ExternalArtifact",
    namespace: generator.namespace,
    name: textAt(artifact, "name"),
  }));

/** Where each file of one copy lands, as source-watcher lays them out. */
function destinations(copy: unknown, from: string, source: Artifact, made: ReadonlySet<string>): [string, TreeFile][] {
  const target = textAt(copy, "to").replace(/^@artifact\/?/, "");
  const to = cleanPath(target);
  const excludes = textsAt(copy, "exclude").map((glob) =>
    picomatch(glob, { dot: true, basename: !glob.includes("/") }),
  );
  const plain = cleanPath(from);
  const matches = /[*?[{]/.test(from) ? picomatch(from, { dot: true }) : undefined;
  const prefix = from.endsWith("/**") ? from.slice(0, -3) : "";

  return [...source.files].flatMap(([path, file]): [string, TreeFile][] => {
    const stripped = isWithin(prefix, path) ? relativeTo(prefix, path) : path;
    if (excludes.some((excluded) => excluded(path) || excluded(stripped))) return [];
    if (matches) return matches(path) ? [[childOf(to, stripped), file]] : [];
    if (path === plain) return [[target.endsWith("/") || made.has(to) ? childOf(to, baseNameOf(path)) : to, file]];
    return isWithin(plain, path) ? [[cleanPath(`${to}/${baseNameOf(plain)}/${relativeTo(plain, path)}`), file]] : [];
  });
}

export async function generatedSource(
  generator: KubeObject,
  name: string,
  resolve: (ref: ObjectRef) => Promise<Source>,
): Promise<Source> {
  const spec = specOf(generator);
  const artifact = listAt(spec, "artifacts").find((each) => textAt(each, "name") === name);
  const files = new Map<string, TreeFile>();
  const opaque = new Map<string, { reason: string; revision: string }>();
  const seen: SeenSource[] = [];

  for (const copy of listAt(artifact, "copy")) {
    const [, alias, from = ""] = /^@([^/]+)\/?(.*)$/.exec(textAt(copy, "from")) ?? [];
    const entry = listAt(spec, "sources").find((each) => textAt(each, "alias") === alias);
    const source = await resolve(referenceFrom(generator, entry, SOURCE_GROUP));
    const to = cleanPath(textAt(copy, "to").replace(/^@artifact\/?/, ""));
    if (!source.artifact) {
      if (source.problem.state === "broken") return source;
      opaque.set(to, { reason: source.problem.reason, revision: JSON.stringify([copy, source.revision]) });
      continue;
    }
    seen.push(source);
    const copied = destinations(copy, from, source.artifact, directoriesOf(files.keys()));
    if (copied.length === 0)
      return failingSource(`${idOf(generator)} finds nothing to copy at ${textAt(copy, "from")}`);
    const strategy = textAt(copy, "strategy");
    for (const [path, file] of copied) {
      const overlays = strategy === "Extract" || (strategy === "Merge" && files.has(path));
      const revision = `${files.get(path)?.id} ${file.id}`;
      if (overlays)
        opaque.set(strategy === "Merge" ? path : to, {
          reason: `${idOf(generator)} uses the ${strategy} strategy`,
          revision,
        });
      files.set(path, file);
    }
  }
  const { doubt } = seen.find((source) => source.doubt) ?? {};
  const { held, paused, trailing } = seen.find((source) => source.held) ?? {};
  return { artifact: artifactOf(files, { ignoreFiles: false, opaque }), held, paused, trailing, doubt };
}
