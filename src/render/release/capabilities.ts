import { uniq } from "es-toolkit";
import { BUILT_IN_APIS } from "../../model/api-versions.ts";
import { cached } from "../../model/collections.ts";
import { parentOf } from "../../model/paths.ts";
import { digest } from "../../model/text.ts";
import { filesWith } from "../../system/git/manifests.ts";
import { bytesOf, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";

const ofFile = new WeakMap<Buffer, readonly string[]>();
const ofTree = new WeakMap<Tree, readonly string[]>();

/** An object shows that its API is served, and a CRD that its kinds are. A chart's own files show neither. */
function apisIn(file: TreeFile): readonly string[] {
  const field = (text: string, key: string): string | undefined =>
    new RegExp(String.raw`^${key}: ["']?([\w./-]+)`, "m").exec(text)?.[1];
  return cached(ofFile, bytesOf(file), () =>
    textOf(file)
      .split(/^---/m)
      .flatMap((text) => {
        const kind = field(text, "kind");
        if (kind !== "CustomResourceDefinition") return `${field(text, "apiVersion")}/${kind}`;
        const versions = [...text.matchAll(/^ {2,6}(?:- )?name: (v\d\w*)/gm)];
        return versions.map(([, version]) => `${field(text, "  group")}/${version}/${field(text, "    kind")}`);
      })
      .filter((api) => /^[\w-]+(\.[\w-]+)+\/v\w+\/[A-Z]\w*$/.test(api)),
  );
}

/** The APIs that a chart is told of: the built-in ones, and those that the repository shows the cluster to serve. */
export const apiVersionsIn = (tree: Tree): readonly string[] =>
  cached(ofTree, tree, () => {
    const kinds = filesWith(tree, "apiVersion").flatMap((file) =>
      /(^|\/)templates\//.test(file.path) ? [] : apisIn(file),
    );
    return uniq([...BUILT_IN_APIS, ...kinds, ...kinds.map(parentOf)])
      .sort()
      .slice(0, 5000);
  });

const digests = new WeakMap<Tree, string>();

export const apiDigestOf = (tree: Tree): string => cached(digests, tree, () => digest(apiVersionsIn(tree)));
