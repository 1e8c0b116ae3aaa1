import { GuardError } from "../../model/errors.ts";
import { listAt, textAt } from "../../model/fields.ts";
import { idOf, type KubeObject, type ObjectRef } from "../../model/objects.ts";

export class ForbiddenError extends GuardError {}

export interface ObjectReader {
  contextName(): Promise<string>;
  /** Those of the objects that exist, by key. */
  get(refs: readonly ObjectRef[]): Promise<Map<string, KubeObject>>;
}

/** An owner's `status.inventory`, or undefined if it has none. */
export function inventoryOf(owner: KubeObject): KubeObject[] | undefined {
  const entries = listAt(owner.body, "status", "inventory", "entries");
  if (entries.length === 0 && !textAt(owner.body, "status", "lastAppliedRevision")) return undefined;
  return entries.map((entry) => {
    // A name can hold an underscore, so the id is split from both ends. RBAC names have __ for a colon.
    const [, namespace = "", name = "", group = "", kind] =
      /^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(textAt(entry, "id")) ?? [];
    if (!kind)
      throw new GuardError(
        `The inventory of ${idOf(owner)} has an entry whose id is not NAMESPACE_NAME_GROUP_KIND. Check its status.inventory, and reconcile it.`,
      );
    const apiVersion = [group, textAt(entry, "v")].filter(Boolean).join("/");
    const rbac = group === "rbac.authorization.k8s.io";
    return { group, kind, namespace, name: rbac ? name.replaceAll("__", ":") : name, body: { apiVersion } };
  });
}
