// What GitHub gives a job: the permissions of its token, and the payload of its event.
import { createRequire } from "node:module";
import { toMerged } from "es-toolkit";
import { load } from "js-yaml";
import { WORKFLOW } from "../../src/commands/init/templates.ts";

/** The permission that each operation needs. The OpenAPI description does not have these. */
const NEEDS = {
  "actions/list-workflow-runs": "actions: read",
  "actions/list-jobs-for-workflow-run": "actions: read",
  "actions/re-run-job-for-workflow-run": "actions: write",
  "actions/re-run-workflow": "actions: write",
  "issues/create-comment": "pull-requests: write",
  "issues/update-comment": "pull-requests: write",
  "issues/list-comments": "pull-requests: read",
  "issues/list-events": "pull-requests: read",
  "pulls/get": "pull-requests: read",
  "pulls/list": "pull-requests: read",
  "pulls/list-reviews": "pull-requests: read",
  "repos/list-pull-requests-associated-with-commit": "pull-requests: read",
  "repos/list-commit-statuses-for-ref": "statuses: read",
  "repos/get-collaborator-permission-level": "metadata: read",
  // No workflow can grant this one. The tests of teams stand for a token that the user supplies.
  "teams/get-membership-for-user-in-org": "metadata: read",
  git: "contents: read",
};

export function permits(permissions, operation) {
  const [scope, level] = NEEDS[operation]?.split(": ") ?? [];
  return level !== undefined && [level, "write"].includes({ metadata: "read", ...permissions }[scope]);
}

/** What the workflow that init writes grants on an event. */
export function permissionsOn(event) {
  const { permissions, jobs } = load(WORKFLOW);
  const condition = `github.event_name ${event === "push" ? "==" : "!="} 'push'`;
  return Object.values(jobs).find((job) => (job.if ?? condition) === condition).permissions ?? permissions;
}

/** A payload that GitHub really sent, with the test's commits and branches in it. */
export function realPayload(event, given) {
  const name = event === "pull_request_target" ? "pull_request" : event;
  const webhooks = createRequire(import.meta.url)("@octokit/webhooks-examples");
  const { examples = [] } = webhooks.find((each) => each.name === name) ?? {};
  return toMerged(examples.find(({ action }) => action === "opened") ?? examples[0] ?? {}, given);
}
