// The protections that a plan rests on, and the plan if Flux has not applied them.

import { memoize, once, sum } from "es-toolkit";
import { fieldsAt, listAt, textAt } from "../../model/fields.ts";
import { findIn, objectsIn } from "../../model/inventory.ts";
import { isKustomization, type KubeObject, keyOf, type ObjectRef, refOf, specOf } from "../../model/objects.ts";
import { addressOf, ancestorsOf, clusterName, isSuspended, type Owner, sourceRefOf } from "../../model/owners.ts";
import { markerOf, NO_PRUNE, ORPHAN, type Protection } from "../../model/protections.ts";
import type { Landing } from "../../system/git/line.ts";
import { changesOf } from "../cluster/passes.ts";
import type { Cluster } from "../cluster/state.ts";
import { planIn } from "../cluster/step.ts";
import { originsIn } from "../history/origin.ts";
import { withDoubt } from "../plan/combine.ts";
import { withoutProtection } from "../plan/exclusions.ts";
import type { ClusterPlan } from "../plan/plan.ts";
import type { Plan } from "../plan/types.ts";
import type { Judged } from "./judge.ts";

export interface Relied {
  readonly cluster: string;
  readonly object: ObjectRef;
  readonly protection: string;
  readonly origin: () => Promise<Landing>;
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

type Setting = Pick<Protection, "key" | "words" | "isOn"> & { readonly off: unknown };

const SETTINGS: readonly Setting[] = [
  { ...ORPHAN, off: "MirrorPrune" },
  { ...NO_PRUNE, off: true },
  { key: "suspend", words: "suspend: true", isOn: isSuspended, off: false },
];

/** A setting of an owner, or else the marker on one of its objects. */
interface Guard {
  readonly owner: Owner;
  readonly object: KubeObject;
  readonly setting?: Setting;
}

const RECEIVER_SECONDS = 120;
const UNITS: Readonly<Record<string, number>> = { ms: 0.001, s: 1, m: 60, h: 3600 };

function secondsToFetch({ owners, rootSource }: Cluster, kustomization: Owner | undefined): number {
  const objects = [...owners.values()].flatMap(({ inventory }) => objectsIn(inventory));
  const key = keyOf(kustomization ? sourceRefOf(kustomization.object) : rootSource);
  const source = objects.find((object) => keyOf(object) === key) ?? rootSource;
  const parts = [...textAt(specOf(source), "interval").matchAll(/([\d.]+)(ms|s|m|h)/g)];
  const interval = sum(parts.map(([, amount, unit = ""]) => Number(amount) * (UNITS[unit] ?? 0))) || 60;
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

function unguarded(owner: Owner, guards: readonly Guard[]): Owner {
  const own = guards.filter((guard) => guard.owner.key === owner.key);
  if (own.length === 0) return owner;
  const { object, inventory } = owner;
  const off = Object.fromEntries(own.flatMap(({ setting }) => (setting ? [[setting.key, setting.off]] : [])));
  const marked = new Set(own.filter(({ setting }) => !setting).map((guard) => guard.object));
  const objects = objectsIn(inventory).map((each) => (marked.has(each) ? withoutProtection(each) : each));
  return {
    ...owner,
    object: { ...object, body: { ...object.body, spec: { ...specOf(object), ...off } } },
    inventory: inventory.state === "built" && marked.size > 0 ? { ...inventory, objects } : inventory,
  };
}

async function relianceIn(judged: Judged, all: readonly Judged[]) {
  const { builder, held, next, planned } = judged;
  const guards = [...new Set([...planned.atStake, ...planned.finalized])]
    .sort()
    .flatMap((key) => held.owners.get(key) ?? [])
    .flatMap((owner): Guard[] => [
      ...SETTINGS.filter(({ isOn }) => isOn(owner.object)).map((setting) => ({ owner, object: owner.object, setting })),
      ...objectsIn(owner.inventory)
        .filter(markerOf(owner.object).isOn)
        .map((object) => ({ owner, object })),
    ]);
  if (guards.length === 0) return undefined;
  const changes = await changesOf(builder, held, next);
  const planWithout = (some: readonly Guard[]): ClusterPlan =>
    planIn(
      held,
      changes.map((change) => ({ ...change, before: change.before && unguarded(change.before, some) })),
      { hazards: builder.workspace.settings.hazards, live: held.isLive },
    );
  const lost = planWithout(guards).losses.filter(({ fate }) => fate !== "kept");
  const addresses = new Set(lost.map(({ owner, object }) => addressOf(owner.target, object)));
  const matters = ({ owner, object, setting }: Guard): boolean =>
    setting ? lost.some((loss) => loss.owner.key === owner.key) : addresses.has(addressOf(owner.target, object));
  const origins = memoize((key: string) => originsIn(builder.workspace, held, key));
  const fetchTime = memoize((owner: Owner | undefined) => secondsToFetch(held, owner));

  const reliedOf = ({ owner, object, setting }: Guard): Relied => {
    const { words, isOn } = setting ?? markerOf(owner.object);
    const above = ancestorsOf(owner, (key) => held.owners.get(key ?? ""));
    const appliers = setting && above.length > 0 ? above : [owner, ...above];
    const [first = owner] = appliers;
    const holds = ({ owners }: Cluster): boolean => {
      const then = owners.get(owner.key);
      const found = setting ? then?.object : findIn(then?.own, object);
      return found !== undefined && isOn(found);
    };
    const clusters = all.filter((each) => each.held.owners.has(first.key)).length;
    return {
      cluster: clusterName(held.start.cluster, setting ? owner.home : owner.target),
      object: refOf(object),
      protection: words,
      origin: once(() => origins(owner.key)(holds)),
      isLive: held.isLive === true && isKustomization(first.object),
      seconds: fetchTime(appliers.find((each) => isKustomization(each.object))),
      applier: isKustomization(first.object) ? { name: first.object.name, clusters } : undefined,
    };
  };
  return { guards: new Map(guards.filter(matters).map((guard) => [reliedOf(guard), guard])), planWithout };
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
