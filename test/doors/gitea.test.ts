import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { startGitea } from "../support/gitea.ts";
import { dropOld, MARKER, POLICY, range, withOld, yaml } from "../support/manifests.ts";
import { check, json, until } from "../support/programs.ts";
import { commit, temporary, write } from "../support/repository.ts";

let gitea;
beforeAll(async () => {
  gitea = await startGitea();
});
afterAll(() => gitea?.stop());

async function byAction(pull, token = gitea.tokens.guard) {
  const { env, ...event } = await pull.event();
  const { report, log } = await runAction(pull, event, { inputs: { token }, env });
  return { report, log };
}

async function byCommand(pull, token = gitea.tokens.guard) {
  const { env, event, sha, payload } = await pull.event();
  const GITHUB_EVENT_PATH = join(write(temporary(), { event: JSON.stringify(payload) }), "event");
  const run = { GITHUB_SERVER_URL: pull.url, GITHUB_EVENT_NAME: event, GITHUB_SHA: sha, GITHUB_EVENT_PATH };
  const { stdout, stderr } = await json(await pull.checkout(), ["check", "--comment"], {
    env: { ...env, ...run, GITEA_TOKEN: token },
  });
  return { report: JSON.parse(stdout), log: stderr };
}

test.for([byAction, byCommand])("%o gives the report of a local check, and keeps one comment", async (door) => {
  const pull = await gitea.openPull({ base: withOld(6), change: dropOld });
  const comments = () => pull.call("author", "GET", "/issues/1/comments");
  expect((await door(pull)).report).toEqual(JSON.parse((await check(pull.directory)).stdout));
  const [{ body }] = await comments();
  expect(body).toContain("Blocked: this change deletes 6 objects");

  await pull.call("stranger", "POST", "/issues/1/comments", { body });
  commit(pull.directory, { message: MARKER });
  await pull.push();
  expect((await door(pull)).report.verdict).toBe("declared");
  expect(await comments()).toMatchObject([{ body: expect.stringContaining("Declared") }, { body }]);
});

test.for(["keeper", "@acme/data"])("a declaration needs %s to approve the present head", async (approver) => {
  const base = withOld(6, { [POLICY]: yaml({ approvers: [approver] }) });
  const pull = await gitea.openPull({ base, commits: [{ message: MARKER, files: dropOld }] });
  const verdicts = [];
  for (const user of ["stranger", "keeper"]) {
    await pull.call(user, "POST", "/pulls/1/reviews", { event: "APPROVED", commit_id: (await pull.event()).sha });
    verdicts.push((await byAction(pull, gitea.tokens.author)).report.verdict);
  }
  commit(pull.directory, {});
  await pull.push();
  verdicts.push((await byCommand(pull, gitea.tokens.author)).report.verdict);
  expect(verdicts).toEqual(["block", "declared", "block"]);
});

test("a review declares if a team lets its author write, which takes an admin's token, as the log says", async () => {
  const pull = await gitea.openPull({ base: withOld(6, { [POLICY]: "reviewsCanDeclare: true\n" }), change: dropOld });
  const review = { event: "APPROVED", body: MARKER, commit_id: (await pull.event()).sha };
  await pull.call("reader", "POST", "/pulls/1/reviews", review);
  expect((await byCommand(pull, gitea.tokens.author)).report.verdict).toBe("block");
  await pull.call("keeper", "POST", "/pulls/1/reviews", review);
  expect(await byCommand(pull)).toMatchObject({
    report: { verdict: "block" },
    log: expect.stringMatching(/reviewsCanDeclare.*admin/),
  });
  const { report, log } = await byCommand(pull, gitea.tokens.author);
  expect(report.verdict, log).toBe("declared");
});

test("after a squash, the marker and an approval past the first page count, though the branch has moved on", async () => {
  const base = withOld(6, { [POLICY]: yaml({ approvers: ["keeper"] }) });
  const pull = await gitea.openPull({ base, commits: [{ files: dropOld }, { message: MARKER }] });
  for (const n of range(50))
    await pull.call("stranger", "POST", "/pulls/1/reviews", { event: "COMMENT", body: `Note ${n}` });
  const { env, sha, payload } = await pull.event();
  await pull.call("keeper", "POST", "/pulls/1/reviews", { event: "APPROVED", commit_id: sha });
  const merge = () => pull.call("author", "POST", "/pulls/1/merge", { Do: "squash", MergeMessageField: "Tidy" });
  await until(
    () =>
      merge().then(
        () => true,
        () => false,
      ),
    "the merge",
  );
  await pull.call("author", "POST", "/contents/later.md", { branch: "pr", content: btoa("Later") });

  const after = (await pull.call("author", "GET", "/branches/main")).commit.id;
  const push = {
    event: "push",
    sha: after,
    payload: { ref: "refs/heads/main", before: payload.pull_request.base.sha, after },
  };
  const { verdict, log } = await runAction(pull, push, { inputs: { token: gitea.tokens.guard }, env });
  expect(verdict, log).toBe("declared");
});
