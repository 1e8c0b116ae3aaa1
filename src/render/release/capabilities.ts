import { uniq } from "es-toolkit";
import { BUILT_IN_APIS } from "../../model/api-versions.ts";
import { cached } from "../../model/collections.ts";
import { parentOf } from "../../model/paths.ts";
import { digest } from "../../model/text.ts";
import { filesWith } from "../../system/git/manifests.ts";
import { bytesOf, type Tree, type TreeFile, textOf } from "../../system/git/trees.ts";

const ofFile = new WeakMap<Buffer, readonly string[]>();
const ofTree = new WeakMap<Tree, readonly string[]>();

/**
 * The APIs that a file shows the cluster to serve, as `group/version/Kind`: each object's own, and what a CRD defines.
 */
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

/**
 * What a chart finds in `.Capabilities.APIVersions`: the built-in APIs, and those that the repository's manifests use.
 * Chart templates do not count, since they often make an object such as a ServiceMonitor only if its API is served.
 */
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
