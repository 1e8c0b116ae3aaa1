// Reads StorageClasses and Velero Schedules out of a HelmRelease's values, for when its chart cannot be rendered.

import { at, type Fields, fieldsAt, isFields, textAt } from "../fields.ts";
import { isHelmRelease, type KubeObject, objectOf, specOf } from "../objects.ts";
import { DEFAULT_CLASS } from "./stores.ts";

function classesIn(value: unknown, key = ""): Fields[] {
  if (Array.isArray(value)) return value.flatMap((each) => classesIn(each, key));
  if (!isFields(value) || value.enabled === false || value.create === false) return [];
  if (!/^storageClass(es)?$/i.test(key) || !textAt(value, "name"))
    return Object.entries(value).flatMap(([inner, each]) => classesIn(each, inner));
  const isDefault = String(value.isDefault === true || value.defaultClass === true);
  return [
    {
      apiVersion: "storage.k8s.io/v1",
      kind: "StorageClass",
      metadata: { name: value.name, annotations: { [DEFAULT_CLASS]: isDefault, ...fieldsAt(value, "annotations") } },
      // Left empty if the values do not set it, since we cannot see the chart's default.
      reclaimPolicy: textAt(value, "reclaimPolicy"),
    },
  ];
}

export function objectsInValuesOf(release: KubeObject): KubeObject[] {
  if (!isHelmRelease(release)) return [];
  const { values, targetNamespace, chart, chartRef } = specOf(release);
  const isVelero = [release.name, textAt(chart, "spec", "chart"), textAt(chartRef, "name")].includes("velero");
  const schedules = Object.entries(isVelero ? fieldsAt(values, "schedules") : {})
    .filter(([, spec]) => isFields(spec) && at(spec, "disabled") !== true)
    .map(([name, spec]) => ({
      apiVersion: "velero.io/v1",
      kind: "Schedule",
      metadata: { name: `${release.name}-${name}`, namespace: targetNamespace ?? release.namespace },
      spec,
    }));
  return [...classesIn(values), ...schedules].map(objectOf);
}
