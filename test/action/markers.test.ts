// Whose marker counts after a squash, a rebase or in a queue, and what reviews add.

import { test } from "vitest";
import { hosted, runAction } from "../support/action.ts";
import { bootstrap, configMaps, dropOld, MARKER, POLICY, range, withOld, yaml } from "../support/manifests.ts";
import { commit, git } from "../support/repository.ts";

const base = withOld(6, { "apps/other.yaml": yaml(configMaps("other", 7)) });
const dropOther = { "apps/other.yaml": null };
const declared = { base, commits: [{ files: dropOld }, { message: MARKER }] };

/** Lands these commits on a branch as what the pull request became. */
function land(hub, pull, branch, ...commits) {
  git(
    hub.directory,
    "switch",
    "--force-create",
    branch,
    git(hub.directory, "branch", "--list", branch) ? branch : "main",
  );
  const landed = commits.map((each) => commit(hub.directory, each));
  if (pull) Object.assign(pull, { landed, merged_at: "2026-01-01T00:00:00Z" });
  hub.push(branch);
}

const pushed = (hub, before) =>
  runAction(hub, {
    event: "push",
    sha: hub.sha("main"),
    payload: { ref: "refs/heads/main", before, after: hub.sha("main") },
  });

function queued(hub, number, head, parent) {
  const group = {
    base_sha: hub.sha(parent),
    head_sha: hub.sha(head),
    base_ref: "refs/heads/main",
    head_ref: `refs/heads/gh-readonly-queue/main/pr-${number}-${hub.sha(parent)}`,
  };
  return runAction(hub, { event: "merge_group", sha: group.head_sha, payload: { merge_group: group } });
}

test.concurrent("a squash that drops the marker is still declared", async (context) => {
  const hub = await hosted(declared, context);
  land(hub, hub.openPull().pull, "main", { message: "Retire the old shop (#7)", files: dropOld });
  context.expect((await pushed(hub, hub.sha("main^"))).verdict).toBe("declared");
});

test.concurrent("a squash does not widen a marker to the commits after it", async (context) => {
  const hub = await hosted({ base, commits: [{ message: MARKER, files: dropOld }, { files: dropOther }] }, context);
  land(hub, hub.openPull().pull, "main", { message: `Tidy (#7)\n\n* ${MARKER}`, files: { ...dropOld, ...dropOther } });
  context.expect((await pushed(hub, hub.sha("main^"))).verdict).toBe("block");
});

test.concurrent("a rebase merge that drops the empty commit is still declared", async (context) => {
  const hub = await hosted(declared, context);
  land(hub, hub.openPull().pull, "main", { message: "Rebased", files: dropOld });
  context.expect((await pushed(hub, hub.sha("main^"))).verdict).toBe("declared");
});

test.concurrent("in a queue each entry has only its own pull request's marker", async (context) => {
  const { expect } = context;
  const hub = await hosted(declared, context);
  hub.openPull();
  land(hub, undefined, "second", { files: dropOther });
  hub.openPull({ number: 8, head: "second" });
  land(
    hub,
    undefined,
    "queue",
    { message: "First (#7)", files: dropOld },
    { message: "Second (#8)", files: dropOther },
  );

  expect((await queued(hub, 7, "queue^", "main")).verdict).toBe("declared");
  expect((await queued(hub, 8, "queue", "queue^")).outputs).toMatchObject({ verdict: "block", removals: "7" });
  expect(hub.state.comments).toEqual([]);
});

test.concurrent("between release branches, a rebased marker does not cover the pull request before it", async (context) => {
  const { expect } = context;
  const hub = await hosted({ base, commits: [{ message: MARKER, files: dropOld }] }, context);
  land(hub, undefined, "staging", { message: "A slip", files: dropOther });
  land(hub, hub.openPull({ number: 5, base: "staging" }).pull, "staging", { message: MARKER, files: dropOld });
  const { report } = await runAction(hub, hub.openPull({ head: "staging" }));

  expect(report.verdict).toBe("block");
  expect(report.declareCommand).toContain("other-1");
  expect(report.declareCommand).not.toContain("old-1");
});

test.concurrent.for(["merged", "rebased"])(
  "on a branch that merges main, a %s pull request's marker does not cover the one before it",
  async (how, context) => {
    const onProd = { ...base, ...bootstrap("prod", { source: { ref: { branch: "prod" } } }) };
    const hub = await hosted({ base: onProd, commits: [{ message: MARKER, files: dropOld }] }, context);
    const { pull } = hub.openPull({ number: 5 });
    git(hub.directory, "branch", "prod", "main");
    land(hub, undefined, "main", { message: "A slip", files: dropOther });
    if (how === "merged") git(hub.directory, "merge", "--no-ff", "-m", "Merge pull request #5 from acme/pr", "pr");
    else commit(hub.directory, { message: MARKER, files: dropOld });
    Object.assign(pull, { landed: [hub.sha("main"), hub.sha("pr")], merged_at: "2026-01-01T00:00:00Z" });
    git(hub.directory, "switch", "--create", "promote", "prod");
    git(hub.directory, "merge", "--no-ff", "--no-edit", "main");
    const { report } = await runAction(hub, hub.openPull({ head: "promote", base: "prod" }));

    context.expect(report.declareCommand).toContain("other-1");
    context.expect(report.declareCommand).not.toContain("old-1");
  },
);

