// Reads the gate's state from a GitRepository or OCIRepository, and writes it back with one server-side apply.

import { isDeepStrictEqual } from "node:util";
import { GuardError } from "../../model/errors.ts";
import { at, type Fields, fieldsAt, listAt, omit, textAt } from "../../model/fields.ts";
import { annotationOf, idOf, type KubeObject, type ObjectRef, SOURCE_GROUP, specOf } from "../../model/objects.ts";
import { sample } from "../../model/text.ts";
import { type ApiServer, ConflictError } from "../../system/cluster/api-server.ts";

/**
 * Our field manager. It must not start with flux or kubectl, because kustomize-controller takes over the fields of some
 * such managers.
 */
export const MANAGER = "prune-guard";

export const ALLOW = "flux-prune-guard/allow";
export const HELD = "flux-prune-guard/held";
export const PIN = "flux-prune-guard/pin";
/**
 * The revision that source-controller served when the pin was written. It goes on serving that until it has fetched the
 * pin, which `hasSlipped` must not take for a failure of the admission policy.
 */
const PREVIOUS = "flux-prune-guard/previous";
const STEPPING = "flux-prune-guard/stepping";
export const REQUESTED_AT = "reconcile.fluxcd.io/requestedAt";

const PIN_FIELDS: Readonly<Record<string, string>> = { GitRepository: "commit", OCIRepository: "digest" };
const REVISION = /(?:sha1:)?\b(sha256:[0-9a-f]{64}|[0-9a-f]{7,64})$/;

export function sourceRefFrom(text: string): ObjectRef {
  const [, kind = "", namespace = "", name = ""] = /^(\w+)\/([a-z0-9-]+)\/([a-z0-9][a-z0-9.-]*)$/.exec(text) ?? [];
  if (Object.hasOwn(PIN_FIELDS, kind)) return { group: SOURCE_GROUP, kind, namespace, name };
  throw new GuardError(`--source takes GitRepository/NAMESPACE/NAME or OCIRepository/NAMESPACE/NAME, not "${text}".`);
}

const pinFieldOf = ({ kind }: ObjectRef): string => PIN_FIELDS[kind] ?? "";

/** An empty spec.ref.commit, as opposed to a missing one, means that the pin is in our annotation. */
const isByAdmission = (source: KubeObject): boolean => at(specOf(source), "ref", "commit") === "";

export const pinOf = (source: KubeObject): string =>
  isByAdmission(source) ? annotationOf(source, PIN) : textAt(specOf(source), "ref", pinFieldOf(source));

/** The commit or digest in one of Flux's revisions, such as `main@sha1:…`. */
export const revisionIn = (text: string): string => REVISION.exec(text.trim())?.[1] ?? "";

/** The revision of the source's artifact, which is what Flux's other controllers apply. Empty if it has none. */
export const servedBy = (source: KubeObject): string =>
  revisionIn(textAt(source.body, "status", "artifact", "revision"));

/**
 * Whether source-controller serves a revision that the admission policy would have refused, so the policy was not in
 * force.
 */
export const hasSlipped = (source: KubeObject): boolean =>
  !["", pinOf(source), annotationOf(source, PREVIOUS)].includes(servedBy(source));

/** Whether the allow annotation names this revision. Its first seven or more digits are enough. */
export function isAllowed(source: KubeObject, revision: string): boolean {
  const allowed = revisionIn(annotationOf(source, ALLOW)).replace("sha256:", "");
  return allowed !== "" && revision.replace("sha256:", "").startsWith(allowed);
}

/** The source's spec without the field that the gate sets, so as the user wrote it. */
export const unpinnedSpecOf = (source: KubeObject): Fields => ({
  ...specOf(source),
  ref: omit(fieldsAt(specOf(source), "ref"), [pinFieldOf(source)]),
});

const managedFieldsOf = ({ body }: KubeObject): readonly unknown[] => listAt(body, "metadata", "managedFields");

const managersAt = (source: KubeObject, ...path: string[]): string[] =>
  managedFieldsOf(source)
    .filter((entry) => at(entry, "fieldsV1", ...path.map((field) => `f:${field}`)))
    .map((entry) => textAt(entry, "manager"));

const othersAmong = (managers: readonly string[]): string[] => managers.filter((manager) => manager !== MANAGER);

