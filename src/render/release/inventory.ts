import { differenceBy, escapeRegExp, memoize, once, partition, uniq, xorBy } from "es-toolkit";
import { uninstallExclusion } from "../../model/exclusions.ts";
import { type Fields, isFields, textAt } from "../../model/fields.ts";
import type { Built } from "../../model/inventory.ts";
import { annotationOf, isDefinition, type KubeObject, keyOf, objectsOf } from "../../model/objects.ts";
import { kindKey } from "../../model/scope.ts";
import { decode } from "../../model/text.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { type Chart, metadataOf, RenderError } from "../sources/charts/chart.ts";
import { acceptedVersion, apisAskedBy, versionAskedIn, withStandIns } from "./guesses.ts";
import { LOOKUP, templatesDecidedBy, templatesOf, valuesDecideBy } from "./influence.ts";
import { asLaterUpgrade, withLookupsAnswered } from "./probes.ts";
import { canValidate } from "./schema.ts";
import { shapeOf } from "./shape.ts";
import { type RenderOrder, renderChart, SchemaError } from "./template.ts";
import { UNKNOWN_VALUE } from "./values.ts";

const INSTALL_ONLY =
  "Only the install renders it, so the first upgrade deletes it. Git does not show whether that has been.";
const NAMED_ANEW = "Its chart names it anew on each render, so each upgrade deletes the last one.";

const isHook = (object: KubeObject): boolean => annotationOf(object, "helm.sh/hook") !== "";

/** The name that two renders have in common, with `*` for each part in which they differ. */
function commonName(one: string, other: string): string {
  const [parts, others] = [one.split("-"), other.split("-")];
  return parts.map((part, index) => (part === others[index] ? part : "*")).join("-");
}

/** What the cluster can hold, given the chart's render as an install and as a later upgrade. */
function acrossUpgrade(
  installed: readonly KubeObject[],
  upgraded: readonly KubeObject[],
): Pick<Built, "objects" | "fleeting"> {
  // An object that only the install has, and one of its kind that only the upgrade has, are taken to be one object
  // whose name changes each time, such as a Job with a random suffix.
  const arrived = differenceBy(upgraded, installed, keyOf);
  const gone = new Set(differenceBy(installed, upgraded, keyOf));
  const fleeting = new Map<string, string>();
  const objects = installed.map((object) => {
    if (!gone.has(object)) return object;
    const index = arrived.findIndex((each) => kindKey(each) === kindKey(object) && each.namespace === object.namespace);
    const [twin] = index < 0 ? [] : arrived.splice(index, 1);
    const named = twin ? { ...object, name: commonName(object.name, twin.name) } : object;
    fleeting.set(keyOf({ ...named, namespace: "" }), twin ? NAMED_ANEW : INSTALL_ONLY);
    return named;
  });
  return { objects: [...objects, ...arrived], fleeting };
}

