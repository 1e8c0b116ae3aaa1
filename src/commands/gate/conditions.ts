// Reads the generation and the Ready condition of a Flux object.

import { at, listAt, textAt } from "../../model/fields.ts";
import type { KubeObject } from "../../model/objects.ts";

export const generationOf = ({ body }: KubeObject): unknown => at(body, "metadata", "generation");

export const readyConditionOf = ({ body }: KubeObject): unknown =>
  listAt(body, "status", "conditions").find((each) => textAt(each, "type") === "Ready");
