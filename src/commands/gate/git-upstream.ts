import { once } from "es-toolkit";
import { GuardError, ignoreGuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { idOf } from "../../model/objects.ts";
import { describeRef, findRemoteRef, gitRefOf } from "../../render/sources/git-ref.ts";
import { NO_PROMPTS } from "../../render/sources/remote/git.ts";
import { ConflictError } from "../../system/cluster/api-server.ts";
import { log } from "../../system/git/history.ts";
import { resolveCommits } from "../../system/git/repository.ts";
import { run } from "../../system/programs/run.ts";
import { quote } from "../../system/secrets.ts";
import { environmentFor } from "./git-login.ts";
import { unpinnedSpecOf } from "./source.ts";
import { type Access, bareRepositoryIn, LostPinError, type Upstream } from "./upstream.ts";

export async function gitUpstream(access: Access): Promise<Upstream> {
  const { source, directory, seconds } = access;
  const spec = unpinnedSpecOf(source);
  const url = URL.parse(textAt(spec, "url"));
  if (!url || !["http:", "https:", "ssh:"].includes(url.protocol))
    throw new GuardError(`The URL of ${idOf(source)} is not http, https or ssh. Correct its spec.url.`);
  const env = {
    ...NO_PROMPTS,
    GIT_ALLOW_PROTOCOL: "http:https:ssh",
    ...(await environmentFor(access, url)),
  };
  // The URL goes into git's command line, so take the login out of it. The environment has that now.
  url.password = "";
  url.username = url.protocol === "ssh:" ? url.username || "git" : "";

  const repository = await bareRepositoryIn(directory);
  const git = async (command: string[], ...refs: string[]): Promise<string> => {
    const label = `git ${command[0]} of ${idOf(source)}`;
    const { exitCode, stdout, stderr } = await run("git", ["--git-dir=.", ...command, "--", url.href, ...refs], {
      label,
      seconds,
      cwd: directory,
      env,
    });
    if (exitCode !== 0)
      throw new GuardError(
        `${label} failed (${quote(stderr, 300)}). Check the source's url and secretRef, and that the gate can reach the server.`,
      );
    return stdout;
  };
  const ref = gitRefOf(spec);
  const findTip = once(async () => {
    const found = await findRemoteRef(ref, (patterns) => git(["ls-remote"], ...patterns));
    if (!found)
      throw new GuardError(
        `The repository of ${idOf(source)} has no ${describeRef(ref)}. Push one, or correct the source's spec.ref.`,
      );
    return found;
  });
  const hasCommit = async (commit: string): Promise<boolean> =>
    (await resolveCommits(repository, [commit]))[0] !== undefined;

  return {
    tip: async () => (await findTip()).commit,
    async between(pin, tip) {
      const fetch = ["fetch", "--no-tags", "--no-write-fetch-head"];
      if (!(await hasCommit(tip))) await git(fetch, `+${(await findTip()).name}:refs/gate/tip`);
      // After a force push no branch leads to the pin, and a server may no longer have it.
      if (!(await hasCommit(pin))) await git(fetch, pin).catch(ignoreGuardError);
      if (!(await hasCommit(tip)))
        throw new ConflictError(
          `The branch of ${idOf(source)} was rewritten while the gate was fetching it. The gate will try again on its next pass.`,
        );
      if (!(await hasCommit(pin)))
        throw new LostPinError(
          `The pinned commit ${pin} is no longer on the server, so there is nothing to compare with.`,
        );
      // Keep the pin reachable, so that git's garbage collection does not delete it.
      await repository.git.text(["update-ref", "refs/gate/pin", pin]);
      // The pin can stop at each first-parent commit of a branch that continues from it. For a tag, or after a force
      // push, the tip is the only stop.
      const line = ref.type === "branch" ? (await log(repository, ["--first-parent", tip, `^${pin}`])).reverse() : [];
      const commits = line[0]?.parents[0] === pin ? line.map(({ id }) => id) : [tip];
      return { repository, base: pin, stops: commits.map((commit) => ({ revision: commit, commit })) };
    },
  };
}
