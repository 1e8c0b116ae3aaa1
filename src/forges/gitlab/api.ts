import { takeWhile } from "es-toolkit";
import { at, listAt, textAt } from "../../model/fields.ts";
import {
  ApiError,
  type Comment,
  type Forge,
  type OpenPull,
  type Pull,
  RefusedError,
  type Review,
  type Status,
} from "../forge.ts";
import { commentOf, Rest } from "../rest.ts";

/** GitLab's access level for the role Developer, the lowest that can push. */
const DEVELOPER = 30;
/**
 * The values of a pipeline's `source` for which its result can decide whether a request may merge. A security scan's
 * pipeline cannot, and nor can a child pipeline.
 */
const DECIDING_SOURCES = /^(push|web|trigger|schedule|api|external|pipeline|chat|external_pull_request_event)$/;

export interface Run {
  readonly id: number;
  readonly status: string;
  readonly url: string;
}

export interface Job {
  readonly id: number;
  readonly name: string;
  readonly stage: string;
  readonly status: string;
  readonly mayFail: boolean;
  /** The pipeline that it started in the same project. */
  readonly child?: number;
}

/** Maps the template's jobs, such as flux-prune-guard:branch, to one name, so that they share one comment. */
export const checkOf = (job: string): string => job.replace(/^(flux-prune-guard):(branch|push)\b/, "$1");

const timeAt = (value: unknown, key: string): number => Date.parse(textAt(value, key));

const pullFrom = (request: unknown): Pull => ({
  number: Number(at(request, "iid")),
  head: textAt(request, "sha"),
  author: textAt(request, "author", "username"),
});

interface Access {
  readonly root: string;
  readonly project: string;
  /** This job's name. */
  readonly job: string;
  readonly token?: string;
  readonly jobToken?: string;
  readonly caFile?: string;
}

export class GitLab implements Forge {
  readonly #rest: Rest;
  /**
   * For reading merge requests and pipelines. Without GITLAB_TOKEN it uses the job's own token, which newer versions of
   * GitLab accept for those.
   */
  readonly #reader: Rest;
  readonly #project: string;
  readonly #job: string;

  constructor({ root, project, job, token, jobToken = "", caFile }: Access) {
    this.#project = `/projects/${encodeURIComponent(project)}`;
    this.#job = job;
    const settings = {
      name: "GitLab",
      root,
      caFile,
      advice: "Set GITLAB_TOKEN to an access token with the scope api, and at least the role Reporter.",
      pageSize: "per_page=100",
    };
    this.#rest = new Rest({ ...settings, headers: token ? { "private-token": token } : undefined });
    this.#reader = token ? this.#rest : new Rest({ ...settings, headers: { "job-token": jobToken } });
  }

