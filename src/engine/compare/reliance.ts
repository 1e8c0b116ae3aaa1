// The protections that a plan rests on, and the plan if Flux has not applied them.

import { memoize, once, sortBy } from "es-toolkit";
import { groupBy } from "../../model/collections.ts";
import { secondsIn } from "../../model/duration.ts";
import { type Fields, fieldsAt, listAt, mergeFields, textAt } from "../../model/fields.ts";
import type { Condition, PolicyHazards } from "../../model/hazards/hazard.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { BY_DEFAULT, irreplaceable, stakesIn } from "../../model/irreplaceable.ts";
import {
  isHelmRelease,
  isKustomization,
  type KubeObject,
  keyOf,
  type ObjectRef,
  OPERATOR_GROUP,
  refOf,
  specOf,
} from "../../model/objects.ts";
import {
  addressOf,
  addressOfHolding,
  ancestorsOf,
  clusterName,
  type Holding,
  isOperatorPaused,
  isSuspended,
  type Owner,
  sourceRefOf,
} from "../../model/owners.ts";
import { revealed } from "../../model/placeholders.ts";
import { fieldsFor, NO_PRUNE, ORPHAN, type Protection } from "../../model/protections.ts";
import type { Landing } from "../../system/git/line.ts";
import { changesOf } from "../cluster/passes.ts";
import { scoped } from "../cluster/scoped.ts";
import type { Cluster } from "../cluster/state.ts";
import { planIn } from "../cluster/step.ts";
import { originsIn } from "../history/origin.ts";
import { withDoubt } from "../plan/combine.ts";
import { exclusionOf, uninstallExclusion, withoutProtection } from "../plan/exclusions.ts";
import type { ClusterPlan, PlannedLoss } from "../plan/plan.ts";
import { namesakeIn } from "../plan/rejected.ts";
import type { Plan } from "../plan/types.ts";
import type { Judged } from "./judge.ts";

export interface Relied {
  readonly cluster: string;
  readonly object: ObjectRef;
  readonly protection: string;
  readonly origin: () => Promise<Landing>;
  /** It is only a default, and the object has never been without it. */
  readonly isInborn: () => Promise<boolean>;
  /** The live cluster shows it. */
  readonly isLive: boolean;
  /** How long its source can take to fetch a commit. */
  readonly seconds: number;
  /** The Kustomization that applies it, and how many clusters have one of that name. Helm reports on no commit. */
  readonly applier?: { readonly name: string; readonly clusters: number };
}

export interface Reliance {
  readonly protections: readonly Relied[];
  /** The plan, with all that only these protections save at risk. */
  readonly without: (protections: readonly Relied[], reason: string) => Plan;
}

/** One protection. It is a setting of the owner, a field that makes an operator spare data, or else the object's marker. */
interface Guard extends Holding, Pick<Protection, "words" | "isOn"> {
  /** For a setting: the fields that turn it off. */
  readonly off?: Fields;
  /** For an operator's field: what a deletion comes to without it. */
  readonly hazard?: Condition;
}

const SETTINGS: readonly Pick<Guard, "words" | "isOn" | "off">[] = [
  { ...ORPHAN, off: fieldsFor({ ...ORPHAN, value: "MirrorPrune" }) },
  { ...NO_PRUNE, off: fieldsFor({ ...NO_PRUNE, value: true }) },
  { words: "suspend: true", isOn: isSuspended, off: { spec: { suspend: false } } },
  {
    words: "reconcile: disabled",
    isOn: isOperatorPaused,
    off: { metadata: { annotations: { [`${OPERATOR_GROUP}/reconcile`]: "enabled" } } },
  },
];

const RECEIVER_SECONDS = 120;

function secondsToFetch({ owners, rootSource }: Cluster, kustomization: Owner | undefined): number {
  const objects = [...owners.values()].flatMap(({ inventory }) => objectsIn(inventory));
  const key = keyOf(kustomization ? sourceRefOf(kustomization.object) : rootSource);
  const source = objects.find((object) => keyOf(object) === key) ?? rootSource;
  const interval = secondsIn(textAt(specOf(source), "interval")) || 60;
  const covers = (receiver: KubeObject): boolean =>
    listAt(specOf(receiver), "resources").some(
      (each) =>
        textAt(each, "kind") === source.kind &&
        [source.name, "*"].includes(textAt(each, "name")) &&
        (textAt(each, "namespace") || receiver.namespace) === source.namespace &&
        Object.entries(fieldsAt(each, "matchLabels")).every(
          ([label, value]) => textAt(source.body, "metadata", "labels", label) === value,
        ),
    );
  const isTold = objects.some((object) => object.kind === "Receiver" && !isSuspended(object) && covers(object));
  return isTold ? Math.min(interval, RECEIVER_SECONDS) : interval;
}

/** The owner's settings, and whichever marker the rules heed on each of its objects. */
function guardsOf(owner: Owner, live?: boolean): Guard[] {
  const markerOn = (object: KubeObject): string | undefined =>
    (exclusionOf(owner.object, object, live) ?? (isHelmRelease(owner.object) ? uninstallExclusion(object) : undefined))
      ?.marker;
  const isOn = (object: KubeObject): boolean => markerOn(object) !== undefined;
  return [
    ...SETTINGS.filter((each) => each.isOn(owner.object)).map((each) => ({ ...each, owner, object: owner.object })),
    ...objectsIn(owner.inventory).flatMap((object) => {
      const words = markerOn(object);
      return words ? { owner, object, words, isOn } : [];
    }),
  ];
}

