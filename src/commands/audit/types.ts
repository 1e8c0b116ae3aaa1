import type { Fields } from "../../model/fields.ts";
import type { ObjectRef } from "../../model/objects.ts";
import type { OwnerRef } from "../../model/owners.ts";
import type { Location } from "../../model/paths.ts";
import type { Inference } from "../../render/sources/source.ts";
import type { Coverage } from "../../verdict/verdict.ts";

/** Worst first. */
export const AUDIT_RULES = [
  "stalled",
  "ineffective",
  "unprotected",
  "dead-pattern",
  "paused",
  "left-behind",
  "no-backup",
  "unseen",
] as const;

export type AuditRule = (typeof AUDIT_RULES)[number];

/** Fields to add to the manifest of `target`. Lists are appended to. */
export interface Fix {
  readonly target: ObjectRef;
  readonly declaredAt?: Location;
  readonly patch: Fields;
}

export interface AuditFinding {
  readonly rule: AuditRule;
  readonly cluster: string;
  /** Absent for a `dead-pattern`, which is about the policy. */
  readonly owner?: OwnerRef;
  readonly object?: ObjectRef;
  readonly inBaseline?: boolean;
  /** It is one of Flux's own objects, which `protect --irreplaceable` leaves out. */
  readonly partOfFlux?: boolean;
  /** The `protect` command that mends it. */
  readonly command?: string;
  readonly message: string;
  readonly declaredAt?: Location;
  readonly fix?: Fix;
  /** For an unseen owner: what would make it seen. */
  readonly step?: string;
  /** When a pause, a stall or a leftover began, as an ISO time. */
  readonly since?: string;
  /** The commit that began a stall, or that took a leftover out of Git. */
  readonly commit?: string;
  /** For a stalled owner: what Flux deletes once the owner applies again. */
  readonly waiting?: readonly ObjectRef[];
}

/** All that goes if an owner's manifest leaves Git, the owner included. */
export interface BlastRadius {
  readonly objects: number;
  readonly irreplaceable: number;
  /** Owners that go with it, and whose contents cannot be seen. */
  readonly unseenOwners: number;
}

export interface AuditedOwner {
  readonly cluster: string;
  readonly owner: OwnerRef;
  readonly declaredBy?: OwnerRef;
  readonly depth: number;
  /** Absent where its inventory cannot be seen. */
  readonly size?: number;
  readonly blastRadius: BlastRadius;
}

export interface Audit {
  readonly schemaVersion: 1;
  readonly verdict: "pass" | "block";
  readonly clusters: readonly string[];
  readonly failOn: readonly AuditRule[];
  readonly counts: Readonly<Record<AuditRule, number>>;
  readonly coverage: Coverage;
  /** Each cluster's version of Flux, or null where it is not known. */
  readonly fluxVersions: Readonly<Record<string, string | null>>;
  /** The least share of owners, in percent, that has to be seen. */
  readonly minCoverage?: number;
  /** Kustomizations that are in Git, and that no cluster reads. */
  readonly unread: readonly { readonly file: string; readonly object: ObjectRef }[];
  /** The mappings that were inferred. */
  readonly inferred: readonly Inference[];
  /** Each cluster's tree, depth first, with the widest blast radius leading. */
  readonly owners: readonly AuditedOwner[];
  readonly findings: readonly AuditFinding[];
  readonly notes: readonly string[];
}
