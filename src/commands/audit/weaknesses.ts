import { isPermanent } from "../../engine/plan/cascade.ts";
import { pausesOf } from "../../engine/plan/concerns.ts";
import { groupBy } from "../../model/collections.ts";
import { exclusionOf, isForced, orphansOnDelete, prunes } from "../../model/exclusions.ts";
import { at, fieldsAt } from "../../model/fields.ts";
import { blindSpot, obstacleIn } from "../../model/inventory.ts";
import { idOf, isHelmRelease, isKustomization, KUSTOMIZE_GROUP, refOf, specOf } from "../../model/objects.ts";
import { clusterName, type Holding, type Owner, ownerRefOf } from "../../model/owners.ts";
import { fieldsFor, MARKER_KEY, MARKERS, markerOf, ORPHAN } from "../../model/protections.ts";
import { asValue } from "../../model/quoting.ts";
import { escapeGlob } from "../../verdict/patterns.ts";
import { protectCommand } from "../../verdict/protections.ts";
import { stepToSee } from "./coverage.ts";
import { fixOn, fixOnOwner, protectionFix } from "./fixes.ts";
import { declarationOfOwner, ownersOf, type Survey } from "./survey.ts";
import type { AuditFinding, AuditRule, Fix } from "./types.ts";

type Report = (rule: AuditRule, holding: Holding, what: string, fix?: Fix) => AuditFinding;
type FixFor = (holding: Holding) => Fix;

const HOLDS_VOLUMES: readonly string[] = ["PersistentVolumeClaim", "PersistentVolume", "StatefulSet"];

/** Whether the owner would delete the object, either when the object leaves Git or when the owner itself is deleted. */
function isExposed({ owner, object }: Holding): boolean {
  const deletes = prunes(owner.object) || !orphansOnDelete(owner.object);
  return deletes && !isPermanent(object) && !exclusionOf(owner.object, object)?.certain;
}

/**
 * Finds a label or annotation that looks like a protection but has no effect under this owner, such as
 * helm.sh/resource-policy: keep on an object that a Kustomization applies.
 */
function deadMarker({ owner, object }: Holding, irreplaceable: boolean): string | undefined {
  const heeded = markerOf(owner.object).key;
  const markers = ["annotations", "labels"].flatMap((where) =>
    Object.entries(fieldsAt(object.body, "metadata", where)),
  );
  const found = markers.find(([key, value]) => {
    // Upstream manifests often carry another tool's marker, which matters only where data is at stake.
    const meant = key === heeded || irreplaceable || (isHelmRelease(object) && key === MARKERS.HelmRelease.key);
    return meant && MARKER_KEY.test(key) && String(value).toLowerCase() !== "enabled";
  });
  return found && `${found[0]}: ${asValue(found[1])}`;
}

function exposure(survey: Survey, holding: Holding, report: Report, fixFor: FixFor): AuditFinding[] {
  const why = survey.irreplaceable(holding);
  const marker = deadMarker(holding, why !== undefined);
  if (marker && exclusionOf(holding.owner.object, holding.object)) {
    const what = `has ${marker} in Git, but Flux does not apply changes to it. Annotate it in the cluster too`;
    return [report("ineffective", holding, what)];
  }
  if (marker) {
    const what = `has ${marker}, which its ${holding.owner.object.kind} does not take for protection`;
    return [report("ineffective", holding, what, fixFor(holding))];
  }
  return why ? [report("unprotected", holding, `has no protection, and ${why}`, fixFor(holding))] : [];
}

/**
 * Irreplaceable objects that their own owner would keep, but that Kubernetes deletes along with this unprotected
 * Namespace or CRD.
 */
const undermined = (survey: Survey, container: Holding, report: Report, fixFor: FixFor): AuditFinding[] =>
  survey.context
    .dependantsOf(container)
    .filter((holding) => !isExposed(holding) && survey.irreplaceable(holding))
    .map((holding) =>
      report(
        "ineffective",
        holding,
        `is protected, but goes with ${idOf(container.object)}, which is not`,
        fixFor(container),
      ),
    );

