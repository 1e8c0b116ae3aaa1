import { cached } from "../../model/collections.ts";
import { at, fieldsAt, listAt, mergeFields, textAt } from "../../model/fields.ts";
import type { KubeObject } from "../../model/objects.ts";
import { isDefinition, specOf } from "../../model/objects.ts";
import { hasAliases } from "../../model/yaml.ts";
import { declarationsIn, documentsOf } from "../../system/git/manifests.ts";
import { bytesOf, type TreeFile, textOf } from "../../system/git/trees.ts";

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
  if (hasAliases(text) || documentsOf(file).length === 0) return undefined;
  const documents = text.split(/^(?=---)/m);
  return documents.map((document) => (isStubbable(document) ? document.replace(SCHEMA, stub) : document)).join("");
}

const stubbed = new WeakMap<Buffer, string | undefined>();

/**
 * A manifest without the schemas of its CRDs. They decide nothing of the build, and are most of the time that a
 * bootstrapped root takes to build. If a patch needs one, the build fails and is run again on the files as they are.
 */
export function bytesToBuild(file: TreeFile): string | Uint8Array {
  const bytes = bytesOf(file);
  const worthIt = bytes.length > WORTH_IT_BYTES && bytes.includes("openAPIV3Schema:");
  return (worthIt && cached(stubbed, bytes, () => withoutSchemas(file))) || bytes;
}

/** Puts the schemas back into the built CRDs, since they decide which edits the API server rejects. */
export function withSchemas(objects: readonly KubeObject[], manifests: readonly TreeFile[]): readonly KubeObject[] {
  const written = manifests
    .filter((file) => stubbed.get(bytesOf(file)))
    .flatMap(declarationsIn)
    .map(({ object }) => object);
  const schemas = new Map(
    written
      .filter(isDefinition)
      .flatMap((object) =>
        listAt(specOf(object), "versions").map(
          (version) => [`${object.name} ${textAt(version, "name")}`, at(version, "schema")] as const,
        ),
      ),
  );
  return objects.map((object) => {
    if (schemas.size === 0 || !isDefinition(object)) return object;
    const versions = listAt(specOf(object), "versions").map((version) => {
      const isStub = Object.keys(fieldsAt(version, "schema", "openAPIV3Schema")).join() === "description";
      const schema = isStub && schemas.get(`${object.name} ${textAt(version, "name")}`);
      return schema ? { ...fieldsAt(version), schema } : version;
    });
    return { ...object, body: mergeFields(object.body, { spec: { versions } }) };
  });
}
