import { maxBy, uniqBy } from "es-toolkit";
import {
  type Concern,
  type Edit,
  FATES,
  type Fate,
  type OwnerSize,
  type Plan,
  type Removal,
  RULES,
} from "../engine/plan/types.ts";
import { groupBy } from "../model/collections.ts";
import { idOf, type ObjectRef, refOf } from "../model/objects.ts";
import { ownerKey } from "../model/owners.ts";
import { compareText, plural, sample } from "../model/text.ts";
import { matchesPattern } from "./patterns.ts";
import type { Policy } from "./schema.ts";
import {
  isIgnored,
  type Limit,
  protectionOf,
  type Scope,
  type Settings,
  type SettingsFor,
  settingsOf,
} from "./settings.ts";

/** A rule that fired, with the removals behind it. */
export interface Violation extends Concern {
  readonly level: "block" | "warn";
  readonly removals: readonly Removal[];
  /** The policy key that sets the limit. */
  readonly setting?: string;
  /** Every object that it is about, where `inBulk` has merged several warnings into this one. */
  readonly objects?: readonly ObjectRef[];
}

export interface JudgedRemoval extends Removal {
  /** False for what is kept, and for what the policy ignores. */
  readonly counted: boolean;
  readonly irreplaceable?: string;
}

type Candidate = Omit<Violation, "level">;
type Group = readonly [Removal, ...Removal[]];

/**
 * The percentage limit applies only from this many removals. Otherwise one object out of five would already exceed 10%.
 */
const FEWEST_FOR_PERCENTAGE = 3;

const FATE_WORDS: Readonly<Record<Fate, string>> = {
  deleted: "will be deleted",
  "at-risk": "may be deleted",
  deferred: "will be deleted later",
  kept: "stays",
};

/** For example, "1 object will be deleted and 9 may be deleted". */
const describeFates = (removals: readonly Removal[]): string =>
  FATES.map((fate) => [fate, removals.filter((removal) => removal.fate === fate).length] as const)
    .filter(([, count]) => count > 0)
    .map(([fate, count], index) => `${index === 0 ? plural(count, "object") : count} ${FATE_WORDS[fate]}`)
    .join(" and ");

/** The edit behind most of the removals. */
function mainEdit(removals: readonly Removal[]): Edit | undefined {
  const edits = removals.flatMap(({ edit }) => edit ?? []);
  const byPlace = groupBy(edits, ({ file, directory }) => directory ?? file);
  return maxBy([...byPlace.values()], ({ length }) => length)?.[0];
}

/**
 * A Job's template is immutable, so users set `force` to have Flux recreate it, as for a migration on each release.
 * That loses nothing.
 */
const isRerun = ({ cause, group, kind }: Removal): boolean =>
  cause === "recreated" && group === "batch" && kind === "Job";

/**
 * Objects that a new chart version drops are routine, and do not count toward the limits. Those that go because the
 * change edits the release's values do. A Job that is recreated never counts.
 */
export const countsTowardLimits = (removal: Removal, size: OwnerSize | undefined): boolean =>
  !isRerun(removal) && (removal.cause !== "upgraded" || (size?.valuesEdited === true && !removal.tidied));

function protectedRule(removal: Removal, settingsFor: SettingsFor): Candidate[] {
  const { cluster, owner, edit, fate, reason } = removal;
  const why = protectionOf(settingsFor(removal), removal);
  if (!why) return [];
  const message = `${idOf(removal)} ${FATE_WORDS[fate]}, and ${why}.${reason ? ` ${reason}` : ""}`;
  return [{ rule: "protected", cluster, owner, object: refOf(removal), message, edit, removals: [removal] }];
}

function forbiddenRule(removal: Removal, settingsFor: SettingsFor): Candidate[] {
  const { cluster, owner, edit, fate } = removal;
  if (fate === "kept" || !settingsFor(removal).forbid.some((pattern) => matchesPattern(pattern, removal))) return [];
  const message = `${idOf(removal)} ${FATE_WORDS[fate]}, and the policy's \`forbid\` lists it. No marker covers that.`;
  return [{ rule: "forbidden", cluster, owner, object: refOf(removal), message, edit, removals: [removal] }];
}

/**
 * Overrides can give one owner's removals different limits. For each limit, this returns the removals that count toward
 * it: those under that limit or a stricter one.
 */
