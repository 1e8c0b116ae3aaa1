import { memoize } from "es-toolkit";
import type { Pipeline } from "../forge.ts";
import { Gitea } from "../gitea.ts";
import { GitHub } from "./api.ts";
import { type Run, readEvent } from "./event.ts";

/** A run of GitHub Actions, or of Gitea's or Forgejo's. */
export function actionsPipeline(run: Run, token: string, warn: Pipeline["warn"]): Pipeline {
  const { server, owner, repo, sha, job, giteaApi } = run;
  const url = `${server}/${owner}/${repo}`;
  return {
    sha,
    url,
    job,
    repeated: run.repeated,
    warn,
    login: token ? btoa(`x-access-token:${token}`) : undefined,
    ifRefused: run.giteaApi
      ? "The job's token needs the scope read:repository."
      : "The job's token needs the permission contents: read.",
    filesAt: (commit) => `${url}/${giteaApi ? "src/commit" : "blob"}/${commit}`,
    event: () => readEvent(run),
    forge: memoize(() => (giteaApi ? new Gitea(giteaApi, `${owner}/${repo}`, token) : new GitHub(run, token))),
  };
}
