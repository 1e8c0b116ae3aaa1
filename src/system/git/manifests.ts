import { cached } from "../../model/collections.ts";
import { type KubeObject, objectsOf } from "../../model/objects.ts";
import { isYamlFile } from "../../model/paths.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { bytesOf, type Tree, type TreeFile, textOf } from "./trees.ts";

/** An object as a file has it, before any build. */
export interface Declaration {
  readonly file: string;
  readonly object: KubeObject;
}

const parsed = new WeakMap<Buffer, unknown[]>();

export const documentsOf = (file: TreeFile): unknown[] =>
  cached(parsed, bytesOf(file), () => peekDocuments(textOf(file), file.path));

export const declarationsIn = (file: TreeFile): Declaration[] =>
  objectsOf(documentsOf(file)).map((object) => ({ file: file.path, object }));

/** The YAML files that hold all of these words. Bytes are searched, so that most files are never decoded. */
export const filesWith = (tree: Tree, ...words: string[]): TreeFile[] =>
  [...tree.files.values()].filter(
    (file) => isYamlFile(file.path) && file.type === "file" && words.every((word) => tree.reader.holds(file, word)),
  );