function retentionOf({ owner, object, removal }: PlannedLoss, hazards?: PolicyHazards): Guard[] {
  const { safeBy: words, cluster } = removal;
  if (!words) return [];
  const added = hazards?.(cluster, object);
  const reason = irreplaceable({ ...removal, safeBy: undefined }, added);
  const isOn = (version: KubeObject): boolean => stakesIn(version, added).safeBy !== undefined;
  return reason ? [{ owner, object, words, isOn, hazard: { reason } }] : [];
}

function unguarded(owner: Owner, guards: readonly Guard[]): Owner {
  const own = guards.filter((guard) => guard.owner.key === owner.key && !guard.hazard);
  if (own.length === 0) return owner;
  const { object, inventory } = owner;
  const marked = new Set(own.filter(({ off }) => !off).map((guard) => guard.object));
  const objects = objectsIn(inventory).map((each) => (marked.has(each) ? withoutProtection(each) : each));
  return {
    ...owner,
    object: { ...object, body: own.reduce((body, { off = {} }) => mergeFields(body, off), object.body) },
    // The release's other render has been chosen by now, and would bring the markers back.
    inventory:
      inventory.state === "built" && marked.size > 0 ? { ...inventory, objects, ifServed: undefined } : inventory,
  };
}

async function relianceIn(judged: Judged, all: readonly Judged[]) {
  const { builder, held, next, planned } = judged;
  const { hazards } = builder.workspace.settings;
  const keys = new Set([...planned.atStake, ...planned.finalized]);
  if (keys.size === 0) return undefined;
  // A guard has to know its object by the name that a loss does.
  const changes = scoped(await changesOf(builder, held, next));
  const guards = sortBy(changes, ["key"]).flatMap(({ key, before }) =>
    before && keys.has(key) ? guardsOf(before, held.isLive) : [],
  );
  const planWithout = (some: readonly Guard[]): ClusterPlan => {
    const exposed = groupBy(some, ({ owner, object }) =>
      addressOf(clusterName(held.start.cluster, owner.target), object),
    );
    return planIn(
      held,
      changes.map((change) => ({ ...change, before: change.before && unguarded(change.before, some) })),
      {
        hazards: (cluster, object) => [
          ...(hazards?.(cluster, object) ?? []),
          ...(exposed.get(addressOf(cluster, object)) ?? []).flatMap(({ hazard }) => hazard ?? []),
        ],
        live: held.isLive,
      },
    );
  };
  const lost = (guards.length > 0 ? planWithout(guards) : planned).losses.filter(({ fate }) => fate !== "kept");
  const addresses = new Set(lost.map(addressOfHolding));
  const matters = (guard: Guard): boolean =>
    guard.off ? lost.some(({ owner }) => owner.key === guard.owner.key) : addresses.has(addressOfHolding(guard));
  // No edit of a leftover is on its way to the cluster.
  const retentions = lost.flatMap((loss) =>
    held.leftovers.has(addressOfHolding(loss)) ? [] : retentionOf(loss, hazards),
  );
  const origins = memoize((key: string) => originsIn(builder.workspace, held, key));
  const fetchTime = memoize((owner: Owner | undefined) => secondsToFetch(held, owner));

  const reliedOf = ({ owner, object, words, isOn, off, hazard }: Guard): Relied => {
    const above = ancestorsOf(owner, (key) => held.owners.get(key ?? ""));
    const appliers = off && above.length > 0 ? above : [owner, ...above];
    const [first = owner] = appliers;
    const since = (test: Guard["isOn"]): Promise<Landing> =>
      origins(owner.key)(({ owners }) => {
        const then = owners.get(owner.key);
        const built = findIn(then?.own, object) ?? (object.namespace ? undefined : namesakeIn(then?.own, object));
        const found = off ? then?.object : built;
        return found !== undefined && test(found);
      });
    const origin = once(() => since(isOn));
    const clusters = all.filter((each) => each.held.owners.has(first.key)).length;
    return {
      cluster: clusterName(held.start.cluster, off ? owner.home : owner.target),
      object: revealed(refOf(object)),
      protection: words,
      origin,
      isInborn: async () => words === BY_DEFAULT && (await origin()) === (await since(() => true)),
      // Only metadata is read from the cluster, and an operator's field can be anywhere.
      isLive: held.isLive === true && !hazard && isKustomization(first.object),
      seconds: fetchTime(appliers.find((each) => isKustomization(each.object))),
      applier: isKustomization(first.object) ? { name: first.object.name, clusters } : undefined,
    };
  };
  const relied = [...guards.filter(matters), ...retentions];
  return { guards: new Map(relied.map((guard) => [reliedOf(guard), guard])), planWithout };
}

export async function relianceOf(all: readonly Judged[], planOf: (all: readonly Judged[]) => Plan): Promise<Reliance> {
  const found = await Promise.all(all.map((judged) => relianceIn(judged, all)));
  return {
    protections: found.flatMap((each) => [...(each?.guards.keys() ?? [])]),
    without: (protections, reason) =>
      planOf(
        all.map((judged, index) => {
          const own = found[index];
          const guards = protections.flatMap((each) => own?.guards.get(each) ?? []);
          if (!own || guards.length === 0) return judged;
          return { ...judged, planned: withDoubt(judged.planned, own.planWithout(guards), reason) };
        }),
      ),
  };
}
