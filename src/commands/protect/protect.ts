import { uniq } from "es-toolkit";
import { lineOf } from "../../engine/cluster/state.ts";
import { lagOf } from "../../engine/compare/fleet.ts";
import { isPermanent } from "../../engine/plan/cascade.ts";
import { GuardError } from "../../model/errors.ts";
import { exclusionOf } from "../../model/exclusions.ts";
import { idOf, isKustomization, isNamespace, refOf } from "../../model/objects.ts";
import { clusterName } from "../../model/owners.ts";
import { revealed, revealPlaceholders } from "../../model/placeholders.ts";
import { markerOf } from "../../model/protections.ts";
import { plural, sample } from "../../model/text.ts";
import { overrideOf } from "../../render/kustomize/overrides.ts";
import { bytesOf, type TreeFile } from "../../system/git/trees.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import { matchesCluster, matchesObject } from "../../verdict/patterns.ts";
import { unseenOwnersIn } from "../audit/coverage.ts";
import { type Survey, surveyOf } from "../audit/survey.ts";
import { type Fleet, fleetAt } from "../fleet.ts";
import type { Options } from "../options.ts";
import { openAt } from "../subject.ts";
import { placementsFor, type Target } from "./candidates.ts";
import { clusterRule, RULE_FORMS } from "./cluster-rules.ts";
import { diffOf } from "./diff.ts";
import { whyUneditable } from "./files.ts";
import { type Attempt, attemptOf, type Goal, isDone, orphaningFor, othersReached, searchEdits } from "./search.ts";
import type { ProtectedObject, ProtectRequest, ProtectResult } from "./types.ts";
import { writeEdits } from "./write.ts";

function refuseMistakes({ patterns, irreplaceable, orphan, write, undo, as }: ProtectRequest): void {
  const malformed = patterns.find((pattern) => !pattern.includes("/"));
  const mistakes: [unknown, string][] = [
    [
      patterns.length === 0 && !irreplaceable,
      "Name the objects to protect, as Kind/namespace/name, or use --irreplaceable.",
    ],
    [
      malformed !== undefined,
      `"${malformed}" is not a valid pattern. Write Kind/namespace/name or Kind/name, with * for any part.`,
    ],
    [as && !RULE_FORMS.includes(as), `--as takes ${RULE_FORMS.join(", ")}.`],
    [
      as && (!irreplaceable || write || undo),
      "--as needs --irreplaceable. It only prints a rule, so it cannot be combined with --write or --undo.",
    ],
    [orphan && irreplaceable, "--orphan is for Kustomizations that you name, so it takes no --irreplaceable."],
  ];
  const mistake = mistakes.find(([present]) => present);
  if (mistake) throw new GuardError(mistake[1]);
}

export const subjectFor = ({ state, owner, object }: Target): ProtectedObject =>
  revealed({ ...refOf(object), cluster: clusterName(state.root.cluster, owner.target) });

function matchesIn({ targets, states }: Attempt, { policy }: Fleet, request: ProtectRequest): Set<string> {
  const { patterns, cluster, irreplaceable, orphan } = request;
  if (cluster && ![...targets.values()].some((target) => matchesCluster(cluster, subjectFor(target).cluster)))
    throw new GuardError(
      `--cluster ${cluster} matches none of ${sample(
        states.map(({ root }) => root.cluster),
        20,
      )}.`,
    );
  const surveys = new Map(states.map((state) => [state, surveyOf(state, policy)]));
  const all = [...targets]
    .map(([key, target]) => ({ key, target, subject: subjectFor(target) }))
    .filter(
      ({ subject }) => (!cluster || matchesCluster(cluster, subject.cluster)) && (!orphan || isKustomization(subject)),
    );
  const named = patterns.flatMap((pattern) => {
    const found = all.filter(({ subject }) => matchesObject(pattern, subject.cluster, subject));
    if (found.length > 0) return found;
    const unseen = unseenOwnersIn(states);
    const hidden = unseen > 0 ? ` ${plural(unseen, "owner")} could not be seen: audit says why.` : "";
    throw new GuardError(
      `${pattern} matches no ${orphan ? "Kustomization" : "object"}. Run this on a branch that still has it.${hidden}`,
    );
  });

  const isAtStake = ({ target, subject }: (typeof all)[number]): boolean => {
    const survey = surveys.get(target.state) as Survey;
    return survey.irreplaceable(target) !== undefined && !survey.isFluxOwn(target) && !isPermanent(subject);
  };
  return new Set([...named, ...(irreplaceable ? all.filter(isAtStake) : [])].map(({ key }) => key));
}

/** Says why no edit gave this object the wanted protection, or took it off. */
export function failureOf(target: Target, { orphan, undo }: Goal): string {
  const { state, owner, object } = target;
  const file = state.tree.files.get(placementsFor(target, orphan)[0]?.file ?? "");
  const uneditable = file && whyUneditable(file) && `${file.path} ${whyUneditable(file)}, so edit it by hand`;
  const override = undo ? undefined : overrideOf(lineOf(state, owner), orphan ?? markerOf(owner.object));
  // The object has a marker in Git that Flux may never apply, as under `ssa: Ignore`.
  const unapplied = exclusionOf(owner.object, object);
  let why: string;
  if (undo) why = uneditable || "its protection comes from an anchor, a patch or a chart that protect did not write";
  else if (unapplied && !orphan) why = `${unapplied.reason} Annotate it in the cluster`;
  else if (override) why = `${override.file}:${override.line} overrides it`;
  else why = uneditable || `no file of this repository reaches it through ${idOf(owner.object)}`;
  return revealPlaceholders(`No edit takes effect on ${idOf(object)} of ${state.root.cluster}: ${why}.`);
}

