import { at, listAt, textAt } from "../model/fields.ts";
import { ApiError, type Comment, type Forge, type OpenPull, type Pull, type Review, type Status } from "./forge.ts";
import { commentOf, Rest } from "./rest.ts";

const STATES: Readonly<Record<string, string>> = {
  APPROVED: "APPROVED",
  REQUEST_CHANGES: "CHANGES_REQUESTED",
  COMMENT: "COMMENTED",
};
/** The id of the user that a workflow's own token comments as. That token cannot call /user to find out. */
const ACTIONS_USER = -2;
const WRITING = ["owner", "admin", "write"];

const pullFrom = (pull: unknown): Pull => ({
  number: Number(at(pull, "number")),
  head: textAt(pull, "head", "sha"),
  author: textAt(pull, "user", "login"),
});

/** Gitea, and Forgejo, which has kept its API. */
export class Gitea implements Forge {
  readonly #rest: Rest;
  readonly #repository: string;

  constructor(root: string, repository: string, token: string) {
    this.#repository = `/repos/${repository}`;
    this.#rest = new Rest({
      name: "The forge",
      root,
      headers: token ? { authorization: `token ${token}` } : undefined,
      advice:
        "Give the Action, or FORGEJO_TOKEN or GITEA_TOKEN, a token with the scopes read:repository, read:user and write:issue.",
      pageSize: "limit=50",
    });
  }

  async pull(number: number): Promise<Pull> {
    return pullFrom(await this.#rest.get(`${this.#repository}/pulls/${number}`));
  }

  async openPulls(branch: string): Promise<OpenPull[]> {
    return (await this.#rest.list(`${this.#repository}/pulls?state=open`))
      .filter((pull) => at(pull, "base", "ref") === branch)
      .map((pull) => ({ ...pullFrom(pull), isFork: at(pull, "head", "repo_id") !== at(pull, "base", "repo_id") }));
  }

  checkAgain(): Promise<void> {
    return Promise.reject(new ApiError("The guard cannot re-run a job on this forge."));
  }

  async pullsThatLanded(commit: string): Promise<Pull[]> {
    const pull = await this.#rest.get(`${this.#repository}/commits/${commit}/pull`, [404]);
    if (!pull) return [];
    // The pull request's `head.sha` goes on following its branch after the merge. The ref pull/N/head stays at the
    // commit that was merged, so read that.
    const [ref] = listAt(await this.#rest.get(`${this.#repository}/git/refs/pull/${at(pull, "number")}/head`));
    return [{ ...pullFrom(pull), head: textAt(ref, "object", "sha") }];
  }

  async statuses(commit: string): Promise<Status[]> {
    return (await this.#rest.list(`${this.#repository}/statuses/${commit}`)).map((each) => ({
      context: textAt(each, "context"),
      state: textAt(each, "status"),
      description: textAt(each, "description"),
    }));
  }

  async reviews(number: number): Promise<Review[]> {
    const path = `${this.#repository}/pulls/${number}/reviews`;
    return (await this.#rest.list(path)).map((review) => ({
      user: textAt(review, "user", "login"),
      state: at(review, "dismissed") ? "DISMISSED" : (STATES[textAt(review, "state")] ?? "PENDING"),
      commit: textAt(review, "commit_id") || undefined,
      body: textAt(review, "body"),
    }));
  }

  async canWrite(user: string): Promise<boolean> {
    const path = `${this.#repository}/collaborators/${encodeURIComponent(user)}/permission`;
    const answer = await this.#rest.get(path, [403]);
    if (!answer)
      throw new ApiError(
        `The forge will not say whether ${user} can write. For reviewsCanDeclare, use the token of an admin of the repository.`,
      );
    if (WRITING.includes(textAt(answer, "permission"))) return true;
    // That permission omits access that a team has for single units, such as code, so look at the teams too. A
    // repository that a user owns has none, and answers 405.
    for (const team of listAt(await this.#rest.get(`${this.#repository}/teams`, [405])))
      if (WRITING.includes(textAt(team, "units_map", "repo.code")) && (await this.#isMember(team, user))) return true;
    return false;
  }

  async #isMember(team: unknown, user: string): Promise<boolean> {
    const path = `/teams/${at(team, "id")}/members/${encodeURIComponent(user)}`;
    return (await this.#rest.get(path, [403, 404])) !== undefined;
  }

  /** A token that may not read the organisation's teams finds no member. */
  async isInTeam(team: string, user: string): Promise<boolean> {
    const [organisation, name = ""] = team.split("/");
    // List all teams, because the API's search by name finds only those that the token's own user is in.
    const teams = await this.#rest.list(`/orgs/${organisation}/teams`, [403, 404]);
    const found = teams.find((each) => textAt(each, "name").toLowerCase() === name.toLowerCase());
    return found !== undefined && this.#isMember(found, user);
  }

  async ownComment(number: number, tag: string): Promise<Comment | undefined> {
    const comments = listAt(await this.#rest.get(`${this.#repository}/issues/${number}/comments`));
    const tagged = comments.filter((each) => textAt(each, "body").startsWith(tag));
    const self = tagged.length > 0 ? await this.#rest.get("/user", [401, 403, 404]) : undefined;
    return commentOf(tagged.find((each) => at(each, "user", "id") === (at(self, "id") ?? ACTIONS_USER)));
  }

  writeComment(number: number, body: string, id?: number): Promise<void> {
    return id
      ? this.#rest.write("PATCH", `${this.#repository}/issues/comments/${id}`, { body })
      : this.#rest.write("POST", `${this.#repository}/issues/${number}/comments`, { body });
  }
}
