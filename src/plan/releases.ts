import { createHash } from "node:crypto";
import { textAt } from "../model/fields.ts";
import { isHelmRelease, type KubeObject, specOf } from "../model/objects.ts";
import { type Context, frozenBy, type Loss } from "./context.ts";
import { afterHandover } from "./moves.ts";
import { objectsIn } from "./owners.ts";
import { LEFT_BEHIND, pruned, shielded, staleIn } from "./prune.ts";
import { uninstallShield } from "./shields.ts";
import type { Owner, OwnerChange } from "./types.ts";

export interface ReleaseTarget {
  readonly releaseName: string;
  readonly targetNamespace: string;
  readonly storageNamespace: string;
}

const LONGEST_RELEASE_NAME = 53;

/** The effective values, so that spelling out a default changes nothing. */
export function releaseTargetOf(release: KubeObject): ReleaseTarget {
  const spec = specOf(release);
  const target = textAt(spec, "targetNamespace");
  const name = textAt(spec, "releaseName") || (target ? `${target}-${release.name}` : release.name);
  const hash = (): string => createHash("sha256").update(name).digest("hex").slice(0, 12);
  return {
    releaseName: name.length > LONGEST_RELEASE_NAME ? `${name.slice(0, 40)}-${hash()}` : name,
    targetNamespace: target || release.namespace,
    storageNamespace: textAt(spec, "storageNamespace") || release.namespace,
  };
}

function chartNames(before: Owner, after: Owner): [string | undefined, string | undefined] {
  const [old, next] = [before.inventory, after.inventory];
  // A guess from the spec is compared only with another guess.
  return old.state === "built" && next.state === "built"
    ? [old.chartName, next.chartName]
    : [before.chartName, after.chartName];
}

/** What in this edit makes helm-controller uninstall the release and install it again, if anything. */
export function reinstallReason(before: Owner, after: Owner): string | undefined {
  const [old, next] = [releaseTargetOf(before.applied ?? before.object), releaseTargetOf(after.object)];
  const inPlace = textAt(specOf(after.object), "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate";
  const fields: [string, string | undefined, string | undefined][] = [
    ["release name", old.releaseName, next.releaseName],
    ["target namespace", old.targetNamespace, next.targetNamespace],
    ["storage namespace", old.storageNamespace, next.storageNamespace],
  ];
  if (!inPlace) fields.push(["chart name", ...chartNames(before, after)]);
  const changed = fields.find(([, from, to]) => from && to && from !== to);
  return changed && `the ${changed[0]} changes from ${changed[1]} to ${changed[2]}`;
}

/** One release under its owner in the base, and under the owner that upgrades it. */
type Upgrade = Required<Pick<OwnerChange, "key" | "before" | "after">>;

/** A new HelmRelease that names an existing release upgrades it. Each is given as the old owner's `after`. */
export function takeoversIn(changes: readonly OwnerChange[]): Upgrade[] {
  const releaseOf = ({ target, object }: Owner): string => JSON.stringify([target, releaseTargetOf(object)]);
  const heirs = new Map(
    changes.flatMap(({ before, after }) =>
      !before && after && isHelmRelease(after.object) ? [[releaseOf(after), after]] : [],
    ),
  );
  return changes.flatMap(({ key, before }) => {
    const after = before && heirs.size > 0 && isHelmRelease(before.object) && heirs.get(releaseOf(before));
    return after ? [{ key, before, after }] : [];
  });
}

export function upgradeLosses(context: Context, { before, after }: Upgrade): Loss[] {
  const held = after.held ?? frozenBy(context, before);
  return objectsIn(before.inventory)
    .filter(staleIn(before, after.inventory))
    .map((object): Loss => ({ owner: before, object, cause: "upgraded", ...pruned(context, after, object, held) }))
    .flatMap((loss) => afterHandover(context, loss) ?? []);
}

/** What a HelmRelease that stays deletes: all of it on a reinstall, or what an upgrade drops. */
export function releaseLosses(context: Context, { key, before, after }: OwnerChange): Loss[] {
  if (!before || !after) return [];
  const whole = (outcomeOf: (object: KubeObject) => Omit<Loss, "owner" | "object">): Loss[] =>
    objectsIn(before.inventory).flatMap(
      (object) => afterHandover(context, { owner: before, object, ...outcomeOf(object) }) ?? [],
    );
  if (before.target !== after.target) return whole(() => ({ cause: "upgraded", ...LEFT_BEHIND }));
  const reinstall = reinstallReason(before, after);
  if (!reinstall) return upgradeLosses(context, { key, before, after });

  const held = after.held ?? frozenBy(context, before);
  const reason = held ?? `The release is uninstalled, because ${reinstall}.`;
  return whole((object) => ({
    cause: "uninstalled",
    move: "reinstalled",
    ...shielded(uninstallShield(object), held ? "deferred" : "deleted", reason),
  }));
}