/**
 * Refuses an --undo that would also unprotect objects which were not named. If an owner that cannot be built reads an
 * edited file, we cannot rule that out, and refuse too.
 */
function overreachOf({ texts, states }: Attempt, others: readonly ProtectedObject[]): string[] {
  const files = sample([...texts.keys()]);
  const names = uniq(others.map((each) => (states.length > 1 ? `${each.cluster}:` : "") + idOf(each)));
  const unseen = states
    .flatMap(({ owners }) => [...owners.values()])
    .filter(
      ({ inventory, job }) => !("objects" in inventory) && job.inputs?.manifests.some(({ path }) => texts.has(path)),
    )
    .map(({ object }) => revealPlaceholders(idOf(object)));
  if (names.length > 0)
    return [
      `The edit to ${files} would also unprotect ${sample(names, 20)}. Name those too, and then protect again the ones that you want to keep.`,
    ];
  return unseen.length > 0
    ? [`The edit to ${files} may also unprotect objects of ${sample(unseen)}, which could not be seen: audit says why.`]
    : [];
}

function leftOutOf(states: Fleet["states"]): string[] {
  const unseen = unseenOwnersIn(states);
  return [
    "Flux's own objects are left out, since flux bootstrap writes their files anew. The check blocks their removal.",
    ...(unseen > 0 ? [`${plural(unseen, "owner")} could not be seen, and may hold more: audit says why.`] : []),
  ];
}

/**
 * Warns if a target's owner, or one above it, is stalled. The protection does not reach the cluster until it applies
 * again.
 */
async function stallsOf({ workspace }: Fleet, targets: readonly Target[]): Promise<string[]> {
  const clusters = uniq(targets.map(({ state }) => state)).map(async (state) => {
    const keys = targets.flatMap((target) => (target.state === state ? target.owner.key : []));
    const { held } = await lagOf(workspace, state, []);
    return keys
      .flatMap((key) => [key, ...(held.owners.get(key)?.lineage ?? [])])
      .flatMap((key) => held.owners.get(key)?.stall ?? []);
  });
  return uniq(
    (await Promise.all(clusters))
      .flat()
      .map(({ reason }) => revealPlaceholders(`${reason}. The protection may not arrive before that ends.`)),
  );
}

/**
 * Warns if a protected object is in an unprotected Namespace. Flux would spare the object, but Kubernetes deletes it
 * with the Namespace.
 */
function caveatsOf({ targets }: Attempt, wanted: ReadonlySet<string>): string[] {
  const matched = new Set(
    [...wanted]
      .flatMap((key) => targets.get(key) ?? [])
      .map(({ state, object }) => `${state.root.cluster} ${object.namespace}`),
  );
  const exposed = [...targets.values()].filter(
    (each) =>
      isNamespace(each.object) &&
      !isPermanent(each.object) &&
      !exclusionOf(each.owner.object, each.object) &&
      matched.has(`${each.state.root.cluster} ${each.object.name}`),
  );
  const names = uniq(exposed.map(({ object }) => idOf(object)));
  return names.length > 0
    ? [`Removing ${sample(names)} would still take what is in it. Protect that too, if it is to leave Git.`]
    : [];
}

/** Finds the narrowest edit after which Flux keeps the matching objects, and proves it by building the edited files. */
async function protection(options: Options, request: ProtectRequest): Promise<ProtectResult> {
  const [repository, commit] = await openAt(options, undefined);
  refuseMistakes(request);
  const fleet = await fleetAt(options, repository, commit);
  const { tree, workspace, states } = fleet;
  const start = attemptOf(new Map(), states);
  const wanted = matchesIn(start, fleet, request);
  const goal = { orphan: request.orphan ? orphaningFor(start, wanted) : undefined, undo: request.undo === true };
  const matches = [...wanted].map((key) => subjectFor(start.targets.get(key) as Target));
  const nothing = {
    schemaVersion: 1,
    verdict: "pass",
    undo: goal.undo,
    matches,
    others: [],
    failures: [],
    files: [],
    diff: "",
    written: false,
    notes: [],
  } as const;
  if (request.as && matches.length === 0)
    throw new GuardError("No cluster has an irreplaceable object, so there is no rule to print.");
  if (request.as) return { ...nothing, rule: clusterRule(request.as, matches) };

  const end = await searchEdits(workspace, tree, start, wanted, goal);
  const failures = [...wanted].flatMap((key) =>
    isDone(end.targets.get(key), goal) ? [] : failureOf(start.targets.get(key) as Target, goal),
  );
  const others = othersReached(start, end, wanted, goal).map(subjectFor);
  if (goal.undo) failures.push(...overreachOf(end, others));
  if (failures.length > 0) return { ...nothing, verdict: "block", failures };

  const edits = [...end.texts].map(([file, after]) => ({
    file,
    before: bytesOf(tree.files.get(file) as TreeFile).toString(),
    after,
  }));
  if (request.write) writeEdits(repository.workTree ?? options.directory, edits);
  const diffs = edits.map(diffOf);
  const withheld = edits.flatMap(({ file }, index) =>
    diffs[index] === undefined
      ? `The edit to ${file} is not shown, as its diff would hold a Secret's value. --write makes it.`
      : [],
  );
  return {
    ...nothing,
    others,
    files: edits.map(({ file }) => file),
    diff: diffs.join(""),
    written: request.write === true && edits.length > 0,
    notes: [
      ...withheld,
      ...(goal.undo
        ? []
        : await stallsOf(
            fleet,
            [...wanted].flatMap((key) => start.targets.get(key) ?? []),
          )),
      ...(request.irreplaceable ? leftOutOf(states) : []),
      ...(goal.undo || goal.orphan ? [] : caveatsOf(end, wanted)),
    ],
  };
}

export const protect: typeof protection = async (...given) => withoutSecrets(await protection(...given));
