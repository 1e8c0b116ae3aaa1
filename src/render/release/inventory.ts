import { differenceBy, partition } from "es-toolkit";
import { textAt } from "../../model/fields.ts";
import type { Built } from "../../model/inventory.ts";
import { annotationOf, isDefinition, type KubeObject, keyOf, objectsOf } from "../../model/objects.ts";
import { kindKey } from "../../model/scope.ts";
import { decode } from "../../model/text.ts";
import { peekDocuments } from "../../model/yaml.ts";
import { type Chart, metadataOf, RenderError } from "../sources/charts/chart.ts";
import { atALaterTime, LOOKUP, later, templatesDecidedBy, UNSTABLE, valuesDecideBy } from "./influence.ts";
import { type RenderOrder, renderChart } from "./template.ts";
import { layersOf } from "./values.ts";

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

/** A release's inventory. It takes one helm run, and a second only where the templates can name or drop objects anew. */
export async function releaseInventory(order: RenderOrder): Promise<Built> {
  const { chart, values } = order;
  const [hooks, installed] = partition(await renderChart(order), isHook);
  const decidedBy = (source: RegExp): string | undefined =>
    valuesDecideBy(values.merged, source) ? "its values" : templatesDecidedBy(chart, source)[0];
  const asUpgrade = (): RenderOrder => ({
    ...order,
    chart: atALaterTime(chart),
    values: { ...values, layers: layersOf(values).map(later) },
    upgrade: true,
  });
  const upgraded = decidedBy(UNSTABLE) ? await renderChart(asUpgrade()).catch(refusal) : installed;
  const lookup = decidedBy(LOOKUP);
  const hidden = [
    ...values.hidden,
    ...(lookup ? [`a lookup in the cluster decides what its chart makes (in ${lookup})`] : []),
    ...(upgraded ? [] : ["its chart makes other objects on an upgrade, and does not render as one here"]),
  ];
  return {
    state: "built",
    ...acrossUpgrade(
      installed,
      (upgraded ?? installed).filter((object) => !isHook(object)),
    ),
    hooks,
    definitions: clusterScopedIn(chart),
    hidden,
    chartName: textAt(metadataOf(chart), "name"),
  };
}

function refusal(error: unknown): undefined {
  if (error instanceof RenderError) return undefined;
  throw error;
}