function underLimits(
  removals: readonly Removal[],
  rule: string,
  limit: Limit,
  settingsFor: SettingsFor,
): { value: number; key: string; some: Removal[] }[] {
  const enforced = removals.filter((removal) => settingsFor(removal).levels[rule] !== "off");
  const limitOf = (removal: Removal): Settings["limits"][Limit] => settingsFor(removal).limits[limit];
  return uniqBy(enforced.map(limitOf), ({ value }) => value).map((each) => ({
    ...each,
    some: enforced.filter((removal) => limitOf(removal).value <= each.value),
  }));
}

function ownerRules(removals: Group, size: OwnerSize | undefined, settingsFor: SettingsFor): Candidate[] {
  const { cluster, owner } = removals[0];

  const about = (some: readonly Removal[]): Omit<Candidate, "rule" | "message"> => ({
    cluster,
    owner,
    removals: some,
    edit: mainEdit(some),
  });
  const name = owner.name ? idOf(owner) : "the diff";
  const found: Candidate[] = [];
  // The same removals often break several limits, so only the first message lists examples.
  const examples = (some: readonly Removal[]): string => (found.length === 0 ? `: ${sample(some.map(idOf))}` : "");

  if (size?.emptied) {
    const message = `${name} stays but builds to nothing, so ${describeFates(removals)}${examples(removals)}.`;
    found.push({ rule: "emptied", message, ...about(removals) });
  }
  const counted = removals.filter((removal) => countsTowardLimits(removal, size));
  for (const { value, key, some } of underLimits(counted, "max-deletions", "maxDeletions", settingsFor)) {
    if (some.length <= value) continue;
    const message = `${describeFates(some)} from ${name}, over the limit of ${value} (${key})${examples(some)}.`;
    found.push({ rule: "max-deletions", message, setting: key, ...about(some) });
  }

  const inPercentage = counted.filter((removal) => removal.cause !== "upgraded");
  const total = size?.stays ? (size.size ?? 0) : 0;
  for (const { value, key, some } of underLimits(
    inPercentage,
    "max-percentage",
    "maxDeletionPercentage",
    settingsFor,
  )) {
    if (!total || some.length < FEWEST_FOR_PERCENTAGE || some.length * 100 <= value * total) continue;
    const exact = (some.length * 100) / total;
    // Round to a whole number, unless that would read as "10%, over the limit of 10%".
    const share = Math.round(exact) > value ? Math.round(exact) : Math.ceil(exact * 10) / 10;
    const message = `${name} loses ${some.length} of its ${total} objects (${share}%), over the limit of ${value}% (${key})${examples(some)}.`;
    found.push({ rule: "max-percentage", message, setting: key, ...about(some) });
  }
  return found;
}

function totalRule(removals: Group, settingsFor: SettingsFor): Candidate[] {
  const { cluster } = removals[0];
  const { value, key } = settingsFor({ cluster }).limits.maxTotalDeletions;
  if (removals.length <= value) return [];
  const message = `${describeFates(removals)} in one cluster, over the limit of ${value} (${key}).`;
  return [{ rule: "max-total", cluster, message, setting: key, removals, edit: mainEdit(removals) }];
}

function concernRule(concern: Concern, settingsFor: SettingsFor): Candidate[] {
  const { cluster, object, labels, machines } = concern;
  const settings = settingsFor(concern);
  const subject = object && { ...object, cluster, labels, apiVersion: "" };
  if (subject && isIgnored(settings, subject)) return [];
  if (subject && concern.ifIrreplaceable && !protectionOf(settings, subject)) return [];
  if (machines === undefined) return [{ ...concern, removals: [] }];
  const { value, key } = settings.limits.maxDeletions;
  const message = `${concern.message} That is over the limit of ${value} (${key}).`;
  return machines > value ? [{ ...concern, message, setting: key, removals: [] }] : [];
}

export const sizesByOwner = (plan: Plan): Map<string, OwnerSize> =>
  new Map(plan.owners.map((size) => [ownerKey(size.cluster, size.owner), size]));

export const isCounted = (removal: Removal, settingsFor: SettingsFor): boolean =>
  removal.fate !== "kept" && !isIgnored(settingsFor(removal), removal);

const rank = ({ level, rule }: Violation): number =>
  (level === "block" ? 0 : 100) + (RULES as readonly string[]).indexOf(rule);

