// Whether helm may be asked to check a release's values against its chart's schema.

import { hasPlaceholder } from "../../model/placeholders.ts";
import { decode } from "../../model/text.ts";
import type { RenderOrder } from "./template.ts";
import { UNKNOWN_VALUE } from "./values.ts";

const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
/** helm has these built in, and would fetch any other. */
const DRAFT = /^https?:\/\/json-schema\.org\/(draft-0[467]\/|draft\/(2019-09|2020-12)\/)?schema#?$/;

/** A schema can refer to any URL or file, and helm would load it. A change must not be able to make it do that. */
function isSelfContained(schema: Uint8Array): boolean {
  let reachesOut = false;
  try {
    JSON.parse(decode(schema), (key, value: unknown) => {
      if (typeof value !== "string") return value;
      reachesOut ||= REFERENCES.includes(key) ? !value.startsWith("#") : key === "$schema" && !DRAFT.test(value);
      return value;
    });
  } catch {
    return false;
  }
  return !reachesOut;
}

/**
 * Whether to check the values against the chart's schema. With an encrypted or unknown value, the check could fail here
 * and pass in the cluster.
 */
export function canValidate({ chart, values }: RenderOrder): boolean {
  const schemas = [...chart].filter(([path]) => /(^|\/)values\.schema\.json$/.test(path));
  const text = JSON.stringify([values.merged, values.sets]);
  return (
    schemas.length > 0 &&
    schemas.every(([, schema]) => isSelfContained(schema)) &&
    values.hidden.length === 0 &&
    !values.sets.some(({ flag }) => flag.endsWith(`=${UNKNOWN_VALUE}`)) &&
    !hasPlaceholder(text) &&
    !text.includes("${")
  );
}