/** Under `force`, Flux deletes and recreates an object whose immutable field is edited, even if it is protected. */
function forced(survey: Survey, holding: Holding, report: Report): AuditFinding[] {
  const { owner, object } = holding;
  if (!HOLDS_VOLUMES.includes(object.kind) || !isForced(owner.object, object) || !survey.irreplaceable(holding))
    return [];
  const fix =
    specOf(owner.object).force === true
      ? fixOnOwner(survey, owner, { spec: { force: false } })
      : fixOn(survey, holding, { metadata: { annotations: { [`${KUSTOMIZE_GROUP}/force`]: "disabled" } } });
  const what = "is under force, so an edit to an immutable field deletes it, whatever protects it";
  // `protect` cannot turn force off, so this fix comes with no command.
  return [{ ...report("ineffective", holding, what), fix: isKustomization(owner.object) ? fix : undefined }];
}

function unseen(survey: Survey, owner: Owner, report: Report): AuditFinding[] {
  const why = blindSpot(owner.inventory);
  if (!why) return [];
  const orphanable = isKustomization(owner.object) && !orphansOnDelete(owner.object);
  const fix = orphanable ? fixOnOwner(survey, owner, fieldsFor(ORPHAN)) : undefined;
  const finding = report("unseen", declarationOfOwner(survey.context, owner), `cannot be seen in full: ${why}`, fix);
  return [{ ...finding, step: stepToSee(obstacleIn(owner.inventory)) }];
}

/** The `protect` command that makes this fix. */
function commandFor(rule: AuditRule, { object }: Holding, { target, patch }: Fix): string {
  const isOrphan = at(patch, ...ORPHAN.path) === ORPHAN.value;
  // The fix can be on another object than the finding, such as its Namespace. For an object of a chart the fix is on
  // the HelmRelease, but the command still names the object.
  const namesTarget = isOrphan || (rule === "ineffective" && !isHelmRelease(target));
  return protectCommand([escapeGlob(idOf(namesTarget ? target : object))], isOrphan ? ["--orphan"] : []);
}

export function reporterFor(survey: Survey): Report {
  return (rule, holding, what, fix) => ({
    rule,
    cluster: clusterName(survey.context.cluster, holding.owner.target),
    owner: ownerRefOf(holding.owner),
    object: refOf(holding.object),
    message: `${idOf(holding.object)} ${what}.`,
    partOfFlux: survey.isFluxOwn(holding) || undefined,
    declaredAt: survey.locate(holding),
    command: fix && commandFor(rule, holding, fix),
    fix,
  });
}

/** The unprotected irreplaceable objects, the protections that do not work, and the owners that cannot be seen. */
export function weaknessesOf(survey: Survey): AuditFinding[] {
  const report = reporterFor(survey);
  const holdings = survey.context.holdings();
  const exposed = holdings.filter(isExposed);
  const unprotectedByOwner = groupBy(exposed.filter(survey.irreplaceable), ({ owner }) => owner.key);
  const fixFor: FixFor = (holding) => {
    const others = (isHelmRelease(holding.owner.object) && unprotectedByOwner.get(holding.owner.key)) || [];
    return protectionFix(survey, holding, [...new Set([...others, holding].map(({ object }) => object))]);
  };
  return [
    ...exposed.flatMap((holding) => exposure(survey, holding, report, fixFor)),
    ...exposed.flatMap((container) => undermined(survey, container, report, fixFor)),
    ...holdings.flatMap((holding) => forced(survey, holding, report)),
    ...ownersOf(survey.context).flatMap((owner) => unseen(survey, owner, report)),
  ];
}

/**
 * The paused objects. Those that a chart renders are left out, since the chart's author paused them and not the user.
 */
export const pausedIn = ({ context }: Survey): Holding[] =>
  context.holdings().filter(({ owner, object }) => !isHelmRelease(owner.object) && pausesOf(object).length > 0);
