import type { BlindSpot, Obstacle } from "../../model/blind-spots.ts";
import type { Fields } from "../../model/fields.ts";
import type { Problem } from "../../model/inventory.ts";
import type { KubeObject, ObjectRef } from "../../model/objects.ts";
import type { PushedTag } from "../../system/git/change.ts";
import type { Tree } from "../../system/git/trees.ts";
import type { Artifact } from "./artifact.ts";
import type { Repositories } from "./repositories.ts";

/** What a report may need to say about a source, other than its files. Each text is part of a message. */
export interface Standing {
  /** Set if it follows another branch or a semver range of this repository, and so gets a merged commit only later. */
  readonly trailing?: string;
  /** Set if it is an artifact that follows a version. That also gets a commit later, and its content now is unknown. */
  readonly version?: string;
  /** Why the artifact keeps its old content, as when its ArtifactGenerator fails on an earlier artifact. */
  readonly stuck?: string;
  /** Why its files cannot be trusted, as when only the change's own policy maps the source. */
  readonly caveat?: string;
  readonly inferred?: Inference;
  /** Why a source that was looked for over the network could not be had. */
  readonly unfetched?: string;
}

/** A guess that a source is a directory of this repository, with the evidence for it. */
export interface Inference {
  readonly source: string;
  readonly directory: string;
  readonly evidence: string;
}

interface SeenSource extends Standing {
  readonly artifact: Artifact;
  readonly problem?: undefined;
}

/** A source that gives no artifact. It is never taken to be empty. */
export interface UnseenSource extends Standing {
  readonly artifact?: undefined;
  readonly problem: Problem;
  /**
   * Compared in place of its files. If this is equal in the base and the head, the change leaves the source as it is.
   */
  readonly revision: unknown;
  /** Set if the source may be made from this repository. It is the line of policy that would map it. */
  readonly unmapped?: string;
}

export type Source = SeenSource | UnseenSource;

/** A source that Flux can read, and we cannot. */
export const unseenSource = (reason: string, revision: unknown, obstacle?: Obstacle): UnseenSource => ({
  problem: { state: "unseen", reason, obstacle, foreign: true },
  revision,
});

/** A source that fails in the cluster too. */
export const failingSource = (reason: string): UnseenSource => ({
  problem: { state: "broken", reason },
  revision: reason,
});

/** Why a chart or a directory that comes from this source cannot be seen. */
export const blindSpotOf = ({ problem }: UnseenSource): BlindSpot => ({
  reason: problem.reason,
  obstacle: problem.state === "unseen" ? problem.obstacle : undefined,
});

export interface SourceSettings {
  /** The branch merged into, where that is known. */
  readonly branch?: string;
  /** The tag whose push is being checked. */
  readonly tag?: PushedTag;
  /** `Kind/namespace/name` to a directory of this repository, or to a checkout of another. */
  readonly sources: Readonly<Record<string, string>>;
  /**
   * Mappings that only the change's policy has. They apply only to a source that would otherwise be unseen, or whose
   * mapped directory is gone, so that a change cannot redirect a source to hide a deletion.
   */
  readonly proposedSources: Readonly<Record<string, string>>;
  readonly directory: string;
  readonly network: boolean;
  /** Another repository, which declares the clusters that read this one. */
  readonly platform?: Tree;
  /** Whether to assume that this tag, range or other branch gets each commit as soon as the commit is merged. */
  readonly isReleasedTo?: (ref: string) => boolean;
}

export interface RootSource extends ObjectRef {
  /** Empty if Git does not declare the source. */
  readonly url: string;
  readonly ref: unknown;
}

/** What a provider can see of the cluster. */
export interface SourceContext {
  readonly tree: Tree;
  /** The base of the change, which for the base is `tree`. */
  baseTree(): Tree;
  readonly settings: SourceSettings;
  readonly repositories: Repositories;
  find(ref: ObjectRef): KubeObject | undefined;
  /** Every object of a kind in a namespace. */
  list(ref: Omit<ObjectRef, "name">): readonly KubeObject[];
  /** The source that the root reads in the base. It is taken to be this repository, whatever its URL. */
  rootSource(): RootSource;
  /** Whether a source that trails the branch is taken as it is now, and not as it will be. */
  asItStands(): boolean;
  note(standing: Standing): void;
}

export interface SourceRequest {
  readonly ref: ObjectRef;
  /** Absent where Git does not declare the source. */
  readonly object?: KubeObject;
  readonly spec: Fields;
  /** The directory that its reader wants, where that is known. */
  readonly path?: string;
  readonly context: SourceContext;
  /** Resolves another source that this one includes or copies from. */
  readonly other: (ref: ObjectRef) => Promise<Source>;
}

/** Gives a source's files, or nothing where it cannot tell what they are. */
export type Provider = (request: SourceRequest) => Promise<Source | undefined>;