const review = (login, state, commit_id, body = "") => ({ user: { login }, state, commit_id, body });

test.concurrent("with approvers, a declared removal needs a listed user's approval of the present head", async (context) => {
  const hub = await hosted(
    { ...declared, base: { ...base, [POLICY]: yaml({ approvers: ["@Lead", "author"] }) } },
    context,
  );
  const opened = hub.openPull();
  const workspace = await hub.checkout(opened.sha);
  const [head, earlier] = [hub.sha("pr"), hub.sha("pr^")];
  const verdictWith = async (...reviews) => {
    hub.state.reviews = reviews;
    return (await runAction(hub, opened, { workspace })).verdict;
  };
  const chatter = range(120).map(() => review("lead", "COMMENTED", head));

  context
    .expect(
      await verdictWith(
        review("author", "APPROVED", head),
        review("passer-by", "APPROVED", head),
        review("lead", "APPROVED", earlier),
      ),
    )
    .toBe("block");
  context.expect(hub.state.comments[0].body).toContain("approving review");
  context
    .expect(await verdictWith(review("lead", "APPROVED", head), review("lead", "CHANGES_REQUESTED", head)))
    .toBe("block");
  context
    .expect(await verdictWith(...chatter, review("lead", "APPROVED", head), review("lead", "COMMENTED", head)))
    .toBe("declared");
});

test.concurrent("a writer's review carries the marker, for the commit that it reviewed", async (context) => {
  const { expect } = context;
  const hub = await hosted({ base: { ...base, [POLICY]: "reviewsCanDeclare: true\n" }, change: dropOld }, context);
  hub.state.reviews = [review("lead", "APPROVED", hub.sha("pr"), `Fine. ${MARKER}`)];
  expect((await runAction(hub, hub.openPull())).verdict).toBe("block");
  hub.state.writers = ["lead"];
  expect((await runAction(hub, hub.openPull())).verdict).toBe("declared");
  commit(hub.directory, { files: dropOther });
  expect((await runAction(hub, hub.openPull())).verdict).toBe("block");
});

test.concurrent("a review that quotes the marker, or that is taken back, declares nothing", async (context) => {
  const hub = await hosted({ base: { ...base, [POLICY]: "reviewsCanDeclare: true\n" }, change: dropOld }, context);
  const by = (state, body) => review("lead", state, hub.sha("pr"), body);
  for (const reviews of [
    [by("COMMENTED", `> git commit -m '${MARKER}'\n\nThis looks like a slip.`)],
    [by("APPROVED", MARKER), by("CHANGES_REQUESTED", "On second thought, no.")],
  ]) {
    Object.assign(hub.state, { writers: ["lead"], reviews });
    context.expect((await runAction(hub, hub.openPull())).verdict).toBe("block");
  }
});

test.concurrent("without that setting a review declares nothing", async (context) => {
  const hub = await hosted({ base, change: dropOld }, context);
  Object.assign(hub.state, { writers: ["lead"], reviews: [review("lead", "APPROVED", hub.sha("pr"), MARKER)] });
  context.expect((await runAction(hub, hub.openPull())).verdict).toBe("block");
});

test.concurrent("a marker in the change's own commits counts when the API refuses", async (context) => {
  const hub = await hosted(declared, context);
  hub.state.faults.push([/commits\/.*\/pulls/, 403, { message: "Resource not accessible by integration" }]);
  const result = await runAction(hub, hub.openPull());
  context
    .expect(result)
    .toMatchObject({ verdict: "declared", log: context.expect.stringContaining("pull-requests: read") });
});

test.concurrent("an approval from before a force push does not count, whichever commit GitHub reports", async (context) => {
  const hub = await hosted({ ...declared, base: { ...base, [POLICY]: yaml({ approvers: ["lead"] }) } }, context);
  const opened = hub.openPull();
  hub.state.events = [{ event: "head_ref_force_pushed", created_at: "2026-03-02T10:00:00Z" }];
  const verdictAt = async (time) => {
    hub.state.reviews = [{ ...review("lead", "APPROVED", hub.sha("pr")), submitted_at: time }];
    return (await runAction(hub, opened)).verdict;
  };
  context
    .expect([await verdictAt("2026-03-02T09:00:00Z"), await verdictAt("2026-03-02T11:00:00Z")])
    .toEqual(["block", "declared"]);
});

test.concurrent("an override's approvers, who can be a team, have the say on what it covers", async (context) => {
  const policy = { approvers: ["lead"], overrides: [{ namespace: "shop", approvers: ["@acme/data"] }] };
  const hub = await hosted({ ...declared, base: { ...base, [POLICY]: yaml(policy) } }, context);
  const opened = hub.openPull();
  hub.state.teams = { "acme/data": ["keeper"] };
  const verdictBy = async (user) => {
    hub.state.reviews = [review(user, "APPROVED", hub.sha("pr"))];
    return (await runAction(hub, opened)).verdict;
  };
  context.expect([await verdictBy("lead"), await verdictBy("keeper")]).toEqual(["block", "declared"]);
});
