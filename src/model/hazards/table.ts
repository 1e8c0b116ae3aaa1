import { memoize } from "es-toolkit";
import { cached } from "../collections.ts";
import { matchesGlob } from "../glob.ts";
import type { ObjectRef } from "../objects.ts";
import { BACKUP_HAZARDS } from "./backup.ts";
import { CLOUD_HAZARDS } from "./cloud.ts";
import { DATABASES_HAZARDS } from "./databases.ts";
import { DELIVERY_HAZARDS } from "./delivery.ts";
import type { Hazard } from "./hazard.ts";
import { KUBERNETES_HAZARDS } from "./kubernetes.ts";
import { QUEUES_HAZARDS } from "./queues.ts";
import { SECRETS_HAZARDS } from "./secrets.ts";
import { STORAGE_HAZARDS } from "./storage.ts";
import { TENANCY_HAZARDS } from "./tenancy.ts";

/** What operators delete. */
export const HAZARDS: readonly Hazard[] = [
  KUBERNETES_HAZARDS,
  DATABASES_HAZARDS,
  QUEUES_HAZARDS,
  STORAGE_HAZARDS,
  BACKUP_HAZARDS,
  SECRETS_HAZARDS,
  CLOUD_HAZARDS,
  TENANCY_HAZARDS,
  DELIVERY_HAZARDS,
].flat();

export const lists = (kinds: string | undefined, kind: string): boolean => (kinds ?? "").split(" ").includes(kind);

const byKind = new Map<string, readonly Hazard[]>();

export const hazardsOf = ({ group, kind }: Pick<ObjectRef, "group" | "kind">): readonly Hazard[] =>
  cached(byKind, `${group}/${kind}`, () =>
    HAZARDS.filter(
      (entry) =>
        (lists(entry.kinds, kind) || (entry.kinds === "*" && !lists(entry.except, kind))) &&
        matchesGlob(entry.group, group),
    ),
  );

/** The hazards of this kind in any group, for a saved diff that names no groups. */
export const hazardsOfKind = memoize((kind: string): readonly Hazard[] =>
  HAZARDS.filter(({ kinds }) => lists(kinds, kind)),
);
