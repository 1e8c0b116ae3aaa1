import { cached } from "../../collections.ts";
import { bytesOf, type TreeFile, textOf } from "../../git/trees.ts";
import { hasAliases, peekDocuments } from "../../model/yaml.ts";

const SCHEMA = /^( +)openAPIV3Schema:\r?\n((?:\1 .*\r?\n|\r?\n)+)/gm;
const DEFINITION = /^kind: CustomResourceDefinition\s*$/m;
const WORTH_IT_BYTES = 16_384;

/** What substitution would act on stays, so that an expression which Flux refuses still fails the build. */
function stub(_schema: string, indent: string, body: string): string {
  const expressions = body.split("\n").filter((line) => line.includes("${"));
  const lines = ["openAPIV3Schema:", "  description: |", ...["-", ...expressions].map((line) => `    ${line.trim()}`)];
  return lines.map((line) => `${indent}${line}\n`).join("");
}

/** A rule that compares with `oldSelf` makes a field immutable, which matters under force. */
const isStubbable = (document: string): boolean =>
  DEFINITION.test(document) && (!document.includes("oldSelf") || document.includes(".toolkit.fluxcd.io"));

function withoutSchemas(file: TreeFile): string | undefined {
  const text = textOf(file);
  // A file that may not be valid goes to flux as it is.
  if (hasAliases(text) || peekDocuments(text, file.path).length === 0) return undefined;
  const documents = text.split(/^(?=---)/m);
  return documents.map((document) => (isStubbable(document) ? document.replace(SCHEMA, stub) : document)).join("");
}

const stubbed = new WeakMap<Buffer, string | undefined>();

/**
 * A manifest without the schemas of its CRDs. They decide no object's identity, and are most of the time that a
 * bootstrapped root takes to build. If a patch needs one, the build fails and is run again on the files as they are.
 */
export function bytesToBuild(file: TreeFile): string | Uint8Array {
  const bytes = bytesOf(file);
  const worthIt = bytes.length > WORTH_IT_BYTES && bytes.includes("openAPIV3Schema:");
  return (worthIt && cached(stubbed, bytes, () => withoutSchemas(file))) || bytes;
}
