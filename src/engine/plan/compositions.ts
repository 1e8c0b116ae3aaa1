// Crossplane knows a composed resource by its name in the Composition, and deletes one whose name is gone.

import { at, fieldsAt, listAt, textAt } from "../../model/fields.ts";
import { isIrreplaceable, stakesIn } from "../../model/irreplaceable.ts";
import { idOf, type KubeObject, labelOf, objectOf, specOf } from "../../model/objects.ts";
import { hasPlaceholder } from "../../model/placeholders.ts";
import { asValue } from "../../model/quoting.ts";
import { hasKnownScopes, kindKey } from "../../model/scope.ts";
import { sample } from "../../model/text.ts";
import type { Context } from "./context.ts";
import type { ObjectEdit } from "./edits.ts";

const isComposition = (object: KubeObject): boolean => kindKey(object) === "apiextensions.crossplane.io/Composition";
const isPatchAndTransform = (input: unknown): boolean => textAt(input, "apiVersion").startsWith("pt.fn.crossplane.io/");
const inputsOf = (composition: KubeObject): unknown[] =>
  listAt(specOf(composition), "pipeline").map((step) => at(step, "input"));
const baseOf = (template: unknown): KubeObject => objectOf({ metadata: {}, ...fieldsAt(template, "base") });

/** The resource templates: in the pipeline's patch-and-transform steps, or in `spec.resources` in the older mode. */
function templatesOf(composition: KubeObject): unknown[] {
  const inputs = inputsOf(composition);
  const holders =
    inputs.length > 0 && specOf(composition).mode !== "Resources"
      ? inputs.filter(isPatchAndTransform)
      : [specOf(composition)];
  return holders.flatMap((holder) => listAt(holder, "resources")).filter((each) => at(each, "base"));
}

/**
 * A built-in kind is judged as anywhere else. Any other kind may stand for a cloud resource, so it counts unless its
 * manifest is known to keep the data, as with `deletionPolicy: Orphan`, and no patch can override that.
 */
function mayLoseDataIfDropped(template: unknown): boolean {
  const base = baseOf(template);
  if (hasKnownScopes(base.group)) return isIrreplaceable(base);
  return (
    !stakesIn(base).safeBy || /deletionPolicy|managementPolicies/.test(JSON.stringify(listAt(template, "patches")))
  );
}

/** The names of the templates that only `before` has, and whose resources may hold data. */
function droppedNames(before: KubeObject, after: KubeObject): string[] {
  // A resource may move to another pipeline function, such as a Go template, and keep its name. We cannot run that
  // function, so a name counts as staying if it appears anywhere in the function's input.
  const words = JSON.stringify(inputsOf(after).filter((input) => !isPatchAndTransform(input))).split(/\\n|[^\w.-]+/);
  const next = new Set([...templatesOf(after).map((each) => textAt(each, "name")), ...words, ""]);
  return templatesOf(before)
    .filter((each) => !next.has(textAt(each, "name")) && mayLoseDataIfDropped(each))
    .map((each) => textAt(each, "name"));
}

/** Crossplane 2 has its own fields under `spec.crossplane`. */
const crossplaneFieldsOf = (composite: KubeObject): unknown => specOf(composite).crossplane ?? specOf(composite);
const compositionNameOf = (composite: KubeObject): string =>
  textAt(crossplaneFieldsOf(composite), "compositionRef", "name");

/** Whether the composite may use this Composition, and takes its new revisions. `definition` is the spec of its XRD. */
function followsEditsOf(composite: KubeObject, composition: KubeObject, definition: unknown): boolean {
  const choice = crossplaneFieldsOf(composite);
  const policy = textAt(choice, "compositionUpdatePolicy") || textAt(definition, "defaultCompositionUpdatePolicy");
  const labels = Object.entries(fieldsAt(choice, "compositionSelector", "matchLabels"));
  // The XRD's `defaultCompositionRef` is ignored: it may have changed since the composite got its Composition.
  const name = textAt(definition, "enforcedCompositionRef", "name") || compositionNameOf(composite);
  const fits = (wanted: string, actual: string): boolean => wanted === actual || hasPlaceholder(wanted);
  return (
    policy !== "Manual" &&
    (name
      ? fits(name, composition.name)
      : labels.every(([key, value]) => fits(String(value), labelOf(composition, key))))
  );
}

/** The composites and claims that use the Composition before and after the change, also through other Compositions. */
function usersOf(
  context: Context,
  target: string,
  composition: KubeObject,
  seen: readonly KubeObject[] = [],
): string[] {
  const { group, kind } = objectOf(fieldsAt(specOf(composition), "compositeTypeRef"));
  const definition = context
    .search("CompositeResourceDefinition", group)
    .map(specOf)
    .find((spec) => spec.group === group && textAt(spec, "names", "kind") === kind);
  const kinds = [kind, textAt(definition, "claimNames", "kind")];
  const uses = (object: KubeObject): boolean =>
    object.group === group && kinds.includes(object.kind) && followsEditsOf(object, composition, definition);
  const staying = (kind: string, word: string): KubeObject[] =>
    context.searchAfter(kind, word).flatMap(({ owner, object }) => (owner.target === target ? object : []));
  const existing = new Set(kinds.flatMap((each) => context.search(each, group)).map(idOf));
  const outer = staying("Composition", group).filter(
    (each) => !seen.includes(each) && templatesOf(each).map(baseOf).some(uses),
  );
  return [
    ...kinds
      .flatMap((each) => staying(each, group))
      .filter(uses)
      .map(idOf)
      .filter((id) => existing.has(id)),
    ...outer.flatMap((each) => usersOf(context, target, each, [...seen, ...outer])),
  ];
}

/** Why an edit of a Composition, or of a composite's choice of one, deletes what was composed. */
export function composedLoss(context: Context, { owner, before, after }: ObjectEdit): string | undefined {
  if (!before) return undefined;
  if (isComposition(after)) {
    const names = droppedNames(before, after);
    const users = names.length > 0 ? usersOf(context, owner.target, after) : [];
    if (users.length === 0) return undefined;
    return `it renames or drops ${names.map(asValue).join(", ")}, which Crossplane then deletes for ${sample(users.sort())}`;
  }
  const [from, to] = [compositionNameOf(before), compositionNameOf(after)];
  if (!from || !to || from === to) return undefined;
  const old = context.search("Composition", from).find(({ name }) => name === from);
  const next = context.searchAfter("Composition", to).find(({ object }) => object.name === to)?.object;
  const names = old && next ? droppedNames(old, next) : [];
  return names.length > 0
    ? `Composition/${to} lacks ${names.map(asValue).join(", ")}, which Crossplane then deletes`
    : undefined;
}