/** The CRDs of `crds/` that make a kind cluster-scoped. The others change no object's identity. */
const clusterScopedIn = (chart: Chart): KubeObject[] =>
  [...chart]
    .flatMap(([path, bytes]) =>
      /(^|\/)crds\/.*\.ya?ml$/.test(path) && !path.includes("templates/") ? decode(bytes).split(/^---/m) : [],
    )
    .filter((text) => /^ {2}scope: ["']?Cluster/m.test(text))
    .flatMap((text) =>
      objectsOf(peekDocuments(text.replace(/^ {2}versions:.*\r?\n(?:(?: {3}| {2}-).*\n|\r?\n)*/m, ""), "crds")),
    )
    .filter(isDefinition);

const groupsInstalledBy = (chart: Chart): string[] =>
  uniq(
    [...chart].flatMap(([path, bytes]) =>
      /(^|\/)crds\//.test(path) ? (decode(bytes).match(/(?<=^ {2}group: ["']?)[\w.-]+/gm) ?? []) : [],
    ),
  );

/** Where the pattern, such as a `lookup` call, can decide which objects are made: "its values" or a template's path. */
function decidedBy({ chart, values }: RenderOrder, source: RegExp): string | undefined {
  const defaults = [...chart].flatMap(([path, bytes]) => {
    const text = /(^|\/)values\.yaml$/.test(path) ? decode(bytes) : "";
    return source.test(text) ? peekDocuments(text, path, "helm") : [];
  });
  return valuesDecideBy([values.merged, ...defaults], source) ? "its values" : templatesDecidedBy(chart, source)[0];
}

/** Whether two renders differ in an object that Helm would delete. */
const differ = (one: readonly KubeObject[], other: readonly KubeObject[]): boolean =>
  xorBy(one, other, keyOf).some((object) => !uninstallExclusion(object));

/** The chart as it is installed. helm checks the schema in the same run, so only values that break it cost another. */
async function install(order: RenderOrder): Promise<{ objects: KubeObject[]; breaksSchema?: boolean }> {
  if (!canValidate(order)) return { objects: await renderChart(order) };
  try {
    return { objects: await renderChart({ ...order, validates: true }) };
  } catch (error) {
    ignoreRenderError(error);
    return { objects: await renderChart(order), breaksSchema: error instanceof SchemaError };
  }
}

/**
 * The objects of a render under made-up conditions, or undefined if it fails. It may fail only because it lacks a value
 * that the cluster has, such as a password, so it is tried again with stand-ins.
 */
async function probe(order: RenderOrder): Promise<KubeObject[] | undefined> {
  const objects =
    (await renderChart(order).catch(ignoreRenderError)) ??
    (await renderChart({ ...order, chart: withStandIns(order.chart) }).catch(ignoreRenderError));
  return objects?.filter((object) => !isHook(object));
}

/** Renders the install, a later upgrade, and that upgrade again if the chart looks anything up. */
async function renderInstallAndUpgrade(order: RenderOrder): Promise<Built> {
  const { objects, breaksSchema } = await install(order);
  const [hooks, installed] = partition(objects, isHook);
  const later = asLaterUpgrade(order);
  const answered = withLookupsAnswered(later);
  const [upgraded, found] = await Promise.all([probe(later), answered && probe(answered)]);
  // Our answer to a lookup is nearly empty, so a switch on one of its fields shows only in the template's text.
  const lookup = decidedBy(order, LOOKUP);
  const looksUp = lookup || (answered && upgraded && (!found || differ(upgraded, found)));
  const hidden = [...order.values.hidden];
  if (looksUp)
    hidden.push({ reason: `a lookup in the cluster decides what its chart makes${lookup ? ` (in ${lookup})` : ""}` });
  if (!upgraded) hidden.push({ reason: "its chart does not render as an upgrade here", obstacle: "build-error" });
  return { state: "built", ...acrossUpgrade(installed, upgraded ?? installed), hooks, hidden, breaksSchema };
}

/**
 * Renders the chart. If it fails for lack of something that the cluster may have, such as another Kubernetes version,
 * an encrypted value or an answer to a `lookup`, it is rendered again with a guess at that.
 */
async function renderWithGuesses(order: RenderOrder): Promise<Built> {
  const { chart, values, assumesVersion } = order;
  const kubeVersion = assumesVersion ? acceptedVersion(chart, order.kubeVersion) : order.kubeVersion;
  const under = async (version: string, files: Chart): Promise<Built> => ({
    ...(await renderInstallAndUpgrade({ ...order, chart: files, kubeVersion: version })),
    guess: version === order.kubeVersion ? undefined : `the cluster runs Kubernetes ${version}, as the chart asks`,
  });
  try {
    return await under(kubeVersion, chart);
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    const asked = assumesVersion ? versionAskedIn(error.message, kubeVersion) : undefined;
    const lacksValues = values.hidden.length > 0 || values.sets.some(({ flag }) => flag.endsWith(`=${UNKNOWN_VALUE}`));
    const looksUp = templatesOf(chart).some(([path, text]) => error.message.includes(path) && LOOKUP.test(text));
    if (!asked && !lacksValues && !looksUp) throw error;
    const made = await under(asked ?? kubeVersion, lacksValues || looksUp ? withStandIns(chart) : chart).catch(
      ignoreRenderError,
    );
    if (!made) throw error;
    // A render with made-up values may be wrong. If nothing marks it as incomplete yet, say so here.
    if (asked || made.hidden?.length) return made;
    return { ...made, hidden: [{ reason: "its chart renders only with stand-ins" }] };
  }
}

const pathsIn = (values: Fields): string[] =>
  Object.entries(values).flatMap(([key, value]) =>
    isFields(value) ? pathsIn(value).map((path) => `.${key}${path}`) : `.${key}`,
  );

/** See `Basis` in model/inventory.ts. */
function basisOf(order: RenderOrder, inputs: string): Built["basis"] {
  const { chart, values } = order;
  const given = [...pathsIn(values.merged), ...values.sets.map(({ path }) => `.${path}`)];
  // Matches code that reads a value which Git does not set, and which the unreadable values therefore might.
  const unset = {
    test: (code: string): boolean =>
      (code.match(/(?<=\.Values)(\.\w+)+/g) ?? []).some(
        (path) => !given.some((each) => `${each}.`.startsWith(`${path}.`)),
      ),
  };
  const switched = once(() =>
    templatesDecidedBy(chart, unset, false).map((path) => decode(chart.get(path) ?? new Uint8Array())),
  );
  const open = {
    byValue: memoize((path: string): boolean => {
      const key = new RegExp(`${escapeRegExp(path.slice(path.lastIndexOf(".")))}\\b`);
      return path.endsWith(".enabled") || templatesDecidedBy(chart, key).length > 0;
    }),
    byChart: (kind: string): boolean => switched().some((text) => text.includes(`kind: ${kind}`)),
  };
  const shape = shapeOf(chart, (source) => decidedBy(order, source) !== undefined);
  return { shape, inputs, given, open: values.unread.length > 0 ? open : undefined };
}

/**
 * A release's inventory. `inputs` is a digest of all that it is rendered from, other than the chart. If the chart tests
 * for APIs that the cluster is not known to serve, it is rendered both with and without them.
 */
export async function releaseInventory(order: RenderOrder, inputs: string): Promise<Built> {
  const { chart, apiVersions } = order;
  const apis = apisAskedBy(chart, apiVersions);
  const groups = uniq(apis.map((api) => api.replace(/\/.*/, "")));
  const withApis = once(() =>
    renderWithGuesses({ ...order, apiVersions: [...apiVersions, ...apis] }).catch(ignoreRenderError),
  );
  const made = await renderWithGuesses(order).catch(async (error: unknown) => {
    const other = apis.length > 0 && error instanceof RenderError && (await withApis());
    if (!other) throw error;
    return { ...other, guess: `the cluster serves ${groups.join(" and ")}, as the chart asks` };
  });
  const other = apis.length > 0 ? await withApis() : undefined;
  const served = other && (made.guess || xorBy(made.objects, other.objects, keyOf).length > 0) ? other : undefined;
  return {
    ...made,
    ifServed: served && { groups, made: served },
    installs: groupsInstalledBy(chart),
    definitions: clusterScopedIn(chart),
    basis: basisOf(order, inputs),
    chartName: textAt(metadataOf(chart), "name"),
  };
}

function ignoreRenderError(error: unknown): undefined {
  if (error instanceof RenderError) return undefined;
  throw error;
}