/** When the gate last wrote the source's spec or annotations, in milliseconds since the epoch. NaN if it never has. */
export function lastWriteTo(source: KubeObject): number {
  const ours = managedFieldsOf(source).find(
    (entry) => textAt(entry, "manager") === MANAGER && !at(entry, "subresource"),
  );
  return Date.parse(textAt(ours, "time"));
}

/**
 * Describes a pin that someone other than the gate has set, if there is one. That happens when Git sets
 * spec.ref.commit, or when the output of `flux export`, with our annotation in it, is committed.
 */
function foreignPinIn(source: KubeObject): string | undefined {
  const annotators = othersAmong(managersAt(source, "metadata", "annotations", PIN));
  if (annotators.length > 0) return `the annotation ${PIN} set by ${sample(annotators)}`;
  const field = pinFieldOf(source);
  const setters = managersAt(source, "spec", "ref", field);
  const others = othersAmong(setters);
  if (others.length > 0) return `spec.ref.${field} set by ${sample(others)}`;
  return pinOf(source) && setters.length === 0 ? `spec.ref.${field} set by someone else` : undefined;
}

export const hasOwnPin = (source: KubeObject): boolean => pinOf(source) !== "" && !foreignPinIn(source);

export function requireOwnPin(source: KubeObject): void {
  const foreign = foreignPinIn(source);
  if (foreign)
    throw new GuardError(
      `${idOf(source)} has ${foreign}, so the gate cannot hold it. Remove that from the source, or do not run the gate on it.`,
    );
}

/** The gate's state for one source. It is stored on the source, so that a restart loses nothing. */
export interface Position {
  readonly pin?: string;
  /** While a revision is held, the message that says why. It starts with that revision. */
  readonly held?: string;
  /** The time at which the pin moved to an intermediate commit, which Flux has to apply before the pin moves again. */
  readonly stepping?: string;
  /** The pin is in an annotation, which the admission policy enforces, and spec.ref.commit is empty. */
  readonly byAdmission?: boolean;
}

export const positionOf = (source: KubeObject): Position => ({
  pin: pinOf(source) || undefined,
  held: annotationOf(source, HELD) || undefined,
  stepping: annotationOf(source, STEPPING) || undefined,
  byAdmission: isByAdmission(source),
});

const ATTEMPTS = 5;

/**
 * Writes the position, unless the source's spec, pin or allow annotation has changed since it was judged. Its
 * resourceVersion changes with every status update, so we read it again, compare those fields, and apply against the
 * fresh resourceVersion.
 */
export async function writePosition(
  api: ApiServer,
  judged: KubeObject,
  { pin, held, stepping, byAdmission }: Position,
): Promise<KubeObject> {
  const mustNotChange = (source: KubeObject): unknown => [
    textAt(source.body, "metadata", "uid"),
    specOf(source),
    annotationOf(source, ALLOW),
    pinOf(source),
    // If we are pinning the served revision and Flux has fetched a newer one since, this write would roll Flux back.
    pin === servedBy(judged) && servedBy(source),
  ];
  for (let attempt = 1; ; attempt++) {
    const source = await api.read(judged);
    if (!source || !isDeepStrictEqual(mustNotChange(source), mustNotChange(judged)))
      throw new ConflictError(
        `${idOf(judged)} changed meanwhile, so the gate wrote nothing. It will judge the source again on its next pass.`,
      );
    const { name, namespace, kind, body } = source;
    // Moving the pin annotation does not change the spec, so source-controller would wait for its next try. Request a
    // reconcile.
    const pinAnnotations = byAdmission
      ? { [PIN]: pin, [PREVIOUS]: servedBy(source), [REQUESTED_AT]: new Date().toISOString() }
      : undefined;
    const annotations =
      held || stepping || pinAnnotations ? { [HELD]: held, [STEPPING]: stepping, ...pinAnnotations } : undefined;
    const metadata = { name, namespace, annotations, resourceVersion: textAt(body, "metadata", "resourceVersion") };
    try {
      // A server-side apply removes those of our fields that it leaves out. So an empty position releases the source.
      return await api.apply(
        {
          apiVersion: body.apiVersion,
          kind,
          metadata,
          spec: pin && { ref: { [pinFieldOf(source)]: byAdmission ? "" : pin } },
        },
        MANAGER,
      );
    } catch (error) {
      if (!(error instanceof ConflictError) || attempt === ATTEMPTS) throw error;
    }
  }
}