const IN_BULK: Partial<Record<Violation["rule"], string>> = {
  "backup-removed": "stay, and lose their last backup in Git",
  "comes-back-empty": "are replaced or come back, and nothing in Git restores their data",
};
const MOST_NAMED = 50;

/**
 * Merges these warnings into one for each cluster. Removing a shared backup component would otherwise warn once for
 * every app.
 */
function inBulk(violations: readonly Violation[]): Violation[] {
  const isBulk = ({ rule, level }: Violation): boolean => level === "warn" && rule in IN_BULK;
  const groups = groupBy(violations.filter(isBulk), ({ rule, cluster }) => `${rule} ${cluster}`);
  const joined = [...groups.values()].map((group): Violation => {
    const objects = group.flatMap(({ object }) => object ?? []).sort((a, b) => compareText(idOf(a), idOf(b)));
    if (group.length === 1) return { ...group[0], objects };
    const { rule, cluster, level } = group[0];
    const message = `${objects.length} objects with data ${IN_BULK[rule]}: ${sample(objects.map(idOf), MOST_NAMED)}.`;
    const edit = group.find(({ object }) => object === objects[0])?.edit;
    return { rule, cluster, level, message, edit, objects, removals: [] };
  });
  return [...violations.filter((each) => !isBulk(each)), ...joined];
}

/**
 * Renames to `unconfirmed` each block that arises only if Flux has not applied a protection yet. The user should then
 * confirm the protection, and not declare a removal.
 */
function asUnconfirmed(violations: readonly Violation[]): Violation[] {
  const renamed = violations.flatMap((each): Violation | [] => {
    const restsOnProtection = each.unconfirmed || each.removals.some(({ unconfirmed }) => unconfirmed);
    if (!restsOnProtection || each.rule === "forbidden") return each;
    if (!blocks(each)) return each.unconfirmed ? [] : each;
    const why = each.rule === "protected" ? "" : " That is so only if Flux has not applied a protection.";
    return { ...each, rule: "unconfirmed", message: each.message + why };
  });
  // One unconfirmed protection can trip several limits. Report it once.
  return uniqBy(renamed, (each) =>
    each.rule === "unconfirmed" ? `${ownerKey(each.cluster, each.owner)} ${each.object && idOf(each.object)}` : each,
  );
}

/** Every rule that the plan breaks, worst first. */
export function applyRules(plan: Plan, policy: Policy): Violation[] {
  const settingsFor = settingsOf(policy, plan.owners);
  const sizes = sizesByOwner(plan);
  const counted = plan.removals.filter((removal) => isCounted(removal, settingsFor));
  const inTotal = counted.filter(
    (removal) =>
      !settingsFor(removal).ownLimit &&
      countsTowardLimits(removal, sizes.get(ownerKey(removal.cluster, removal.owner))),
  );
  const byOwner = groupBy(counted, (removal) => ownerKey(removal.cluster, removal.owner));

  const candidates = [
    ...plan.removals.flatMap((removal) => forbiddenRule(removal, settingsFor)),
    ...counted.flatMap((removal) => protectedRule(removal, settingsFor)),
    ...[...byOwner].flatMap(([key, removals]) => ownerRules(removals, sizes.get(key), settingsFor)),
    ...[...groupBy(inTotal, (removal) => removal.cluster).values()].flatMap((group) => totalRule(group, settingsFor)),
    ...plan.concerns.flatMap((concern) => concernRule(concern, settingsFor)),
  ];
  const violations = candidates.flatMap((candidate): Violation[] => {
    // Overrides by namespace can give one owner's removals several levels, of which the strictest counts.
    const scopes: readonly Scope[] =
      candidate.owner && candidate.removals.length > 0 ? candidate.removals : [candidate];
    const levels = new Set(scopes.map((scope) => settingsFor(scope).levels[candidate.rule] ?? "warn"));
    return levels.has("block") || levels.has("warn")
      ? [{ ...candidate, level: levels.has("block") ? "block" : "warn" }]
      : [];
  });
  return inBulk(asUnconfirmed(violations)).sort((a, b) => rank(a) - rank(b) || b.removals.length - a.removals.length);
}

export const blocks = (violation: Pick<Violation, "level">): boolean => violation.level === "block";
