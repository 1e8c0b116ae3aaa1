// What a change makes it worth knowing of the past. A routine change asks nothing.

import { difference, uniq } from "es-toolkit";
import { at } from "../../model/fields.ts";
import { findIn } from "../../model/inventory.ts";
import { isDefinition, isKustomization, isNamespace } from "../../model/objects.ts";
import { accountOf } from "../../model/owners.ts";
import { isConfiguration } from "../../system/git/trees.ts";
import type { Cluster, OwnerState } from "../cluster/state.ts";
import { pairsOf, withUpstream } from "../cluster/state.ts";
import type { Judged } from "../compare/judge.ts";
import { differs } from "../plan/context.ts";
import { startsEmpty } from "../plan/data.ts";
import { newlyForced } from "../plan/recreation.ts";
import { isRejectedEitherWay } from "../plan/validation.ts";
import { linesLost } from "./drops.ts";
import type { Questions } from "./history.ts";
import { linesOver, type Returning } from "./returns.ts";

const preserves = (owner: OwnerState | undefined): boolean =>
  at(owner?.object.body, "spec", "upgrade", "preserveValues") === true;

const looksLike = ({ symptoms }: OwnerState): string[] =>
  symptoms.map(({ cause, culprit }) => `${cause} ${culprit?.name}`);

const lineOf = ({ owners }: Cluster, key: string): string[] => [key, ...(owners.get(key)?.lineage ?? [])];

/** The objects that owners need, and that the cluster does not hold. */
function missingFrom(cluster: Cluster, finalized: Iterable<string>): string[] {
  const owners = [...cluster.owners.values()];
  const accounts = [...finalized].flatMap((key) => {
    const owner = cluster.owners.get(key);
    const account = owner && accountOf(owner);
    return account && !owners.some(({ inventory }) => findIn(inventory, account)) ? account.name : [];
  });
  const culprits = owners.flatMap(({ symptoms }) =>
    symptoms.flatMap(({ harmless, culprit }) => (harmless && culprit?.name) || []),
  );
  return uniq([...accounts, ...culprits]).sort();
}

function returningIn({ span: { base, head, readable }, held, next, planned }: Judged): Returning | undefined {
  const fresh = planned.edits.filter(startsEmpty);
  if (fresh.length === 0) return undefined;
  const keys = uniq(fresh.flatMap(({ owner }) => lineOf(next, owner.key)));
  const newOwners = keys.flatMap((key) => (held.owners.has(key) ? [] : (next.owners.get(key)?.object ?? [])));
  return {
    objects: [...fresh.map(({ after }) => after), ...newOwners],
    owners: keys.flatMap((key) => held.owners.get(key) ?? []),
    added: new Map(
      readable.filter(isConfiguration).map((path) => [path, linesOver(head.files.get(path), base.files.get(path))]),
    ),
  };
}

export function questionsOf(judged: Judged): Questions {
  const { span, held, next, planned } = judged;
  const { base, head, readable } = span;
  const pairs = pairsOf(held, next);
  const freed = pairs.filter(
    ({ before, after }) => before && (!after || difference(looksLike(before), looksLike(after)).length > 0),
  );
  const doubted = [
    ...planned.atStake,
    ...planned.edits
      .filter(({ before, after }) => before && isRejectedEitherWay(before, after))
      .map(({ owner }) => owner.key),
    ...pairs.filter((pair) => differs(pair) && newlyForced(pair).length > 0).map(({ key }) => key),
    // It may have come under force while it was stalled.
    ...freed.map(({ key }) => key),
  ];
  // A stall may have kept what a warning is about from the cluster. A chart that cannot be pulled is routine.
  const warned = planned.notes.flatMap(({ rule, owner: { key } }) =>
    rule === "unseen-change" ? [] : lineOf(next, key),
  );
  const concerned = new Set(withUpstream(held, [...doubted, ...warned]));
  const parents = new Set([...held.owners.values()].map(({ parent }) => parent));
  const loses = planned.atStake.size > 0;
  // These take along what any owner has failed to delete.
  const containers = planned.losses.flatMap(({ object, fate }) =>
    fate !== "kept" && (isNamespace(object) || isDefinition(object)) ? object : [],
  );
  // What a stalled parent declares, or a broken owner holds, is not in the base at all.
  const isTraced = (owner: OwnerState): boolean =>
    (owner.symptoms.length > 0 && (concerned.has(owner) || containers.length > 0)) ||
    (owner.stall !== undefined && (loses || parents.has(owner.key) || owner.own.state === "broken"));
  return {
    stalled: [...held.owners.values()].filter(isTraced),
    doubted: withUpstream(held, doubted).filter(({ object }) => isKustomization(object)),
    preserving: pairs.flatMap((pair) => (pair.before && preserves(pair.before) && differs(pair) ? pair.before : [])),
    paths: readable.filter(
      (path) =>
        isConfiguration(path) && linesLost({ before: base.files.get(path), after: head.files.get(path) }).length > 0,
    ),
    containers,
    returning: returningIn(judged),
    missing: loses ? missingFrom(held, planned.finalized) : [],
  };
}

/** All that the past can say of what the owners hold. */
export function allQuestionsOf(cluster: Cluster): Questions {
  const owners = [...cluster.owners.values()];
  return {
    stalled: owners.filter(({ symptoms }) => symptoms.length > 0),
    doubted: owners.filter(({ object }) => isKustomization(object)),
    preserving: owners.filter(preserves),
    paths: [],
    containers: [],
    missing: [],
  };
}
