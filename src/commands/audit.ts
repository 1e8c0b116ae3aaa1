import { ownerTree } from "../audit/blast-radius.ts";
import { pausedSince } from "../audit/pause-age.ts";
import { type Survey, surveyOf } from "../audit/survey.ts";
import { AUDIT_RULES, type Audit, type AuditFinding, type AuditRule } from "../audit/types.ts";
import { pausedIn, reporterFor, weaknessesOf } from "../audit/weaknesses.ts";
import { GuardError } from "../errors.ts";
import { locate } from "../flux/compare/causes.ts";
import { requireSeenRoot } from "../flux/compare/cluster.ts";
import { scoped } from "../flux/compare/scoped.ts";
import { clustersOf } from "../flux/discovery/discover.ts";
import type { Root } from "../flux/discovery/root.ts";
import { revealed } from "../flux/git-plan.ts";
import { settle } from "../flux/snapshot/backlog.ts";
import { Builder } from "../flux/snapshot/builder.ts";
import { Snapshot } from "../flux/snapshot/snapshot.ts";
import type { Workspace } from "../flux/workspace.ts";
import type { Repository } from "../git/repository.ts";
import { type Tree, TreeReader } from "../git/trees.ts";
import { pausesOf } from "../plan/concerns.ts";
import { policyAt } from "../policy/load.ts";
import type { Policy } from "../policy/schema.ts";
import { dayOf, duration } from "../text.ts";
import { workspaceFor } from "./git-planner.ts";
import type { Options } from "./options.ts";

function pauses(snapshot: Snapshot, survey: Survey): Promise<AuditFinding[]> {
  const findings = pausedIn(survey).map(async (holding) => {
    const time = await pausedSince(snapshot, holding);
    const age = time
      ? `for ${duration(Date.now() / 1000 - time)}, since ${dayOf(time)}`
      : "since a time that Git does not show";
    const finding = reporterFor(survey)(
      "paused",
      holding,
      `has been paused ${age} (${pausesOf(holding.object).join(", ")})`,
    );
    return { ...finding, since: time ? new Date(time * 1000).toISOString() : undefined };
  });
  return Promise.all(findings);
}

async function auditCluster(
  workspace: Workspace,
  tree: Tree,
  root: Root,
  policy: Policy,
): Promise<Pick<Audit, "owners" | "findings">> {
  const snapshot = new Snapshot(new Builder(workspace), tree, root);
  await settle(snapshot, () => true);
  requireSeenRoot(snapshot);
  const own = snapshot.nodes.get(snapshot.rootKey)?.own;
  if (own?.state === "broken") throw new GuardError(`The root of ${root.cluster} does not build: ${own.reason}`);

  const changes = scoped([...snapshot.nodes.values()].map((before) => ({ key: before.key, before })));
  const comparison = {
    cluster: root.cluster,
    root: snapshot.rootKey,
    owners: new Map(changes.map((each) => [each.key, each])),
  };
  const survey = surveyOf(comparison, policy, (owner, object) =>
    locate(snapshot, snapshot.nodes.get(owner.key), object),
  );
  return { owners: ownerTree(survey), findings: [...weaknessesOf(survey), ...(await pauses(snapshot, survey))] };
}

/** What one slip could take from the clusters as they are at this commit. */
export async function audit(options: Options, repository: Repository, commit: string, branch?: string): Promise<Audit> {
  const reader = new TreeReader(repository);
  const tree = await reader.tree(commit);
  const loaded = await policyAt(tree, options.config);
  const workspace = workspaceFor(options, reader, loaded, branch);
  const { roots, concerns } = await clustersOf(tree, tree, workspace.settings);
  const results = await Promise.all(roots.map((root) => auditCluster(workspace, tree, root, loaded.policy)));

  const all = results.flatMap(({ findings }) => findings);
  const of = (rule: AuditRule): AuditFinding[] => all.filter((finding) => finding.rule === rule);
  return revealed({
    schemaVersion: 1,
    verdict: options.failOn.some((rule) => of(rule).length > 0) ? "block" : "pass",
    clusters: roots.map(({ cluster }) => cluster),
    failOn: options.failOn,
    counts: Object.fromEntries(AUDIT_RULES.map((rule) => [rule, of(rule).length])) as Audit["counts"],
    owners: results.flatMap(({ owners }) => owners),
    findings: AUDIT_RULES.flatMap(of),
    notes: concerns.map(({ message }) => message),
  });
}
