// Holds the stand-in for GitHub, and what is sent to it, to GitHub's OpenAPI description.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import { mapValues, memoize, once } from "es-toolkit";

// The package's own entry point would load the description of every edition of GitHub.
const FILE = "@octokit/openapi/generated/api.github.com.json";
const description = once(() => JSON.parse(readFileSync(createRequire(import.meta.url).resolve(FILE), "utf8")));
const options = { strict: false, validateFormats: false, validateSchema: false };
const [exact, fromText] = [new Ajv(options), new Ajv({ ...options, coerceTypes: true })];

/** Replaces references with what they name. OpenAPI allows `nullable` without a type, which Ajv refuses. */
function inlined(node) {
  if (Array.isArray(node)) return node.map(inlined);
  if (!node || typeof node !== "object") return node;
  if (node.$ref) {
    const [, , section, name] = node.$ref.split("/");
    return inlined(description().components[section][name]);
  }
  const { nullable, examples, example, ...rest } = node;
  const schema = mapValues(rest, inlined);
  return nullable ? { anyOf: [schema, { type: "null" }] } : schema;
}

const operationAt = memoize((route) => {
  const [method, path] = route.split(" ");
  const { parameters = [], ...operation } = inlined(description().paths[path][method]);
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema.oneOf ? {} : schema]));
  return { ...operation, parameters: { type: "object", properties, additionalProperties: false } };
});

const templates = once(() =>
  Object.keys(description().paths)
    .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{[^}]+\}/g, "[^/]+")}$`) }))
    .sort((a, b) => a.path.split("{").length - b.path.split("{").length),
);

function demand(ajv, schema, value, what) {
  if (!ajv.validate(schema, value)) throw new Error(`${what} breaks GitHub's description: ${ajv.errorsText()}`);
}

/** Adds the required fields that a test does not care about. What the test gave is left as it is. */
function completed(schema, given) {
  if (given === null) return null;
  const choice = schema.anyOf ?? schema.oneOf;
  if (choice) return completed(choice[0], given);
  if (schema.allOf) return schema.allOf.reduce((value, part) => completed(part, value), given);
  if (schema.type === "array") return (given ?? []).map((item) => completed(schema.items, item));
  if (!schema.properties)
    return given ?? schema.enum?.[0] ?? { string: "", integer: 0, number: 0, boolean: false }[schema.type] ?? {};
  const names = new Set([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  const known = [...names].filter((name) => schema.properties[name]);
  return Object.fromEntries(known.map((name) => [name, completed(schema.properties[name], given?.[name])]));
}

/** Checks a request. Gives its operation's id, and a function that completes and checks a successful answer. */
export function checkedRequest(method, url, body) {
  const [verb, pathname] = [method.toLowerCase(), url.pathname.replace(/^\/api\/v3/, "")];
  const found = templates().find(({ path, pattern }) => pattern.test(pathname) && description().paths[path][verb]);
  if (!found) throw new Error(`GitHub has no operation ${method} ${pathname}`);
  const { operationId, parameters, requestBody, responses } = operationAt(`${verb} ${found.path}`);
  const segments = pathname.split("/");
  const inPath = found.path
    .split("/")
    .flatMap((part, index) => (part.startsWith("{") ? [[part.slice(1, -1), segments[index]]] : []));
  demand(fromText, parameters, Object.fromEntries([...inPath, ...url.searchParams]), `The address of ${operationId}`);
  if (requestBody) demand(exact, requestBody.content["application/json"].schema, body, `The body of ${operationId}`);

  function checkedAnswer(status, given) {
    if (!responses[status]) throw new Error(`GitHub never answers ${operationId} with ${status}`);
    const { schema } = responses[status].content["application/json"];
    const value = completed(schema, given);
    demand(exact, schema, value, `The answer to ${operationId}`);
    return value;
  }
  return { operationId, checkedAnswer };
}
