// What the guard needs of GitHub, GitLab, Gitea and Forgejo. A merge request is a pull request here.
import { GuardError } from "../model/errors.ts";

export class ApiError extends GuardError {}

/** The API answered that the token may not do this. */
export class RefusedError extends ApiError {}

export interface Pull {
  readonly number: number;
  readonly head: string;
  readonly author?: string;
  readonly closed?: boolean;
}

export interface OpenPull extends Pull {
  readonly isFork: boolean;
  /**
   * Its source branch and title tell its workflow runs from those of another pull request with the same head commit.
   */
  readonly source?: { readonly repository?: number; readonly branch: string };
  readonly title?: string;
}

export interface Review {
  readonly user: string;
  /** GitHub's word for it, such as `APPROVED`. */
  readonly state: string;
  /** The commit that the reviewer saw, where that is known. */
  readonly commit?: string;
  readonly body: string;
}

export interface Comment {
  readonly id: number;
  readonly body: string;
}

export interface Status {
  readonly context: string;
  readonly state: string;
  readonly description: string;
}

export interface Forge {
  /** Newest first. */
  statuses(commit: string): Promise<Status[]>;
  pull(number: number): Promise<Pull>;
  /** The merged pull requests that brought a commit in, earliest first. */
  pullsThatLanded(commit: string): Promise<Pull[]>;
  openPulls(branch: string): Promise<OpenPull[]>;
  /**
   * For each of the pull request's checks that we could re-run, whether it currently shows as passed. Absent where the
   * forge cannot say.
   */
  standingResults?(pull: OpenPull): Promise<boolean[]>;
  /** Has the forge run this job again for a pull request. */
  checkAgain(pull: OpenPull): Promise<void>;
  /** Oldest first. */
  reviews(number: number): Promise<Review[]>;
  canWrite(user: string): Promise<boolean>;
  isInTeam(team: string, user: string): Promise<boolean>;
  /** The comment that starts with this tag. Anyone can paste the tag, so its author must be us too. */
  ownComment(number: number, tag: string): Promise<Comment | undefined>;
  writeComment(number: number, body: string, id?: number): Promise<void>;
}

export type Event =
  | {
      readonly type: "pull";
      readonly pull: Pull;
      readonly branch: string;
      /**
       * Whether the run's commit is a merge of this pull request into its current base branch:
       * - `fresh`: it is.
       * - `unsure`: it may be. It is used only if its first parent is on that branch.
       * - `stale`: it is not, so we make the merge ourselves. After the base branch is changed, for example, the forge
       *   keeps its old test merge until the next push.
       */
      readonly testMerge: "fresh" | "unsure" | "stale";
      readonly closed: boolean;
      /** Its title and description. */
      readonly text?: string;
    }
  | {
      readonly type: "queue";
      readonly base: string;
      readonly head: string;
      readonly branch?: string;
      readonly pullNumber?: number;
    }
  | {
      readonly type: "push";
      readonly before?: string;
      readonly after?: string;
      readonly branch?: string;
      readonly tag?: string;
      readonly defaultBranch?: string;
    }
  | { readonly type: "dispatch" };

/** One run of a CI job. */
export interface Pipeline {
  /** The commit that it runs on. */
  readonly sha: string;
  /** It is a re-run, which has the commit and the event of the first attempt. */
  readonly repeated?: boolean;
  /** The repository that is merged into. */
  readonly url: string;
  /** The credentials for fetching from `url`: `user:token`, in base64. */
  readonly login?: string;
  /** The file of CA certificates that the runner trusts for that server. */
  readonly caFile?: string;
  /** The advice for the error message if the server refuses a fetch. */
  readonly ifRefused: string;
  /** The address under which a commit's files are shown. */
  readonly filesAt: (commit: string) => string;
  readonly event: () => Event;
  readonly forge: () => Forge;
  /** Identifies the job, so that two jobs on one pull request each keep a comment of their own. */
  readonly job: string;
  /** The job passes whatever the verdict is, so its result says nothing about the verdict. */
  readonly neverFails?: boolean;
  /** Post no comment, because another job posts the one for this check. */
  readonly silent?: boolean;
  readonly warn: (message: string) => void;
}

export const branchOf = (ref: string): string | undefined => /^refs\/heads\/(.+)/.exec(ref)?.[1];
