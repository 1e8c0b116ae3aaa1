import type { Fields } from "../../model/fields.ts";
import type { Problem } from "../../model/inventory.ts";
import type { KubeObject, ObjectRef } from "../../model/objects.ts";
import type { PushedTag } from "../../system/git/change.ts";
import type { Tree } from "../../system/git/trees.ts";
import type { Artifact } from "./artifact.ts";
import type { Repositories } from "./repositories.ts";

/** How far a source lags behind the branch, or behind what can be trusted. */
export interface Standing {
  /** It follows another branch or a range of this repository, and so gets a commit only later. In words. */
  readonly trailing?: string;
  /** The same for an artifact that follows a version, whose present content is not known. */
  readonly version?: string;
  /** Why the artifact keeps its old content, as when its ArtifactGenerator fails on an earlier artifact. */
  readonly stuck?: string;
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
  /** Stands for its content: where this is equal on both sides, the change does not move it. */
  readonly revision: unknown;
  /** It may be this repository, and this line of policy would say so. */
  readonly unmapped?: string;
}

export type Source = SeenSource | UnseenSource;

export const unseenSource = (reason: string, revision: unknown): UnseenSource => ({
  problem: { state: "unseen", reason, foreign: true },
  revision,
});

export const failingSource = (reason: string): UnseenSource => ({
  problem: { state: "broken", reason },
  revision: reason,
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
  /** Says of a tag, a range or another branch that it is taken to get each commit as soon as that merges. */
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
  /** The base's root reads this source, so it is this repository. */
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
  readonly other: (ref: ObjectRef) => Promise<Source>;
}

/** Gives a source's files, or nothing where it cannot tell what they are. */
export type Provider = (request: SourceRequest) => Promise<Source | undefined>;