  #requestPath(number: number): string {
    return `${this.#project}/merge_requests/${number}`;
  }

  async pull(number: number): Promise<Pull> {
    return pullFrom(await this.#rest.get(this.#requestPath(number)));
  }

  /** The request's target branch as it is now, and whether its latest pipeline is a merge request pipeline. */
  async present(number: number): Promise<{ target?: string; hasOwnPipeline: boolean }> {
    const request = await this.#reader.get(this.#requestPath(number));
    return {
      target: textAt(request, "target_branch") || undefined,
      hasOwnPipeline: at(request, "head_pipeline", "source") === "merge_request_event",
    };
  }

  /** The pipeline that would decide a merge of this commit, if the request had none of its own. */
  async branchPipeline(branch: string, commit: string): Promise<Run | undefined> {
    const query = new URLSearchParams({ ref: branch, sha: commit, order_by: "id", sort: "desc" });
    const runs = await this.#reader.list(`${this.#project}/pipelines?${query}`);
    const run = runs.find((each) => DECIDING_SOURCES.test(textAt(each, "source")));
    return run ? { id: Number(at(run, "id")), status: textAt(run, "status"), url: textAt(run, "web_url") } : undefined;
  }

  /** A pipeline's jobs, including those that trigger another pipeline. GitLab lists those separately, as bridges. */
  async jobs(pipeline: number): Promise<Job[]> {
    const lists = ["jobs", "bridges"].map((kind) =>
      this.#reader.list(`${this.#project}/pipelines/${pipeline}/${kind}`),
    );
    return (await Promise.all(lists)).flat().map((job) => {
      const next = at(job, "downstream_pipeline");
      return {
        id: Number(at(job, "id")),
        name: textAt(job, "name"),
        stage: textAt(job, "stage"),
        status: textAt(job, "status"),
        mayFail: at(job, "allow_failure") === true,
        child: at(next, "source") === "parent_pipeline" ? Number(at(next, "id")) : undefined,
      };
    });
  }

  async openPulls(branch: string): Promise<OpenPull[]> {
    const query = `state=opened&target_branch=${encodeURIComponent(branch)}`;
    return (await this.#rest.list(`${this.#project}/merge_requests?${query}`)).map((request) => ({
      ...pullFrom(request),
      isFork: at(request, "source_project_id") !== at(request, "target_project_id"),
    }));
  }

  async checkAgain({ number, isFork }: OpenPull): Promise<void> {
    if (isFork)
      throw new ApiError(
        "It comes from a fork, and a pipeline started from here could give the fork this project's variables.",
      );
    const pipeline = at(await this.#rest.get(this.#requestPath(number)), "head_pipeline");
    // If the request has only a branch pipeline, retry our job in that. Starting a merge request pipeline would make
    // GitLab ignore the branch's, and the user's tests with it.
    const isBranch = pipeline && at(pipeline, "source") !== "merge_request_event";
    const jobs = isBranch ? await this.jobs(Number(at(pipeline, "id"))) : [];
    const named = jobs.filter(({ name }) => checkOf(name) === checkOf(this.#job));
    // On a protected branch, the pipeline also has a job that checks the push. Prefer the job that is not allowed to
    // fail.
    const job = named.find(({ mayFail }) => !mayFail) ?? named[0];
    if (isBranch && !job) throw new ApiError(`Its pipeline has no job ${checkOf(this.#job)}.`);
    const path = job ? `${this.#project}/jobs/${job.id}/retry` : `${this.#requestPath(number)}/pipelines`;
    await this.#rest.write("POST", path, {}).catch((error: Error) => {
      if (!(error instanceof RefusedError)) throw error;
      throw new ApiError(`${error.message} Starting a pipeline needs the role Developer.`);
    });
  }

  async pullsThatLanded(commit: string): Promise<Pull[]> {
    return (await this.#rest.list(`${this.#project}/repository/commits/${commit}/merge_requests`))
      .filter((each) => at(each, "state") === "merged")
      .sort((a, b) => timeAt(a, "merged_at") - timeAt(b, "merged_at"))
      .map(pullFrom);
  }

  async statuses(commit: string): Promise<Status[]> {
    return (await this.#rest.list(`${this.#project}/repository/commits/${commit}/statuses`)).map((each) => ({
      context: textAt(each, "name"),
      state: textAt(each, "status"),
      description: textAt(each, "description"),
    }));
  }

  /**
   * GitLab does not record which commit was approved, and an approval can survive a push. So it counts for the head
   * only if it was given after the head was pushed.
   */
  async reviews(number: number): Promise<Review[]> {
    const path = this.#requestPath(number);
    const [{ head, author }, approvals, versions, notes] = await Promise.all([
      this.pull(number),
      this.#rest.get(`${path}/approvals`),
      this.#rest.list(`${path}/versions`),
      this.#rest.list(`${path}/notes`),
    ]);
    const newestFirst = versions.toSorted((a, b) => timeAt(b, "created_at") - timeAt(a, "created_at"));
    const pushed = timeAt(takeWhile(newestFirst, (each) => at(each, "head_commit_sha") === head).at(-1), "created_at");
    return listAt(approvals, "approved_by").flatMap((approval) => {
      const user = textAt(approval, "user", "username");
      // Older versions of GitLab give the time only in a system note.
      const noted = notes.filter(
        (note) =>
          at(note, "system") === true &&
          at(note, "body") === "approved this merge request" &&
          at(note, "author", "username") === user,
      );
      const times = [timeAt(approval, "approved_at"), ...noted.map((note) => timeAt(note, "created_at"))];
      const commit = times.some((time) => time > pushed) ? head : undefined;
      return user === author ? [] : [{ user, state: "APPROVED", commit, body: "" }];
    });
  }

  async #accessOf(place: string, username: string): Promise<number> {
    const [user] = listAt(await this.#rest.get(`/users?username=${encodeURIComponent(username)}`));
    const member = user && (await this.#rest.get(`${place}/members/all/${at(user, "id")}`, [403, 404]));
    return at(member, "state") === "active" ? Number(at(member, "access_level")) : 0;
  }

  async canWrite(user: string): Promise<boolean> {
    return (await this.#accessOf(this.#project, user)) >= DEVELOPER;
  }

  async isInTeam(team: string, user: string): Promise<boolean> {
    return (await this.#accessOf(`/groups/${encodeURIComponent(team)}`, user)) >= DEVELOPER;
  }

  async ownComment(number: number, tag: string): Promise<Comment | undefined> {
    const tagged = (await this.#rest.list(`${this.#requestPath(number)}/notes`)).filter((note) =>
      textAt(note, "body").startsWith(tag),
    );
    const self = tagged.length > 0 ? at(await this.#rest.get("/user"), "id") : undefined;
    return commentOf(tagged.find((note) => at(note, "author", "id") === self));
  }

  writeComment(number: number, text: string, id?: number): Promise<void> {
    // GitLab obeys a line that starts with a slash, such as /merge.
    const body = text.replace(/^\//gm, " /");
    const notes = `${this.#requestPath(number)}/notes`;
    return id ? this.#rest.write("PUT", `${notes}/${id}`, { body }) : this.#rest.write("POST", notes, { body });
  }
}
